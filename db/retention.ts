import { DAY, fromNow, HOUR, now } from '../platform/clock.ts';
import type { Settings } from '../platform/settings.ts';
import { removeTexts } from './data/search-texts.ts';
import type { Query } from './handle.ts';
import type { SystemDb } from './system-db.ts';

const JOB_DAYS = 7;
const EVENT_DAYS = 30;
const CLOUD_REPORT_TABLES = ['cloud_results', 'cloud_resources'];

export type Retention = Pick<
  Settings,
  | 'TOOL_HISTORY_DAYS'
  | 'CSPM_REPORT_RETENTION_DAYS'
  | 'ANALYSIS_RETENTION_HOURS'
  | 'RUN_HISTORY_DAYS'
>;

/** The tables that can be large, children first, with their keys. The rest go by cascade. */
const LARGE_TABLES: [table: string, key: string[], batch?: number][] = [
  ['upload_chunks', ['import_id', 'position'], 4],
  ['staged_occurrences', ['import_id', 'position']],
  ['staged_vulnerabilities', ['import_id', 'position']],
  ['occurrences', ['id']],
  ['scans', ['id']],
  ['software', ['asset_id', 'id']],
  ['services', ['asset_id', 'id']],
  ['vulnerability_history', ['vulnerability_id', 'id']],
  ['vulnerabilities', ['id']],
  ['assets', ['id']],
  ['listings', ['indicator_id', 'source_id', 'added_in']],
  ['source_versions', ['source_id', 'version']],
  ['shared_objects', ['collection', 'indicator_id', 'generation']],
  ['telemetry_events', ['id']],
  ['observations', ['key', 'event_id']],
  ['sightings', ['id']],
  ['tool_executions', ['id'], 50],
  ['analyses', ['id'], 200],
  ['provider_replies', ['id'], 50],
  ...CLOUD_REPORT_TABLES.map((table): [string, string[]] => [table, ['scan_id', 'position']]),
  ['run_steps', ['run_id', 'path'], 200],
  ['runs', ['id'], 200],
  ['deliveries', ['id']],
  ['webhook_messages', ['id']],
  ['alerts', ['id']],
  ['case_entries', ['case_id', 'id']],
  ['events', ['id']],
  ['audit_entries', ['sequence']],
];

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

/** A deleted team is out of everyone's reach at once. Its rows go here, a batch at a time. */
async function removeDeletedTeam(db: SystemDb): Promise<number> {
  const [id] = await db.column(db.from('teams').whereNotNull('deleted_at').limit(1), 'id');
  if (!id) return 0;
  for (const [table, key, batch = 1000] of LARGE_TABLES) {
    const some = db.from(table).select(key).where({ team_id: id }).limit(batch);
    const count = await db.change(
      db.from(table).where({ team_id: id }).whereIn(key, some).delete(),
    );
    if (count > 0) return count;
  }
  const texts = () => db.from('search_texts').where({ team_id: id });
  await removeTexts(db, texts, (rowids) => db.change(texts().whereIn('rowid', rowids).delete()));
  return db.change(db.from('teams').where({ id }).delete());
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
