// The .nessus format, version 2, as Nessus, Tenable.sc and Tenable's web scanner write it.
import { normaliseAddress } from '../../kernel/addresses.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { childrenNamed, childText, readXml, type XmlElement } from '../../platform/files/xml.ts';
import { readItem } from './nessus-items.ts';
import type { ReportParser, ScannedAsset } from './report.ts';

const PING_PLUGIN = '10180';
const SCAN_INFORMATION_PLUGIN = '19506';
const LOGIN_FAILED_PLUGIN = '21745';
const FRAGILE_DEVICE_PLUGIN = '11933';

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
  const hadLogin = hadLoginTo(items, tags);
  const findings = items.map((item) => readItem(item, { isWebApplication, hadLogin }, warnings));

  const gap = findings.includes(undefined) ? 'an item could not be read' : gapIn(items, tags);
  if (gap) warnings.add(`Line ${host.line}`, `nothing is closed on ${name}, because ${gap}.`);
  return {
    name,
    ...(isWebApplication
      ? { type: 'application' }
      : { type: 'server', ...addressesOf(name, tags) }),
    coverage: gap ? 'incomplete' : hadLogin === false ? 'no-login' : 'full',
    startedAt: timeOf(tags, 'HOST_START'),
    completedAt: timeOf(tags, 'HOST_END'),
    records: items.length,
    findings: findings.flatMap((each) => each ?? []),
  };
}

type Tags = Map<string | undefined, string>;

function tagsOf(host: XmlElement): Tags {
  const tags = childrenNamed(host, 'HostProperties').flatMap((list) => childrenNamed(list, 'tag'));
  return new Map(tags.map((tag) => [tag.attributes.name, tag.text.trim()]));
}

function addressesOf(name: string, tags: Tags) {
  const names = [tags.get('host-fqdn') ?? '', name].map(normalise);
  return {
    ipAddress: normaliseAddress(tags.get('host-ip') ?? '') ?? normaliseAddress(name),
    hostname: names.find((each) => each?.type === 'domain')?.value,
  };
}

/** The written time has no zone. Newer versions add it in seconds since 1970, which is exact. */
function timeOf(tags: Tags, name: string): string | undefined {
  const seconds = tags.get(`${name}_TIMESTAMP`) ?? tags.get(name) ?? '';
  if (/^\d{9,10}$/.test(seconds)) return new Date(Number(seconds) * 1000).toISOString();
  return parseTime(tags.get(name));
}

/** Why the host cannot count as scanned, if it cannot. */
function gapIn(items: XmlElement[], tags: Tags): string | undefined {
  if (tags.has('HOST_START') && !tags.has('HOST_END')) return 'its scan did not end';
  if (/\bdead\b/.test(outputOf(items, PING_PLUGIN) ?? '')) return 'it did not answer';
  if (outputOf(items, FRAGILE_DEVICE_PLUGIN) !== undefined) return 'Nessus spared it as a printer';
  return undefined;
}

/** Nothing, if the report does not say. */
function hadLoginTo(items: XmlElement[], tags: Tags): boolean | undefined {
  if (outputOf(items, LOGIN_FAILED_PLUGIN) !== undefined) return false;
  const information = outputOf(items, SCAN_INFORMATION_PLUGIN) ?? '';
  const word =
    tags.get('Credentialed_Scan') ?? /Credentialed checks\s*:\s*(\w+)/i.exec(information)?.[1];
  return word === undefined ? undefined : /^(true|yes)$/i.test(word);
}

function outputOf(items: XmlElement[], plugin: string): string | undefined {
  const item = items.find(({ attributes }) => attributes.pluginID === plugin);
  return item && (childText(item, 'plugin_output') ?? '');
}
