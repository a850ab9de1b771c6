// What every report parser produces.
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { type Severity, severityOfScore } from '../../kernel/severity.ts';
import type { Warnings } from '../../platform/files/warnings.ts';

export interface ReportParser {
  format: string;
  /** A report closes only what the same scanner found. */
  scanner: string;
  /** What this scanner alone writes when it has nothing to report. Such a file is parsed like any other. */
  emptyOutput?: RegExp;
  /** A proxy also reports on the third parties that a site loads from. */
  seesStrangers?: boolean;
  recognises(head: string): boolean;
  /**
   * Throws if the file is not whole. A record that is merely odd goes to `warnings`. One asset may
   * come in several parts: their records add up, and the weakest coverage counts.
   */
  parse(text: AsyncIterable<string>, warnings: Warnings): AsyncIterable<ScannedAsset>;
}

/**
 * How far the absence of a finding can be trusted: for all findings, for all but those that need a
 * login, or for none. With `not-a-scan` the file looked for no flaws, as with an inventory or a list of
 * statements, so its silence closes nothing and is no failure.
 */
export type Coverage = 'full' | 'no-login' | 'not-a-scan' | 'incomplete';

export interface ScannedAsset {
  /** Left out when the file does not say what was scanned. */
  name?: string;
  /** The name is a path such as `/src`, which scans of unrelated things can share. */
  isLocalPath?: boolean;
  type: Schemas['AssetType'];
  ipAddress?: string;
  hostname?: string;
  coverage: Coverage;
  startedAt?: string;
  completedAt?: string;
  /** The raw records read. One record can be several findings. */
  records: number;
  findings: Finding[];
  /** For a format that many tools write, such as `sarif:semgrep`, so that each closes only its own. */
  scanner?: string;
  /** Where the file tells, the ports that were tried. Nothing is closed on any other. */
  scannedPorts?: PortRange[];
  /** Where the file tells, the identifiers of the checks that ran. No other is closed. */
  ranChecks?: ReadonlySet<string>;
  /** Left out when the file is silent on software. Otherwise it replaces this scanner's last list. */
  components?: Component[];
  /** The open ports. Left out when the file is silent on them. */
  services?: Service[];
  /** From a list of assets. It fills only what nobody has set. */
  details?: AssetDetails;
  /** Some of its checks could not be made. Those that `ranChecks` names still close. */
  hasGaps?: boolean;
  /** From one of Merlon's cloud scans. The resource's id says which asset it is. */
  cloud?: Schemas['AssetInCloud'];
}

export interface PortRange {
  protocol: string;
  from: number;
  to: number;
}

export interface Component {
  name: string;
  version?: string;
  /** Such as `npm` or `deb`. */
  type?: string;
  purl?: string;
}

export interface Service {
  port: number;
  protocol: string;
  /** Such as `https`. */
  name?: string;
  product?: string;
  version?: string;
}

export interface AssetDetails {
  description?: string;
  owner?: string;
  tags?: string[];
  criticality?: 'low' | 'medium' | 'high' | 'critical';
  exposure?: 'internal' | 'internet';
}

/** What is wrong, wherever it occurs. */
export interface Flaw {
  /** A CVE id, another advisory's id, or `scanner:rule`. */
  identifier: string;
  title: string;
  description?: string;
  /** Other ids of this very flaw, such as its GHSA. Never a CVE, or a bulletin that covers several. */
  aliases?: string[];
  cweIds?: string[];
  links?: string[];
  hasExploit?: boolean;
  exploitLinks?: string[];
}

export interface Cvss {
  score?: number;
  vector?: string;
}

/** A flaw at one place on an asset. Port, protocol, package and location tell places apart. */
export interface Finding {
  flaw: Flaw;
  status: 'open' | 'resolved' | 'false_positive';
  /** Why the file says that it is not open: a VEX justification, or the reason of a suppression. */
  justification?: string;
  severity: Severity;
  cvss?: Cvss;
  port?: number;
  protocol?: string;
  package?: string;
  location?: string;
  installedVersion?: string;
  fixedVersion?: string;
  fix?: string;
  evidence?: string;
  needsLogin?: boolean;
}

export function cvesIn(texts: string[]): string[] {
  return distinct(texts.flatMap((text) => text.toUpperCase().match(/\bCVE-\d{4}-\d{4,}\b/g) ?? []));
}

export function cwesIn(texts: string[]): string[] {
  const numbers = texts.map((text) => /^(?:CWE[-:])?(\d+)$/i.exec(text)?.[1]);
  return distinct(numbers).map((number) => `CWE-${number}`);
}

/** Links come from outside and are shown to people, so only web links are kept. */
export function webLinks(texts: (string | undefined)[]): string[] {
  return distinct(texts).filter((text) => /^https?:\/\/\S+$/i.test(text));
}

export function cvssScore(value: string | number | undefined): number | undefined {
  const score = Number(value);
  return score >= 0 && score <= 10 ? score : undefined;
}

/** An unrated finding is not a harmless one, so it never becomes `info`. */
export function severityOfUnrated(cvss: Cvss, place: string, warnings: Warnings): Severity {
  if (cvss.score !== undefined) return severityOfScore(cvss.score);
  warnings.add(place, 'the scanner gives no severity or score, so it is ranked as medium.');
  return 'medium';
}
