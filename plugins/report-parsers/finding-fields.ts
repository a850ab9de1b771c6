// Fields that network and web scanners, and people in spreadsheets, write in much the same way.
import { type Severity, severityNamed } from '../../kernel/severity.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { type Cvss, cvssScore, type Finding, severityOfUnrated } from './report.ts';

const OTHER_SEVERITY_WORDS = new Map<string, Severity>([
  ['none', 'info'],
  ['log', 'info'],
  ['information', 'info'],
  ['informational', 'info'],
  ['moderate', 'medium'],
  ['important', 'high'],
]);

/** One finding for each CVE, or the finding as it is if there is none. */
export function onePerCve(finding: Finding, cves: string[]): Finding[] {
  if (cves.length === 0) return [finding];
  return cves.map((identifier) => ({ ...finding, flaw: { ...finding.flaw, identifier } }));
}

/** Reads `443` or `443/tcp`. Port 0 and `general/tcp` stand for the host as a whole. */
export function portOf(written?: string, protocol?: string): Pick<Finding, 'port' | 'protocol'> {
  const [, digits, suffix] =
    /^(\d{1,5})(?:[.,]0+)?(?:\/([a-z]+))?$/i.exec(written?.normalize('NFKC').trim() ?? '') ?? [];
  const port = Number(digits);
  return port > 0 && port <= 65535 ? { port, protocol: (suffix ?? protocol)?.toLowerCase() } : {};
}

/** Spreadsheets in many countries write 7,5. */
export function scoreOf(written: string | undefined): number | undefined {
  return written?.trim() ? cvssScore(written.normalize('NFKC').replace(',', '.')) : undefined;
}

/** By the scanner's word, else by the score. A score of 0 is often a blank, so it proves nothing. */
export function severityFrom(
  word: string | undefined,
  cvss: Cvss,
  place: string,
  warnings: Warnings,
): Severity {
  return (
    severityNamed(word) ??
    OTHER_SEVERITY_WORDS.get(word?.trim().toLowerCase() ?? '') ??
    severityOfUnrated(cvss.score ? cvss : {}, place, warnings)
  );
}

/** The items of a list that was written into one text. */
export function itemsIn(text: string | undefined): string[] {
  return text?.split(/[\s,;|]+/).filter(Boolean) ?? [];
}

/** As `itemsIn`, but a URL may hold commas itself. */
export function linksIn(text: string | undefined): string[] {
  return text?.split(/[,;|]?\s+|[,;|](?=https?:)/i) ?? [];
}

export function paragraphs(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n\n') || undefined;
}
