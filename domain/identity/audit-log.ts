import * as entries from '../../db/identity/audit-entries.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { type AuditEntry, type Verdict, verifyChain } from '../../kernel/audit-chain.ts';
import { csvLines } from '../../kernel/csv.ts';
import { requireTime } from '../times.ts';

export function searchLog(db: TeamDb, filter: entries.Filter) {
  const since = filter.since && requireTime(filter.since, 'query', 'since');
  const until = filter.until && requireTime(filter.until, 'query', 'until');
  return entries.search(db, { ...filter, since, until });
}

export async function* exportAsNdjson(db: TeamDb): AsyncGenerator<string> {
  for await (const batch of entries.readAll(db)) {
    yield batch.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  }
}

export async function* exportAsCsv(db: TeamDb): AsyncGenerator<string> {
  yield csvLines([[...entries.COLUMNS]]);
  for await (const batch of entries.readAll(db)) {
    yield csvLines(batch.map((entry) => entries.COLUMNS.map((column) => entry[column])));
  }
}

export function verifyLog(db: TeamDb, earlierHead?: string): Promise<Verdict> {
  return verifyChain(eachEntry(db), earlierHead);
}

async function* eachEntry(db: TeamDb): AsyncGenerator<AuditEntry> {
  for await (const batch of entries.readAll(db)) yield* batch;
}
