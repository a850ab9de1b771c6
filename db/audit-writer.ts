import { type AuditEntry, hashOfEntry } from '../kernel/audit-chain.ts';
import { storable } from '../kernel/text.ts';
import { now } from '../platform/clock.ts';
import type { Transaction, Value } from './engines/engine.ts';

/** Who is behind a change. */
export type Actor = Pick<AuditEntry, 'user_id' | 'email' | 'key_prefix' | 'address' | 'request_id'>;

/** What a handle's writes are recorded as. */
export interface Action extends Pick<AuditEntry, 'service' | 'resource_id' | 'fields' | 'details'> {
  name: string;
  actor: Actor;
}

export const NOBODY = {
  user_id: null,
  email: null,
  key_prefix: null,
  address: null,
  request_id: null,
};
const HEAD = `select sequence, hash from audit_entries where team_id = ? order by sequence desc limit 1`;

/** An action that no request is behind, such as a job's or a command's. */
export function actionOf(service: string, name: string): Action {
  return { service, name, actor: NOBODY, resource_id: null, fields: [], details: {} };
}

/**
 * Appends one entry to each team's chain. This is the last work of a transaction, and the chains
 * are locked in one order, so that these locks are brief and cannot deadlock.
 */
export async function appendEntries(session: Transaction, actions: Map<string, Action>) {
  for (const [teamId, action] of [...actions].sort(([a], [b]) => (a < b ? -1 : 1))) {
    await session.lock(`audit:${teamId}`);
    const [head] = (await session.rows(HEAD, [teamId])) as AuditEntry[];
    const entry = entryOf(teamId, action, head);
    const row: Record<string, Value> = {
      ...entry,
      fields: JSON.stringify(entry.fields),
      details: JSON.stringify(entry.details),
      hash: hashOfEntry(entry),
    };
    const names = Object.keys(row);
    await session.change(
      `insert into audit_entries (${names.join(', ')}) values (${names.map(() => '?').join(', ')})`,
      Object.values(row),
    );
  }
}

/** Text is hashed as it will be read back. */
function entryOf(teamId: string, { name, actor, ...what }: Action, head: AuditEntry | undefined) {
  const entry = {
    team_id: teamId,
    sequence: (head?.sequence ?? 0) + 1,
    created_at: now(),
    action: name,
    ...actor,
    ...what,
    previous_hash: head?.hash ?? null,
  };
  const asStored = (_: string, value: unknown) =>
    typeof value === 'string' ? storable(value) : value;
  return JSON.parse(JSON.stringify(entry, asStored)) as Omit<AuditEntry, 'hash'>;
}
