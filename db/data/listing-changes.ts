// Writing a source's listings. All of it is the owner's own, and under the source's next version.
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { type Listing, LISTING_COLUMNS, type Slice, within } from './listings.ts';
import type { Source } from './sources.ts';

/** With a digest of what its file said, which tells whether the next file says the same. */
export type StoredListing = Listing & { fingerprint: string | null };
export type Summary = Pick<StoredListing, 'indicator_id' | 'fingerprint' | 'last_seen'>;

const COLUMNS = [...LISTING_COLUMNS, 'fingerprint'] as const;
const IDS_PER_STEP = 1000;

function current(db: TeamDb, source: Source, ids: string[]) {
  return (rows: Query) => ofSource(rows.where(db.oneOf('indicator_id', ids)), source);
}

/** The expression keeps the planner on the key, away from the index of the whole source. */
function ofSource(rows: Query, { id }: Source): Query {
  return rows.whereRaw(`source_id || '' = ?`, [id]).whereNull('replaced_in');
}

export function summariesIn(db: TeamDb, source: Source, slice: Slice): Promise<Summary[]> {
  const rows = db.from('listings').select('indicator_id', 'fingerprint', 'last_seen');
  return db.all(ofSource(within(rows, slice), source));
}

export async function find(db: TeamDb, source: Source, ids: string[]): Promise<StoredListing[]> {
  if (ids.length === 0 || source.version === 0) return [];
  return db.all(current(db, source, ids)(db.from('listings').select(COLUMNS)));
}

export function stage(tx: TeamDb, source: Source, listings: StoredListing[]): Promise<void> {
  // Most feeds leave most columns empty, and each value costs time to bind.
  const used = COLUMNS.filter((name) => listings.some((listing) => listing[name] !== null));
  const place = { source_id: source.id, added_in: source.version + 1 };
  return tx.insert('listings', listings, place, used);
}

export async function stageReplacement(tx: TeamDb, source: Source, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.update('listings', current(tx, source, ids), { replaced_in: source.version + 1 });
}

export async function markSeen(tx: TeamDb, source: Source, ids: string[], time: string | null) {
  if (ids.length > 0) await tx.update('listings', current(tx, source, ids), { last_seen: time });
}

/** For a change that is published in its own transaction. */
export function remove(tx: TeamDb, source: Source, ...ids: string[]): Promise<number> {
  return tx.remove('listings', current(tx, source, ids));
}

/**
 * Clears one short batch of what no reader sees: listings that were replaced, and the work of an
 * import that was never published. Resolves to the number of rows changed.
 */
export async function tidySome(tx: TeamDb, { id, version }: Pick<Source, 'id' | 'version'>) {
  const some = async (column: string, comparison: '>' | '<=') => {
    const rows = tx.from('listings').where({ source_id: id }).where(column, comparison, version);
    return tx.column(rows.limit(IDS_PER_STEP), 'indicator_id');
  };
  const among = (ids: string[], condition: string) => (rows: Query) =>
    rows
      .where(tx.oneOf('indicator_id', ids))
      .whereRaw(`source_id || '' = ? and ${condition} ?`, [id, version]);

  const wereToGo = await some('replaced_in', '>');
  const unpublished = [...wereToGo, ...(await some('born_in', '>'))];
  return (
    (await tx.remove('listings', among(unpublished, 'added_in >'))) +
    (await tx.update('listings', among(wereToGo, 'replaced_in >'), { replaced_in: null })) +
    (await tx.remove('listings', among(await some('replaced_in', '<='), 'replaced_in <=')))
  );
}

/** The next listings that the source has not had since the cutoff, and that state no later end. */
export async function unseenSince(db: TeamDb, source: Source, cutoff: string, after: string) {
  const rows = ofSource(db.from('listings').where('indicator_id', '>', after), source)
    .where('added_in', '<=', source.version)
    .where('last_seen', '<', cutoff)
    .whereRaw(`coalesce(expires_at, '') < ?`, [cutoff]);
  const next = rows.select('indicator_id').orderBy('indicator_id').limit(IDS_PER_STEP);
  return (await db.scan<{ indicator_id: string }>(next)).map((row) => row.indicator_id);
}
