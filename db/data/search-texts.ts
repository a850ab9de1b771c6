// The substring index. It is filled after an import, and only ever suggests indicators: what it
// lacks is read from the listings, and what it holds too much is filtered out there.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Handle, Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { lowered, orContains } from '../text-search.ts';
import { ownersOf } from './listings.ts';
import type { Source } from './sources.ts';

export interface Unindexed {
  indicator_id: string;
  value: string;
}

const MOST_SUGGESTIONS = 5000;
// Printable ASCII, but for what `like` gives a meaning: the index is not used with an escape character.
const TRIGRAM = /[ -$&-[\]^`-~]{3}/g;

/** The ids of all indicators that may hold one of the texts, or nothing if they are too many to help. */
export async function suggest(db: TeamDb, sources: Source[], texts: string[]) {
  if (texts.some((text) => patternFor(text) === undefined)) return undefined;
  const from = (isPublic: number, table: string) =>
    (isPublic ? db.fromShared(table) : db.from(table)).select('indicator_id');
  const indexed = ownersOf(sources).flatMap((owner) =>
    texts.map((text) =>
      from(owner, 'search_texts')
        .whereRaw('text like ?', [patternFor(text) ?? ''])
        .where((exactly) => void orContains(exactly, 'text', text)),
    ),
  );
  const waiting = sources
    .filter((source) => source.indexed_version < source.version)
    .map((source) =>
      from(source.is_public, 'listings')
        .where({ source_id: source.id })
        .whereRaw('(born_in, indicator_id) > (?, ?)', cursorOf(source))
        .where((any) => texts.forEach((text) => void orContains(any, 'value', text))),
    );
  const ids: string[] = [];
  for (const query of [...indexed, ...waiting]) {
    const rows = await db.scan<{ indicator_id: string }>(query.limit(MOST_SUGGESTIONS + 1));
    if (ids.push(...rows.map((row) => row.indicator_id)) > MOST_SUGGESTIONS) return undefined;
  }
  return ids;
}

/** Trigrams that do not overlap find nearly as little as all of them, with a third of the reading. */
function patternFor(text: string): string | undefined {
  const trigrams = lowered(text).match(TRIGRAM);
  return trigrams ? `%${trigrams.slice(0, 50).join('%')}%` : undefined;
}

function cursorOf(source: Source): [number, string] {
  return [source.indexed_version + 1, source.indexed_id ?? ''];
}

/** The next listings that the index lacks. */
export function nextUnindexed(db: TeamDb, source: Source, most: number) {
  return db.all<Unindexed & { born_in: number }>(
    db
      .from('listings')
      .select('indicator_id', 'value', 'born_in')
      .where({ source_id: source.id })
      .whereRaw('(born_in, indicator_id) > (?, ?)', cursorOf(source))
      .where('born_in', '<=', source.version)
      .orderBy(['born_in', 'indicator_id'])
      .limit(most),
  );
}

export function add(tx: TeamDb, source_id: string, listings: Unindexed[]): Promise<void> {
  const rows = listings.map(({ indicator_id, value }) => ({ indicator_id, text: lowered(value) }));
  return tx.insert('search_texts', rows, { source_id });
}

/** Nothing but the text is indexed, so the table is walked once, in the order of its rows. */
export async function removeTexts(
  db: Handle,
  texts: () => Query,
  remove: (rowids: number[]) => Promise<unknown>,
): Promise<void> {
  for (let after = 0; ;) {
    const next = texts().select('rowid').where('rowid', '>', after).orderBy('rowid').limit(250);
    const rowids = (await db.scan<{ rowid: number }>(next)).map(({ rowid }) => rowid);
    if (rowids.length === 0) return;
    await remove(rowids);
    await yieldToOthers();
    after = Math.max(...rowids);
  }
}

/** Those whose listings are gone. `step` runs each short transaction. */
export function removeOfSource(
  db: TeamDb,
  source_id: string,
  step: (work: (tx: TeamDb) => Promise<number>) => Promise<number>,
): Promise<void> {
  // `select *` leaves out SQLite's rowid, so the team's part of the table is spelled out here.
  const own = () => db.table('search_texts').select('rowid', 'source_id', 'indicator_id');
  const listing = db
    .from('listings')
    .whereRaw(
      `listings.indicator_id = search_texts.indicator_id and listings.source_id || '' = ?`,
      [source_id],
    );
  return removeTexts(
    db,
    () => db.builder.from(own()).where({ source_id }).whereNotExists(listing),
    (rowids) => step((tx) => tx.remove('search_texts', (rows) => rows.whereIn('rowid', rowids))),
  );
}
