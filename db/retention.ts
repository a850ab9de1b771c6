import { DAY, fromNow, now } from '../platform/clock.ts';
import type { Query } from './handle.ts';
import type { SystemDb } from './system-db.ts';

const JOB_DAYS = 7;
const EVENT_DAYS = 30;

/** Deletes one short batch of the rows that are past keeping, and resolves to their number. */
export async function removeExpired(db: SystemDb): Promise<number> {
  const batch = (table: string, key: string[], size: number, expired: (rows: Query) => Query) =>
    db.change(
      db
        .from(table)
        .whereIn(key, expired(db.from(table)).select(key).limit(size))
        .delete(),
    );
  const before = (column: string, time: string) => (rows: Query) => rows.where(column, '<', time);
  const waiting = db.from('imports').select('id').whereIn('status', ['queued', 'running']);
  const abandoned = (chunks: Query) =>
    chunks.where('created_at', '<', fromNow(-DAY)).whereNotIn('import_id', waiting);

  return (
    (await batch('jobs', ['team_id', 'id'], 500, before('ended_at', fromNow(-JOB_DAYS * DAY)))) +
    (await batch(
      'events',
      ['team_id', 'id'],
      500,
      before('created_at', fromNow(-EVENT_DAYS * DAY)),
    )) +
    (await batch('logins', ['user_id', 'id'], 500, before('expires_at', now()))) +
    (await batch('invitations', ['team_id', 'email'], 500, before('expires_at', now()))) +
    (await batch('upload_chunks', ['team_id', 'import_id', 'position'], 4, abandoned))
  );
}
