// The .nessus format, version 2, as Nessus, Tenable.sc and Tenable's web scanner write it.
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { childrenNamed, childText, readXml, type XmlElement } from '../../platform/files/xml.ts';
import { portOf } from './finding-fields.ts';
import { readItem } from './nessus-items.ts';
import { hadLoginTo, type OutputOf, reasonNotScanned } from './nessus-scan.ts';
import type { ReportParser, ScannedAsset, Service } from './report.ts';
import { addressesOf } from './scanned-hosts.ts';

export const nessusXml: ReportParser = {
  format: 'nessus-xml',
  scanner: 'nessus',

  recognises: (head) => /^\s*</.test(head) && head.includes('<NessusClientData'),

  async *parse(text, warnings) {
    for await (const host of readXml(text, { root: 'NessusClientData_v2', record: 'ReportHost' })) {
      yield readHost(host, warnings);
    }
  },
};

function readHost(host: XmlElement, warnings: Warnings): ScannedAsset {
  const tags = tagsOf(host);
  const name = [host.attributes.name?.trim(), tags.get('host-ip'), tags.get('host-fqdn')].find(
    Boolean,
  );
  if (!name) throw invalid(`The ReportHost at line ${host.line} has no name.`);
  const isWebApplication =
    tags.get('system-type') === 'web_application' || /^https?:\/\//i.test(name);
  const items = childrenNamed(host, 'ReportItem');
  const outputOf = (plugin: string) => outputIn(items, plugin);
  const hadLogin = hadLoginTo(outputOf, tags.get('Credentialed_Scan'));
  const findings = items.map((item) => readItem(item, { isWebApplication, hadLogin }, warnings));

  const gap = findings.includes(undefined) ? 'an item could not be read' : gapIn(outputOf, tags);
  if (gap) warnings.add(`Line ${host.line}`, `nothing is closed on ${name}, because ${gap}.`);
  const services = servicesOf(items);
  return {
    name,
    ...(isWebApplication
      ? { type: 'application' }
      : { type: 'server', ...addressesOf(tags.get('host-ip'), tags.get('host-fqdn'), name) }),
    coverage: gap ? 'incomplete' : hadLogin === false ? 'no-login' : 'full',
    startedAt: timeOf(tags, 'HOST_START'),
    completedAt: timeOf(tags, 'HOST_END'),
    records: items.length,
    findings: findings.flatMap((each) => each ?? []),
    services: gap && services.length === 0 ? undefined : services,
  };
}

type Tags = Map<string | undefined, string>;

function tagsOf(host: XmlElement): Tags {
  const tags = childrenNamed(host, 'HostProperties').flatMap((list) => childrenNamed(list, 'tag'));
  return new Map(tags.map((tag) => [tag.attributes.name, tag.text.trim()]));
}

/** The written time has no zone. Newer versions add it in seconds since 1970, which is exact. */
function timeOf(tags: Tags, name: string): string | undefined {
  const seconds = tags.get(`${name}_TIMESTAMP`) ?? tags.get(name) ?? '';
  if (/^\d{9,10}$/.test(seconds)) return new Date(Number(seconds) * 1000).toISOString();
  return parseTime(tags.get(name));
}

/** Why the host cannot count as scanned, if it cannot. */
function gapIn(outputOf: OutputOf, tags: Tags): string | undefined {
  if (tags.has('HOST_START') && !tags.has('HOST_END')) return 'its scan did not end';
  return reasonNotScanned(outputOf);
}

function outputIn(items: XmlElement[], plugin: string): string | undefined {
  const item = items.find(({ attributes }) => attributes.pluginID === plugin);
  return item && (childText(item, 'plugin_output') ?? '');
}

/** Nessus reports on a port only if it is open. A name that ends in `?` is a guess. */
function servicesOf(items: XmlElement[]): Service[] {
  const services = new Map<string, Service>();
  for (const { attributes } of items) {
    const { port, protocol } = portOf(attributes.port, attributes.protocol);
    if (!port || !protocol) continue;
    const key = `${port}/${protocol}`;
    const written = attributes.svc_name?.trim() ?? '';
    const name = /^(unknown|general)?$|\?$/.test(written) ? undefined : written;
    services.set(key, { port, protocol, name: services.get(key)?.name ?? name });
  }
  return [...services.values()];
}
