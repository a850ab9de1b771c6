// Guardian's tables. A severity is its rank, and a list is JSON.
import type { Schemas } from '../../generated/exchanges.ts';
import type { Priority, RiskFactors } from '../../kernel/risk.ts';

export type FindingStatus = Schemas['FindingStatus'];

export const ACTIVE_STATUSES: FindingStatus[] = ['open', 'in_progress'];
export const IS_ACTIVE = `status in ('open', 'in_progress')`;

export function isActive({ status }: { status: FindingStatus }): boolean {
  return ACTIVE_STATUSES.includes(status);
}

export interface AssetRow {
  id: string;
  name: string;
  asset_type: Schemas['AssetType'];
  ip_address: string | null;
  hostname: string | null;
  description: string | null;
  owner: string | null;
  tags: string;
  criticality: Schemas['Criticality'];
  exposure: Schemas['Exposure'];
  /** `StoredCloud`, for a resource that a cloud scan has listed. */
  cloud: string | null;
  /** What a report first called the asset. It still matches after a person renames it. */
  import_key: string | null;
  scan_status: Schemas['ScanStatus'];
  last_scanned: string | null;
  next_scan: string | null;
  critical_count: number;
  high_count: number;
  medium_count: number;
  low_count: number;
  info_count: number;
  created_at: string;
  updated_at: string;
}

export interface StoredCloud {
  resource: Schemas['AssetInCloud'];
  /** The fields that the scans have written. Any other value is a person's or a report's, and stays. */
  given: Partial<Pick<AssetRow, 'ip_address' | 'hostname' | 'exposure'>>;
}

export function cloudOf({ cloud }: Pick<AssetRow, 'cloud'>): StoredCloud | undefined {
  return cloud === null ? undefined : (JSON.parse(cloud) as StoredCloud);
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

/** What the data service knows of a CVE. */
export type CveFacts = Pick<RiskFactors, 'kev' | 'epss' | 'record_score'>;

/** The part of a vulnerability that an import writes. */
export interface VulnerabilityRow extends Rating, Description, CveFacts {
  id: string;
  identifier: string;
  created_at: string;
  updated_at: string;
}

/** What people have said of a vulnerability as a whole. */
export interface Handling {
  assigned_to: string | null;
  chosen_priority: Priority | null;
  chosen_deadline: string | null;
  remediation_notes: string | null;
  tags: string;
}

export interface StoredVulnerability extends VulnerabilityRow, Handling, RiskFactors {
  /** When the oldest of its open occurrences was found or reopened. */
  open_since: string | null;
  due_at: string | null;
  /** For sorting: the risk's points, and 1000 more while it is open. */
  risk_rank: number;
}

export interface Observation extends Rating {
  /** Only a scan that logs in to the host can see it. */
  needs_login: number;
  installed_version: string | null;
  fixed_version: string | null;
  fix: string | null;
  evidence: string | null;
  justification: string | null;
}

/** What tells one occurrence of a vulnerability on an asset from another. */
export interface Place {
  /** The name under which the asset's address was scanned. Each name can be another site. */
  scanned_as: string | null;
  port: number | null;
  protocol: string | null;
  package: string | null;
  location: string | null;
}

/** The part of an occurrence that an import writes. */
export interface OccurrenceRow extends Observation, Place {
  id: string;
  vulnerability_id: string;
  asset_id: string;
  scanner: string;
  target: string;
  detected_at: string;
  reopened_at: string | null;
  closed_at: string | null;
  updated_at: string;
}

export interface Decision {
  /** The status that a person last gave it. */
  decision: FindingStatus | null;
  reason: string | null;
  decided_by: string | null;
  decided_at: string | null;
  accepted_by: string | null;
  accepted_until: string | null;
}

export type StoredOccurrence = OccurrenceRow & Decision;

/** What an import needs of a stored occurrence, beside what it knows from its scope. */
export type ComparedOccurrence = Omit<
  OccurrenceRow,
  'asset_id' | 'scanner' | 'target' | 'updated_at'
> &
  Pick<Decision, 'decision' | 'decided_at'>;

export const FACT_COLUMNS = ['kev', 'epss', 'record_score'] as const;

export const RATING_COLUMNS = ['status', 'severity', 'cvss_score', 'cvss_vector'] as const;

export const OBSERVATION_COLUMNS = [
  ...RATING_COLUMNS,
  ...([
    'needs_login',
    'installed_version',
    'fixed_version',
    'fix',
    'evidence',
    'justification',
  ] as const),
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
  when 'risk_accepted' then 2 when 'resolved' then 3 else 4 end, o.severity desc, coalesce(o.cvss_score, -1) desc, o.id`;

export function cveOf(identifier: string): string | null {
  return /^CVE-\d{4}-\d{4,}$/.test(identifier) ? identifier : null;
}
