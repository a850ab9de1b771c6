import { DAY, fromNow, HOUR, now } from '../../platform/clock.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';
import { removeSome } from './batches.ts';
import { CLOUD_REPORT_TABLES, removeDeletedTeam } from './deleted-teams.ts';
import { removeClosedRecords, removeHistory, trimAuditLogs } from './records.ts';

const JOB_DAYS = 7;
const EVENT_DAYS = 30;

export type Retention = Pick<
  Settings,
  | 'TOOL_HISTORY_DAYS'
  | 'CSPM_REPORT_RETENTION_DAYS'
  | 'ANALYSIS_RETENTION_HOURS'
  | 'RUN_HISTORY_DAYS'
  | 'HISTORY_DAYS'
  | 'CLOSED_RECORD_DAYS'
  | 'AUDIT_LOG_DAYS'
  | 'INDICATOR_HISTORY_DAYS'
>;

/** Deletes one short batch of the rows that are past keeping, and resolves to their number. */
export async function removeExpired(db: SystemDb, keep: Retention): Promise<number> {
  const before = (table: string, column: string, time: string) =>
    db.from(table).where(column, '<', time);
  const waiting = db.from('imports').select('id').whereIn('status', ['queued', 'running']);
  const abandoned = before('upload_chunks', 'created_at', fromNow(-DAY)).whereNotIn(
    'import_id',
    waiting,
  );
  const oldExecutions = before(
    'tool_executions',
    'completed_at',
    fromNow(-keep.TOOL_HISTORY_DAYS * DAY),
  );
  const oldAnalyses = before(
    'analyses',
    'completed_at',
    fromNow(-keep.ANALYSIS_RETENTION_HOURS * HOUR),
  );
  const oldCloudScans = before(
    'cloud_scans',
    'updated_at',
    fromNow(-keep.CSPM_REPORT_RETENTION_DAYS * DAY),
  );
  const ifSet = (days: number | undefined, remove: typeof removeHistory) =>
    days ? remove(db, fromNow(-days * DAY)) : Promise.resolve(0);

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
    (await removeSome(db, before('one_time_tokens', 'expires_at', now()), [
      'user_id',
      'token_hash',
    ])) +
    (await removeSome(db, before('login_failures', 'expires_at', now()), [
      'email_hash',
      'tried_at',
    ])) +
    (await removeSome(db, oldExecutions, ['team_id', 'id'], 50)) +
    (await removeSome(db, before('tool_files', 'expires_at', now()), ['team_id', 'id'])) +
    (await removeSome(db, before('provider_replies', 'expires_at', now()), ['team_id', 'id'], 50)) +
    (await removeSome(db, abandoned, ['team_id', 'import_id', 'position'], 4)) +
    (await removeSome(db, oldAnalyses, ['team_id', 'id'])) +
    (await removeResponses(db, keep)) +
    (await removeCloudScan(db, oldCloudScans)) +
    (await removeSome(db, before('nodes', 'seen_at', fromNow(-DAY)), ['id'])) +
    (await ifSet(keep.HISTORY_DAYS, removeHistory)) +
    (await ifSet(keep.CLOSED_RECORD_DAYS, removeClosedRecords)) +
    (await ifSet(keep.AUDIT_LOG_DAYS, trimAuditLogs)) +
    (await removeDeletedTeam(db))
  );
}

/** A run stays while a case links to it, or while it has something still to undo by itself. */
async function removeResponses(db: SystemDb, keep: Retention): Promise<number> {
  const key = ['team_id', 'id'];
  const of = (table: string, column: string, parent: string) =>
    db.from(table).whereRaw(`${table}.team_id = ${parent}.team_id and ${column} = ${parent}.id`);
  const oldRuns = db
    .from('runs')
    .where('completed_at', '<', fromNow(-keep.RUN_HISTORY_DAYS * DAY))
    .whereNotExists(of('case_links', 'value', 'runs'))
    .whereNotExists(
      of('run_steps', 'run_id', 'runs').whereNotNull('undo_due_at').whereNull('undo_run_id'),
    );
  const unusedVersions = db
    .from('playbook_versions')
    .whereNull('playbook_id')
    .whereNotExists(of('runs', 'version_id', 'playbook_versions'));
  const logged = fromNow(-EVENT_DAYS * DAY);
  return (
    (await removeSome(db, oldRuns, key, 20)) +
    (await removeSome(db, unusedVersions, key, 20)) +
    (await removeSome(db, db.from('deliveries').where('completed_at', '<', logged), key)) +
    (await removeSome(db, db.from('webhook_messages').where('created_at', '<', logged), key))
  );
}

/** A report is too large to go by cascade. */
async function removeCloudScan(db: SystemDb, expired: Query): Promise<number> {
  const ended = expired.whereNotIn('status', ['queued', 'running']).select('team_id', 'id');
  const scan = await db.one<{ team_id: string; id: string }>(ended);
  if (!scan) return 0;
  for (const table of CLOUD_REPORT_TABLES) {
    const rows = db.from(table).where({ team_id: scan.team_id, scan_id: scan.id });
    const count = await removeSome(db, rows, ['position'], 1000);
    if (count > 0) return count;
  }
  return db.change(db.from('cloud_scans').where(scan).delete());
}
