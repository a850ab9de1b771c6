import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { PageWindow } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';

/** The prefix lengths of a source's ranges, by IP version: the only ones a lookup need try. */
export type Prefixes = Record<4 | 6, number[]>;

export interface Source {
  id: string;
  /** The number of imports published. A source at 0 is not shown yet. */
  version: number;
  indicators_count: number;
  prefixes: Prefixes;
}

type ListedRow = Omit<Schemas['Source'], 'description' | 'url' | 'reliability_score'>;

export async function list(db: TeamDb, window: PageWindow) {
  const query = db
    .from('sources')
    .select('id', 'name', 'source_type', 'last_update', 'indicators_count')
    .where('version', '>', 0)
    .orderBy(['name', 'id']);
  const { total, rows } = await db.page<ListedRow>(query, window);
  const unset = { description: null, url: null, reliability_score: null };
  return { total, results: rows.map((row) => ({ ...row, ...unset })) };
}

export async function findByName(db: TeamDb, name: string): Promise<Source | undefined> {
  const row = await db.one<Omit<Source, 'prefixes'> & { prefixes: string }>(
    db.from('sources').select('id', 'version', 'indicators_count', 'prefixes').where({ name }),
  );
  return row && { ...row, prefixes: JSON.parse(row.prefixes) as Prefixes };
}

export async function create(tx: TeamDb, name: string): Promise<Source> {
  const source = { id: newId(), version: 0, indicators_count: 0, prefixes: { 4: [], 6: [] } };
  const times = { created_at: now(), last_update: now() };
  const prefixes = JSON.stringify(source.prefixes);
  await tx.insert('sources', [{ ...source, ...times, name, source_type: 'upload', prefixes }]);
  return source;
}

/** Raising the version is what makes an import's listings visible, all at once. */
export async function publish(tx: TeamDb, { id, prefixes, ...counts }: Source): Promise<void> {
  const changes = { ...counts, prefixes: JSON.stringify(prefixes), last_update: now() };
  await tx.update('sources', { id }, changes);
}

export async function remove(tx: TeamDb, id: string): Promise<void> {
  await tx.remove('sources', { id });
}

const allPrefixes = prepared<{ prefixes: string }>((db) => db.from('sources').distinct('prefixes'));

export async function prefixesInUse(db: TeamDb): Promise<Prefixes> {
  return mergePrefixes((await allPrefixes(db)).map((row) => JSON.parse(row.prefixes) as Prefixes));
}

/** Longest first, so that the narrowest range is tried first. */
export function mergePrefixes(all: Prefixes[]): Prefixes {
  const merge = (version: 4 | 6) =>
    [...new Set(all.flatMap((prefixes) => prefixes[version]))].sort((a, b) => b - a);
  return { 4: merge(4), 6: merge(6) };
}
