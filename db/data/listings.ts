// A listing is what one source says of one indicator. It holds from the source's version `added_in`
// until `replaced_in`. An import writes under the next version, which no reader sees until the
// source moves up to it, so publishing a million indicators changes one row.
import { hash } from 'node:crypto';
import type { Schemas } from '../../generated/exchanges.ts';
import { inBatches } from '../../kernel/collections.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import type { Source } from './sources.ts';

type Indicator = Schemas['Indicator'];

export interface Listing extends Pick<
  Indicator,
  'type' | 'value' | 'status' | 'threat_level' | 'confidence' | 'first_seen' | 'last_seen'
> {
  indicator_id: string;
  severity: number | null;
  /** A sorted list, as JSON. */
  tags: string;
}

export type SourcedListing = Listing & { source: string };

const COLUMNS = [
  'indicator_id',
  'type',
  'value',
  'status',
  'threat_level',
  'confidence',
  'severity',
  'tags',
  'first_seen',
  'last_seen',
];
const IDS_PER_QUERY = 1000;

/** Values can be longer than an index entry may be, so their hash is the key. */
export function indicatorId(value: string): string {
  return hash('sha256', value).slice(0, 32);
}

/** The listings `l` that are in force, with their sources `s`. */
export function published(db: TeamDb): Query {
  // A cross join keeps SQLite from starting at the sources, and then reading each one whole.
  return db
    .from('listings', 'l')
    .joinRaw('cross join ?', [db.raw('?', [db.table('sources', 's')])])
    .whereRaw('s.id = l.source_id and l.added_in <= s.version')
    .whereRaw('(l.replaced_in is null or l.replaced_in > s.version)');
}

/** The published listings of these indicators, by indicator id. */
export async function findAll(db: TeamDb, ids: string[]) {
  const found = new Map<string, [SourcedListing, ...SourcedListing[]]>();
  for (const batch of inBatches(ids, IDS_PER_QUERY)) {
    const query = published(db)
      .select(...COLUMNS, 's.name as source')
      .whereIn('indicator_id', batch);
    for (const listing of await db.all<SourcedListing>(query)) {
      found.set(listing.indicator_id, [listing, ...(found.get(listing.indicator_id) ?? [])]);
    }
  }
  return found;
}

export function findInSource(db: TeamDb, source: Source, ids: string[]): Promise<Listing[]> {
  return db.all(current(source, ids)(db.from('listings')).select(COLUMNS));
}

export function stage(tx: TeamDb, source: Source, listings: Listing[]): Promise<void> {
  const place = { source_id: source.id, added_in: source.version + 1 };
  return tx.insert('listings', listings, place);
}

export async function stageReplacement(tx: TeamDb, source: Source, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.update('listings', current(source, ids), { replaced_in: source.version + 1 });
}

export async function markSeen(tx: TeamDb, source: Source, ids: string[], time: string) {
  if (ids.length > 0) await tx.update('listings', current(source, ids), { last_seen: time });
}

function current(source: Source, ids: string[]) {
  return (rows: Query) =>
    rows.whereIn('indicator_id', ids).where({ source_id: source.id, replaced_in: null });
}

/**
 * Clears one short batch of what no reader sees: listings that were replaced, and the work of an
 * import that was never published. Resolves to the number of rows changed.
 */
export async function tidySome(tx: TeamDb, { id, version }: Source): Promise<number> {
  const some = async (column: string, comparison: '>' | '<=') => {
    const leftOver = (rows: Query) =>
      rows.where({ source_id: id }).where(column, comparison, version);
    const ids = await tx.column(leftOver(tx.from('listings')).limit(IDS_PER_QUERY), 'indicator_id');
    return (rows: Query) => leftOver(rows).whereIn('indicator_id', ids);
  };
  return (
    (await tx.remove('listings', await some('added_in', '>'))) +
    (await tx.remove('listings', await some('replaced_in', '<='))) +
    (await tx.update('listings', await some('replaced_in', '>'), { replaced_in: null }))
  );
}
