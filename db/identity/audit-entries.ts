// Reads the audit logs. They are written by the handles, in db/audit-writer.ts.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Exchanges } from '../../generated/exchanges.ts';
import type { AuditEntry } from '../../kernel/audit-chain.ts';
import type { Handle, PageWindow, Query } from '../handle.ts';
import { PLATFORM_TEAM, type SystemDb } from '../system-db.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';
import { live as liveTeams } from './teams.ts';

export type Filter = Exchanges['searchAuditLog']['input']['query'];
type EntryRow = Omit<AuditEntry, 'fields' | 'details'> & { fields: string; details: string };

export const COLUMNS = [
  'team_id',
  'sequence',
  'created_at',
  'service',
  'action',
  'user_id',
  'email',
  'key_prefix',
  'address',
  'request_id',
  'resource_id',
  'fields',
  'details',
  'previous_hash',
  'hash',
] as const;
const SEARCHED = [
  'action',
  'email',
  'address',
  'key_prefix',
  'request_id',
  'resource_id',
  'details',
];
const BATCH = 500;

export function search(db: TeamDb, filter: Filter) {
  const { q, since, until } = filter;
  const query = db.from('audit_entries').select(COLUMNS).orderBy('sequence', 'desc');
  for (const column of ['user_id', 'service', 'action', 'resource_id'] as const) {
    if (filter[column] !== undefined) query.where(column, filter[column]);
  }
  if (since) query.where('created_at', '>=', since);
  if (until) query.where('created_at', '<', until);
  if (q) query.where((any) => SEARCHED.forEach((column) => void orContains(any, column, q)));
  return pageOf(db, query, filter);
}

/** What the user did in these teams, and what they or others did to their account. */
export function activityOf(db: SystemDb, userId: string, teamIds: string[], window: PageWindow) {
  const entries = () => db.from('audit_entries').select(COLUMNS);
  const onAccount = entries().where({ team_id: PLATFORM_TEAM, resource_id: userId });
  // A change to an account is in its teams' logs too, and is listed once.
  const requests = onAccount.clone().clearSelect().select('request_id').whereNotNull('request_id');
  const inTeams = entries()
    .whereIn('team_id', teamIds)
    .where({ user_id: userId })
    .whereNotIn('request_id', requests);
  const both = db.builder.from(onAccount.unionAll(inTeams).as('activity'));
  return pageOf(db, both.orderByRaw('created_at desc, team_id, sequence desc'), window);
}

/** The whole log, oldest first, in batches. */
export async function* readAll(db: TeamDb): AsyncGenerator<AuditEntry[]> {
  let after = Number.MIN_SAFE_INTEGER;
  for (;;) {
    const later = db
      .from('audit_entries')
      .select(COLUMNS)
      .whereRaw('sequence > cast(? as bigint)', [after]);
    const rows = await db.all<EntryRow>(later.orderBy('sequence').limit(BATCH));
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map(fromRow);
    after = last.sequence;
    await yieldToOthers();
  }
}

/** The platform's log, and that of each team. */
export async function logIds(db: SystemDb): Promise<string[]> {
  const teams = liveTeams(db).orderBy('id');
  return [PLATFORM_TEAM, ...(await db.column(teams, 'id'))];
}

async function pageOf(db: Handle, query: Query, window: PageWindow) {
  const { total, rows } = await db.page<EntryRow>(query, window, { isScan: true });
  return { total, results: rows.map(fromRow) };
}

function fromRow(row: EntryRow): AuditEntry {
  return { ...row, fields: parseOr(row.fields, []), details: parseOr(row.details, {}) };
}

/** A row that has been tampered with must still be readable, so that its hash can expose it. */
function parseOr<T>(text: string, empty: T): T {
  try {
    return JSON.parse(text) as T;
  } catch {
    return (Array.isArray(empty) ? [text] : { unreadable: text }) as T;
  }
}
