// What `nmap -oX` writes.
import { distinct } from '../../kernel/collections.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { elementsAt, readXml, rootNameIn, type XmlElement } from '../../platform/files/xml.ts';
import { portOf } from './finding-fields.ts';
import { readScript, type ScriptResult, VULNERS } from './nmap-scripts.ts';
import type { PortRange, ReportParser, ScannedAsset, Service } from './report.ts';
import { addressesOf } from './scanned-hosts.ts';

interface Run {
  ports: PortRange[];
  /** What `--script` selects. Left out if the command ran no script, or is not in the file. */
  scripts?: string[];
  detectsVersions?: boolean;
  /** It asks a web service, and is as silent when that is out of reach as when all is well. */
  hasVulnersAnswered?: boolean;
  finished?: XmlElement;
}

interface Host {
  asset: ScannedAsset;
  results: ScriptResult[];
}

const LAYOUT = { root: 'nmaprun', record: ['scaninfo', 'host', 'finished'], headings: ['nmaprun'] };
const SMB_PORTS = [445, 139];

export const nmapXml: ReportParser = {
  format: 'nmap-xml',
  scanner: 'nmap',

  recognises: (head) => rootNameIn(head) === 'nmaprun',

  async *parse(text, warnings) {
    const run: Run = { ports: [] };
    const hosts: Host[] = [];
    for await (const element of readXml(text, LAYOUT)) {
      if (element.name === 'nmaprun') Object.assign(run, readCommand(element.attributes.args));
      else if (element.name === 'scaninfo') run.ports = run.ports.concat(portsTried(element));
      else if (element.name === 'finished') run.finished = element;
      else if (isUp(element)) hosts.push(...readHost(element, warnings));
    }
    run.hasVulnersAnswered = hosts.some(({ results }) => results.some(isVulnersAnswer));
    const gap = gapInRun(run);
    if (gap) warnings.add('The report', `nothing is closed, because ${gap}.`);
    for (const host of hosts) {
      if (gap) host.asset.coverage = 'incomplete';
      else if (run.ports.length === 0 && host.asset.coverage === 'full')
        host.asset.coverage = 'not-a-scan';
      yield* partsOf(host, run);
    }
  },
};

/** Only the selection is kept, since the rest of a command can hold passwords. */
function readCommand(command = ''): Pick<Run, 'scripts' | 'detectsVersions'> {
  const selections = [...command.matchAll(/\s--?script[= ](?:"([^"]*)"|'([^']*)'|(\S+))/g)];
  const named = selections
    .flatMap(([, double, single, bare]) => (double ?? single ?? bare ?? '').split(','))
    .map((name) => name.trim().replace(/^.*[/\\](?=.)|\.nse$/g, ''));
  const scripts = distinct([...named, /\s-(A|s[A-Z]*C[A-Z]*)\b/.test(command) ? 'default' : '']);
  return {
    scripts: scripts.length > 0 ? scripts.sort() : undefined,
    detectsVersions: /\s-(A|s[A-Z]*V[A-Z]*)\b/.test(command),
  };
}

function portsTried({ attributes: { protocol = 'tcp', services = '' } }: XmlElement): PortRange[] {
  return [...services.matchAll(/(\d+)(?:-(\d+))?/g)].map(([, from, to = from]) => ({
    protocol,
    from: Number(from),
    to: Number(to),
  }));
}

function gapInRun({ finished }: Run): string | undefined {
  if (!finished) return 'the run did not finish';
  const { exit = 'success', errormsg = exit } = finished.attributes;
  return exit === 'success' ? undefined : `Nmap stopped with ${excerpt(errormsg)}`;
}

function isUp(host: XmlElement): boolean {
  return (attributesAt(host, 'status').state ?? 'up') === 'up';
}

function attributesAt(element: XmlElement, name: string): XmlElement['attributes'] {
  return elementsAt(element, name)[0]?.attributes ?? {};
}

function readHost(host: XmlElement, warnings: Warnings): Host[] {
  const identity = identityOf(host);
  const ports = elementsAt(host, 'ports', 'port');
  const open = ports.filter((port) => attributesAt(port, 'state').state === 'open');
  const services = open.flatMap(serviceOf);
  if (!identity.name) {
    warnings.add(`Line ${host.line}`, 'left out, because the host has no address or name.');
    return [];
  }
  const gap = services.length < open.length ? 'a port could not be read' : gapInHost(host);
  if (gap)
    warnings.add(`Line ${host.line}`, `nothing is closed on ${identity.name}, because ${gap}.`);
  const asset: ScannedAsset = {
    ...identity,
    type: 'server',
    coverage: gap ? 'incomplete' : 'full',
    startedAt: timeOf(host.attributes.starttime),
    completedAt: timeOf(host.attributes.endtime),
    records: open.length,
    findings: [],
    services,
  };
  return [{ asset, results: readScripts(host, services, warnings) }];
}

/** The name that was given to Nmap can select a site. A reverse name only describes the address. */
function identityOf(host: XmlElement) {
  const address = elementsAt(host, 'address').find((each) => each.attributes.addrtype !== 'mac');
  const names = elementsAt(host, 'hostnames', 'hostname').map(({ attributes }) => attributes);
  const given = names.find(({ type }) => type === 'user')?.name;
  const known = [given, address?.attributes.addr, ...names.map(({ name }) => name)];
  return { name: known.find(Boolean), ...addressesOf(...known) };
}

function gapInHost(host: XmlElement): string | undefined {
  if (host.attributes.timedout === 'true') return 'its scan timed out';
  const states = [
    ...elementsAt(host, 'ports', 'extraports'),
    ...elementsAt(host, 'ports', 'port', 'state'),
  ].map(({ attributes }) => attributes.state ?? '');
  // Older versions mark a timeout only by leaving the ports out.
  if (states.length === 0) return host.attributes.starttime ? 'no port was scanned' : undefined;
  const hasAnswered = states.some((state) => /^(open|closed|unfiltered)$/.test(state));
  return hasAnswered ? undefined : 'no port answered';
}

function serviceOf(element: XmlElement): Service[] {
  const { port, protocol = 'tcp' } = portOf(element.attributes.portid, element.attributes.protocol);
  const { name, tunnel, product, version } = attributesAt(element, 'service');
  const known = name === 'unknown' ? undefined : name;
  const secured = name === 'http' && tunnel === 'ssl' ? 'https' : known;
  return port ? [{ port, protocol, name: secured, product, version }] : [];
}

function readScripts(host: XmlElement, services: Service[], warnings: Warnings): ScriptResult[] {
  const onPorts = elementsAt(host, 'ports', 'port').flatMap((port) =>
    elementsAt(port, 'script').map((script) =>
      readScript(script, portOf(port.attributes.portid, port.attributes.protocol), warnings),
    ),
  );
  // SMB scripts report on the host, but see nothing unless their port is scanned.
  const smbPort = SMB_PORTS.find((port) => services.some((service) => service.port === port));
  const onHost = elementsAt(host, 'hostscript', 'script').map((script) => {
    const isSmb = smbPort && /^(smb|samba)/.test(script.attributes.id ?? '');
    return readScript(script, isSmb ? { port: smbPort, protocol: 'tcp' } : {}, warnings);
  });
  return [...onPorts, ...onHost];
}

function timeOf(seconds = ''): string | undefined {
  return /^\d{9,10}$/.test(seconds) ? new Date(Number(seconds) * 1000).toISOString() : undefined;
}

function isVulnersAnswer({ script, hasFailed }: ScriptResult): boolean {
  return script === VULNERS && !hasFailed;
}

/**
 * A script that finds nothing leaves no trace. So each selection of scripts counts as a scanner of
 * its own, which closes only what the same selection found.
 */
function* partsOf({ asset, results }: Host, run: Run): Generator<ScannedAsset> {
  const services = asset.services ?? [];
  const knowsPorts = asset.coverage === 'full' || services.length > 0;
  yield { ...asset, scannedPorts: run.ports, services: knowsPorts ? services : undefined };

  const part = (scanner: string, own: ScriptResult[], unchecked: Service[] = []): ScannedAsset => {
    const failed = own.filter(({ hasFailed }) => hasFailed);
    return {
      ...asset,
      scanner,
      coverage: failed.some(({ port }) => !port) ? 'incomplete' : asset.coverage,
      records: 0,
      findings: own.flatMap(({ findings }) => findings),
      services: undefined,
      scannedPorts: [...failed, ...unchecked].reduce(withoutPort, run.ports),
    };
  };
  const lookups = results.filter(({ script }) => script === VULNERS);
  const checks = results.filter(({ script }) => script !== VULNERS);
  if (run.scripts) {
    const versions = run.detectsVersions ? '+versions' : '';
    yield part(`nmap:scripts:${run.scripts.join(',')}${versions}`, checks);
  } else if (checks.some(({ findings }) => findings.length > 0)) {
    yield { ...part('nmap:scripts', checks), coverage: 'not-a-scan' };
  }
  if (run.hasVulnersAnswered || run.scripts?.includes(VULNERS)) {
    const isAnswered = ({ port }: Service) => lookups.some((lookup) => lookup.port === port);
    const wasAsked = (service: Service) => run.hasVulnersAnswered && service.version;
    const unchecked = services.filter((service) => !isAnswered(service) && !wasAsked(service));
    yield part(`nmap:${VULNERS}`, lookups, unchecked);
  }
}

function withoutPort(ranges: PortRange[], { port, protocol }: Partial<Service>): PortRange[] {
  return ranges.flatMap((range) => {
    if (!port || range.protocol !== protocol || port < range.from || port > range.to) return range;
    const around = [
      { ...range, to: port - 1 },
      { ...range, from: port + 1 },
    ];
    return around.filter(({ from, to }) => from <= to);
  });
}
