import {
  type Description,
  DESCRIPTION_COLUMNS,
  type VulnerabilityRow,
} from '../../db/guardian/rows.ts';
import type { Changes } from '../../db/guardian/staging.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { distinct, inBatches } from '../../kernel/collections.ts';
import type { Flaw } from '../../plugins/report-parsers/report.ts';
import type { CollectedFlaw, CollectedReport } from './collected-report.ts';

/** The vulnerabilities that are new, are described anew, or have an occurrence that changes. */
export async function planVulnerabilities(
  db: TeamDb,
  report: CollectedReport,
  changedOccurrences: Changes['occurrences'],
): Promise<Changes['vulnerabilities']> {
  const touched = new Set(changedOccurrences.map(({ row }) => row.vulnerability_id));
  const reported = new Map([...report.flaws.values()].map((each) => [each.id, each]));
  const changes: Changes['vulnerabilities'] = [];

  for (const ids of inBatches(distinct([...reported.keys(), ...touched]), 1000)) {
    const stored = new Map((await vulnerabilities.rowsOf(db, ids)).map((row) => [row.id, row]));
    for (const id of ids) {
      const [old, collected] = [stored.get(id), reported.get(id)];
      const row = collected ? rowFor(collected, old, report) : old;
      const isSame = old && row && DESCRIPTION_COLUMNS.every((name) => old[name] === row[name]);
      if (row && (!isSame || touched.has(id))) changes.push({ row, isNew: !old });
    }
  }
  return changes;
}

function rowFor(
  { id, flaw, severity }: CollectedFlaw,
  old: VulnerabilityRow | undefined,
  { scope, time }: CollectedReport,
): VulnerabilityRow {
  if (old) return { ...old, ...describe(flaw, scope.scanner, old) };
  // The rating is provisional: publishing derives it from the occurrences.
  const rating = { status: 'open', severity, cvss_score: null, cvss_vector: null } as const;
  const identity = { id, identifier: flaw.identifier, created_at: time, updated_at: time };
  return { ...identity, ...rating, ...describe(flaw, scope.scanner) };
}

/** Only the scanner that wrote a title may change it. A bare identifier is no title. */
function keepsWording(old: Description, flaw: Flaw, scanner: string): boolean {
  if (old.title === flaw.identifier) return false;
  return old.described_by !== scanner || flaw.title === flaw.identifier;
}

/** What any scanner adds to the lists is never dropped. */
function describe(flaw: Flaw, scanner: string, old?: Description): Description {
  const union = (json: string | undefined, added: string[] = []) =>
    JSON.stringify(distinct([...(JSON.parse(json ?? '[]') as string[]), ...added]));
  const wording = old && keepsWording(old, flaw, scanner) ? old : undefined;
  return {
    described_by: wording?.described_by ?? scanner,
    title: wording?.title ?? flaw.title,
    description: wording?.description ?? flaw.description ?? old?.description ?? null,
    aliases: union(old?.aliases, flaw.aliases),
    cwe_ids: union(old?.cwe_ids, flaw.cweIds),
    links: union(old?.links, flaw.links),
    has_exploit: Number(old?.has_exploit === 1 || flaw.hasExploit === true),
    exploit_links: union(old?.exploit_links, flaw.exploitLinks),
  };
}
