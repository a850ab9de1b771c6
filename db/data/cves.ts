// Public facts about CVEs. Every team reads them; only the platform's own handle writes them.
import type { Schemas } from '../../generated/exchanges.ts';
import type { TeamDb } from '../team-db.ts';

export type SourceName = Schemas['CveSourceName'];

export interface SourceRow {
  id: SourceName;
  enabled: number;
  records: number;
  /** Null for the usual one. */
  url: string | null;
  as_of: string | null;
  last_success: string | null;
  last_error: string | null;
  /** Up to when NVD's changes have all been fetched. */
  synced_until: string | null;
}

export interface FactsRow {
  source: SourceName;
  cve_id: string;
  facts: string;
}

export function factsOf(db: TeamDb, sources: SourceName[], ids: string[]): Promise<FactsRow[]> {
  return db.all(db.fromShared('cve_facts').whereIn('source', sources).whereIn('cve_id', ids));
}

export function idsIn(db: TeamDb, source: SourceName): Promise<string[]> {
  return db.column(db.fromShared('cve_facts').where({ source }), 'cve_id');
}

export function allIn(db: TeamDb, source: SourceName): Promise<FactsRow[]> {
  return db.all(db.fromShared('cve_facts').where({ source }));
}

export function count(db: TeamDb, source: SourceName): Promise<number> {
  return db.count(db.fromShared('cve_facts').select('cve_id').where({ source }));
}

/** Null facts only remove. */
export async function replace(
  tx: TeamDb,
  source: SourceName,
  rows: { cve_id: string; facts: string | null }[],
) {
  await tx.remove('cve_facts', (stored) =>
    stored.where({ source }).whereIn(
      'cve_id',
      rows.map((row) => row.cve_id),
    ),
  );
  await tx.insert(
    'cve_facts',
    rows.filter(({ facts }) => facts !== null),
    { source },
  );
}

export async function sourceOf(db: TeamDb, id: SourceName): Promise<SourceRow> {
  const stored = await db.one<SourceRow>(db.fromShared('cve_sources').where({ id }));
  const unused = {
    url: null,
    as_of: null,
    last_success: null,
    last_error: null,
    synced_until: null,
  };
  return stored ?? { id, enabled: 0, records: 0, ...unused };
}

export async function updateSource(
  tx: TeamDb,
  id: SourceName,
  changes: Partial<SourceRow>,
): Promise<void> {
  await tx.lock('cve sources');
  if ((await tx.update('cve_sources', { id }, { ...changes, id })) > 0) return;
  await tx.insert('cve_sources', [{ ...(await sourceOf(tx, id)), ...changes }]);
}
