import { DAY, fromNow, now } from '../platform/clock.ts';
import type { Query } from './handle.ts';
import type { SystemDb } from './system-db.ts';

const JOB_DAYS = 7;
const EVENT_DAYS = 30;

/** Deletes one short batch of the rows that are past keeping, and resolves to their number. */
export async function removeExpired(db: SystemDb): Promise<number> {
  const before = (table: string, column: string, time: string) =>
    db.from(table).where(column, '<', time);
  const waiting = db.from('imports').select('id').whereIn('status', ['queued', 'running']);
  const abandoned = before('upload_chunks', 'created_at', fromNow(-DAY)).whereNotIn(
    'import_id',
    waiting,
  );

  return (
    (await removeSome(db, before('jobs', 'ended_at', fromNow(-JOB_DAYS * DAY)), [
      'team_id',
      'id',
    ])) +
    (await removeSome(db, before('events', 'created_at', fromNow(-EVENT_DAYS * DAY)), [
      'team_id',
      'id',
    ])) +
    (await removeSome(db, before('logins', 'expires_at', now()), ['user_id', 'id'])) +
    (await removeSome(db, before('invitations', 'expires_at', now()), ['team_id', 'email'])) +
    (await removeSome(db, abandoned, ['team_id', 'import_id', 'position'], 4))
  );
}

async function removeSome(
  db: SystemDb,
  expired: Query,
  key: string[],
  most = 200,
): Promise<number> {
  const rows = await db.all<Record<string, string>>(expired.clone().select(key).limit(most));
  if (rows.length === 0) return 0;
  return db.change(
    expired
      .whereIn(
        key,
        rows.map((row) => Object.values(row)),
      )
      .delete(),
  );
}
