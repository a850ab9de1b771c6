// Guardian's tables. A severity is its rank, and a list is JSON.
import type { Schemas } from '../../generated/exchanges.ts';

export type FindingStatus = Schemas['FindingStatus'];

export const ACTIVE_STATUSES: FindingStatus[] = ['open', 'in_progress'];

export interface AssetRow {
  id: string;
  name: string;
  asset_type: Schemas['AssetType'];
  ip_address: string | null;
  hostname: string | null;
  description: string | null;
  owner: string | null;
  tags: string;
  /** What a report first called the asset. It still matches after a person renames it. */
  import_key: string | null;
  scan_status: Schemas['ScanStatus'];
  last_scanned: string | null;
  critical_count: number;
  high_count: number;
  medium_count: number;
  low_count: number;
  info_count: number;
  created_at: string;
  updated_at: string;
}

export interface ScanRow {
  id: string;
  asset_id: string;
  scanner: string;
  target: string;
  status: Schemas['AssetScan']['status'];
  file_digest: string;
  vulnerabilities_found: number;
  started_at: string | null;
  completed_at: string | null;
  imported_at: string;
}

/** On an occurrence, what its scanner says. On a vulnerability, that of its leading occurrence. */
export interface Rating {
  status: FindingStatus;
  severity: number;
  cvss_score: number | null;
  cvss_vector: string | null;
}

export interface Description {
  /** The scanner whose wording this is. */
  described_by: string;
  title: string;
  description: string | null;
  aliases: string;
  cwe_ids: string;
  links: string;
  has_exploit: number;
  exploit_links: string;
}

export interface VulnerabilityRow extends Rating, Description {
  id: string;
  identifier: string;
  created_at: string;
  updated_at: string;
}

export interface Observation extends Rating {
  /** Only a scan that logs in to the host can see it. */
  needs_login: number;
  installed_version: string | null;
  fixed_version: string | null;
  fix: string | null;
  evidence: string | null;
}

export interface OccurrenceRow extends Observation {
  id: string;
  vulnerability_id: string;
  asset_id: string;
  scanner: string;
  target: string;
  /** The name under which the asset's address was scanned. Each name can be another site. */
  scanned_as: string | null;
  port: number | null;
  protocol: string | null;
  package: string | null;
  location: string | null;
  detected_at: string;
  updated_at: string;
}

export const RATING_COLUMNS = ['status', 'severity', 'cvss_score', 'cvss_vector'] as const;

export const OBSERVATION_COLUMNS = [
  ...RATING_COLUMNS,
  ...(['needs_login', 'installed_version', 'fixed_version', 'fix', 'evidence'] as const),
] satisfies (keyof Observation)[];

export const DESCRIPTION_COLUMNS = [
  'described_by',
  'title',
  'description',
  'aliases',
  'cwe_ids',
  'links',
  'has_exploit',
  'exploit_links',
] satisfies (keyof Description)[];

/** Orders the occurrences `o` so that the one that speaks for them all comes first. */
export const LEADING_FIRST = `case o.status when 'open' then 0 when 'in_progress' then 1
  when 'resolved' then 2 else 3 end, o.severity desc, coalesce(o.cvss_score, -1) desc, o.id`;

export function cveOf(identifier: string): string | null {
  return /^CVE-\d{4}-\d{4,}$/.test(identifier) ? identifier : null;
}
