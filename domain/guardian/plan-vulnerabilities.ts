import {
  type CveFacts,
  type Description,
  DESCRIPTION_COLUMNS,
  FACT_COLUMNS,
  type VulnerabilityRow,
} from '../../db/guardian/rows.ts';
import type { Changes } from '../../db/guardian/staging.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import { distinct, inBatches } from '../../kernel/collections.ts';
import type { Flaw } from '../../plugins/report-parsers/report.ts';
import type { CollectedFlaw } from './collected-report.ts';
import type { FlawNames } from './flaw-names.ts';
import { fetchFacts } from './ranking.ts';

const COMPARED = ['identifier', ...DESCRIPTION_COLUMNS, ...FACT_COLUMNS] as const;

/** The vulnerabilities that are new, are described anew, or have an occurrence that changes. */
export async function planVulnerabilities(
  db: TeamDb,
  client: Client,
  names: FlawNames,
  changedOccurrences: Changes['occurrences'],
  time: string,
): Promise<Changes['vulnerabilities']> {
  const touched = new Set(changedOccurrences.map(({ row }) => row.vulnerability_id));
  for (const { into } of names.merges) touched.add(into);
  const changes: Changes['vulnerabilities'] = [];

  for (const ids of inBatches(distinct([...names.flaws.keys(), ...touched]), 1000)) {
    const stored = new Map((await vulnerabilities.rowsOf(db, ids)).map((row) => [row.id, row]));
    const factsOf = await fetchFacts(
      client,
      ids.map((id) => names.identifierOf(id)),
    );
    for (const id of ids) {
      const [old, collected] = [stored.get(id), names.flaws.get(id)];
      const row = collected
        ? rowFor(id, collected, factsOf(collected.flaw.identifier), time, old)
        : old;
      const isSame = old && row && COMPARED.every((name) => old[name] === row[name]);
      if (row && (!isSame || touched.has(id))) changes.push({ row, isNew: !old });
    }
  }
  return changes;
}

export function rowFor(
  id: string,
  { flaw, severity, scanner }: CollectedFlaw,
  facts: CveFacts,
  time: string,
  old?: VulnerabilityRow,
): VulnerabilityRow {
  // The rating is provisional: publishing derives it from the occurrences.
  const described = describe(flaw, scanner, old);
  if (old) return Object.assign({ ...old, identifier: flaw.identifier }, facts, described);
  const row = {
    id,
    identifier: flaw.identifier,
    status: 'open',
    severity,
    cvss_score: null,
    cvss_vector: null,
    created_at: time,
    updated_at: time,
  } as const;
  return Object.assign(described, facts, row);
}

/** Only the scanner that wrote a title may change it. A bare identifier is no title. */
function keepsWording(old: Description, flaw: Flaw, scanner: string): boolean {
  if (old.title === flaw.identifier) return false;
  return old.described_by !== scanner || flaw.title === flaw.identifier;
}

/** What any scanner adds to the lists is never dropped. */
function describe(flaw: Flaw, scanner: string, old?: Description): Description {
  const union = (json: string | undefined, added: string[] = []) =>
    added.length === 0
      ? (json ?? '[]')
      : JSON.stringify(distinct([...(JSON.parse(json ?? '[]') as string[]), ...added]));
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
