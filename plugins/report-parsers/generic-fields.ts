// The fields of Merlon's own format, under the names that people and other tools give them.
import { columnKey, type HeaderTest } from '../../platform/files/csv.ts';

/** A row of CSV or an object of JSON. */
export interface GenericRecord {
  place: string;
  columns: string[];
  text(...names: string[]): string | undefined;
}

export type Kind = 'findings' | 'assets';

const HOST = {
  asset: ['asset', 'asset_name', 'host', 'target'],
  address: ['ip_address', 'ip'],
  hostname: ['hostname', 'fqdn', 'dns_name'],
};

export const FINDING = {
  ...HOST,
  type: ['asset_type'],
  cve: ['cve', 'cves', 'cve_id', 'cve_ids'],
  id: ['vulnerability_id', 'vulnerability_ids', 'rule_id', 'rule', 'identifier'],
  title: ['title', 'vulnerability', 'finding', 'name', 'summary'],
  description: ['description'],
  severity: ['severity', 'risk'],
  score: ['cvss_score', 'cvss', 'cvssv3_score', 'score'],
  vector: ['cvss_vector', 'vector', 'cvssv3'],
  cwe: ['cwe', 'cwe_id', 'cwe_ids'],
  links: ['links', 'references'],
  port: ['port'],
  protocol: ['protocol'],
  package: ['package', 'component', 'component_name'],
  location: ['location', 'url', 'path', 'file', 'file_path'],
  installedVersion: ['installed_version', 'version', 'component_version'],
  fixedVersion: ['fixed_version'],
  fix: ['fix', 'solution', 'remediation', 'mitigation'],
  evidence: ['evidence'],
  status: ['status', 'state'],
  justification: ['justification'],
  scanner: ['scanner', 'tool'],
};

export const ASSET = {
  ...HOST,
  asset: [...HOST.asset, 'name'],
  type: ['asset_type', 'type'],
  description: ['description'],
  owner: ['owner'],
  tags: ['tags', 'labels'],
  criticality: ['criticality'],
  exposure: ['exposure'],
};

const HOST_NAMES = Object.values(HOST).flat();
const FLAW_NAMES = [...FINDING.cve, ...FINDING.id, 'title', 'vulnerability', 'finding'];
const RATINGS = [...FINDING.severity, ...FINDING.score, ...FINDING.vector];
const DETAILS = [
  'asset_type',
  ...ASSET.owner,
  ...ASSET.tags,
  ...ASSET.criticality,
  ...ASSET.exposure,
];

// Other formats share many of these names, but mean more by them than this one would read.
const OF_OTHER_FORMATS = ['Plugin ID', 'Plugin', 'NVT OID', 'NVT Name', 'template-id'];

export function kindOf(has: Parameters<HeaderTest>[0]): Kind | undefined {
  if (has(...OF_OTHER_FORMATS)) return undefined;
  if (has(...RATINGS)) return has(...FLAW_NAMES, ...FINDING.title) ? 'findings' : undefined;
  if (has(...FLAW_NAMES)) {
    const saysMore =
      has(...HOST_NAMES, ...FINDING.package) || (has('title') && has(...FINDING.cve));
    return saysMore ? 'findings' : undefined;
  }
  const namesAsset = has(...HOST_NAMES.filter((name) => name !== 'target'));
  return namesAsset || (has('name') && has(...DETAILS)) ? 'assets' : undefined;
}

export function kindOfColumns(columns: Iterable<string>): Kind | undefined {
  const keys = new Set([...columns].map(columnKey));
  return kindOf((...names) => names.some((name) => keys.has(columnKey(name))));
}

export function isKnownColumn(column: string, kind: Kind): boolean {
  const names = Object.values(kind === 'findings' ? FINDING : ASSET).flat();
  return names.some((name) => columnKey(name) === columnKey(column));
}
