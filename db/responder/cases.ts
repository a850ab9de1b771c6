import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { now } from '../../platform/clock.ts';
import { derivedId, newId } from '../../platform/ids.ts';
import type { PageWindow } from '../handle.ts';
import { prepared } from '../prepared.ts';
import { recordsOf, withValues } from '../records.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';

export interface CaseRow extends Omit<Schemas['ListedCase'], 'number'> {
  number: number;
  /** As an alert's. */
  worst_reported: Schemas['Severity'];
}

/** An alert is in one case at most, and names it itself. */
export type LinkKind = Exclude<keyof Schemas['CaseLinks'], 'alert_ids'>;

export const { create, find, update } = recordsOf<CaseRow>('cases');

/** For any change of alerts or cases. */
export function lock(tx: TeamDb): Promise<void> {
  return tx.lock('cases');
}

export async function nextNumber(tx: TeamDb): Promise<number> {
  const last = tx.from('cases').orderBy('number', 'desc').limit(1);
  return ((await tx.column<number>(last, 'number'))[0] ?? 0) + 1;
}

export function openWithKey(db: TeamDb, dedup_key: string) {
  return db.one<CaseRow>(
    db.from('cases').where({ dedup_key }).whereNot({ status: 'closed' }).orderBy('id'),
  );
}

export function list(db: TeamDb, filter: Exchanges['listCases']['input']['query']) {
  const { search, linked_to, limit, offset, ...where } = filter;
  const query = db.from('cases').where(withValues(where)).orderBy('id', 'desc');
  if (linked_to !== undefined) {
    const values = [linked_to, keyOf('indicators', linked_to)];
    query.whereIn('id', db.from('case_links').select('case_id').whereIn('value', values));
  }
  if (search) {
    const number = Number(/^case-(\d{1,9})$/i.exec(search.trim())?.[1] ?? 0);
    query.where((any) => void orContains(any, 'title', search).orWhere({ number }));
  }
  return db.page<CaseRow>(query, { limit, offset });
}

export function linksOf(db: TeamDb, case_id: string) {
  return db.all<{ kind: LinkKind; shown: string }>(
    db.from('case_links').select('kind', 'shown').where({ case_id }).orderBy('shown'),
  );
}

export const linkedTo = prepared<{ case_id: string }>((db, value) =>
  db.from('case_links').select('case_id').where({ value }),
);

/** False if it was linked already. */
export async function link(tx: TeamDb, case_id: string, kind: LinkKind, shown: string) {
  return (
    (await tx.insertMissing('case_links', [{ case_id, kind, value: keyOf(kind, shown), shown }])) >
    0
  );
}

export async function unlink(tx: TeamDb, case_id: string, kind: LinkKind, shown: string) {
  return (await tx.remove('case_links', { case_id, kind, value: keyOf(kind, shown) })) > 0;
}

function keyOf(kind: LinkKind, shown: string): string {
  return kind === 'indicators' ? derivedId(shown) : shown;
}

/** Its author is whoever the handle acts for. */
export async function addEntry(
  tx: TeamDb,
  case_id: string,
  kind: Schemas['CaseEntry']['kind'],
  text: string,
  subject_id: string | null = null,
): Promise<Schemas['CaseEntry']> {
  const author = tx.action?.actor.email ?? null;
  const entry = { id: newId(), kind, text, author, subject_id, created_at: now() };
  await update(tx, { id: case_id }, { updated_at: entry.created_at });
  await tx.insert('case_entries', [entry], { case_id });
  return entry;
}

export async function timeline(db: TeamDb, case_id: string, window: PageWindow) {
  const query = db.from('case_entries').where({ case_id }).orderBy('id');
  const { total, rows } = await db.page<Schemas['CaseEntry']>(query, window);
  const results = rows.map((row) =>
    pick(row, 'id', 'kind', 'text', 'author', 'subject_id', 'created_at'),
  );
  return { total, results };
}
