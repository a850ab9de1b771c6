// What is kept for good, unless the operator sets a limit. Each function deletes one short batch.
import { type AuditEntry, TRIMMING } from '../../kernel/audit-chain.ts';
import { actionOf } from '../audit-writer.ts';
import { logIds } from '../identity/audit-entries.ts';
import type { SystemDb } from '../system-db.ts';
import { removeSome } from './batches.ts';

type Link = Pick<AuditEntry, 'sequence' | 'hash' | 'created_at'>;

const KEY = ['team_id', 'id'];
const ENTRIES_PER_TRIM = 5000;

export async function removeHistory(db: SystemDb, cutoff: string): Promise<number> {
  const old = (table: string, column: string) => db.from(table).where(column, '<', cutoff);
  // A later import is judged against the latest scan, and against the latest time that one ended.
  const successor = db
    .from('scans as later')
    .whereRaw('later.team_id = scans.team_id and later.asset_id = scans.asset_id')
    .whereRaw(
      'later.scanner = scans.scanner and later.target = scans.target and later.id > scans.id',
    )
    .whereRaw('later.file_digest <> scans.file_digest')
    .whereRaw('(scans.completed_at is null or later.completed_at >= scans.completed_at)');
  const named = db
    .from('sources')
    .whereRaw('team_id = imports.team_id and last_import_id = imports.id');
  return (
    (await removeSome(db, old('imports', 'completed_at').whereNotExists(named), KEY)) +
    (await removeSome(db, old('scans', 'imported_at').whereExists(successor), KEY)) +
    (await removeSome(db, old('scan_jobs', 'completed_at'), KEY)) +
    (await removeSome(db, old('vulnerability_history', 'created_at'), [
      ...KEY,
      'vulnerability_id',
    ])) +
    (await removeSome(db, old('source_versions', 'published_at'), [
      'team_id',
      'source_id',
      'version',
    ])) +
    (await removeSome(db, old('sightings', 'created_at'), KEY)) +
    (await removeSome(db, old('cloud_mutes', 'expires_at'), KEY))
  );
}

/** A case goes with its alerts. The newest stays, so that its number is not given again. */
export async function removeClosedRecords(db: SystemDb, cutoff: string): Promise<number> {
  const closed = (table: string) =>
    db.from(table).where(`${table}.status`, 'closed').where(`${table}.updated_at`, '<', cutoff);
  const ofCase = 'alerts.team_id = cases.team_id and alerts.case_id = cases.id';
  const newer = db
    .from('cases as newer')
    .whereRaw('newer.team_id = cases.team_id and newer.number > cases.number');
  const oldCases = () => closed('cases').whereExists(newer);
  const oldAlerts = closed('alerts').where(
    (either) => void either.whereNull('case_id').orWhereExists(oldCases().whereRaw(ofCase)),
  );
  const oldTickets = db
    .from('tickets')
    .whereNotNull('completed_at')
    .where('updated_at', '<', cutoff);
  return (
    (await removeSome(db, oldAlerts, KEY)) +
    (await removeSome(db, oldCases().whereNotExists(db.from('alerts').whereRaw(ofCase)), KEY, 20)) +
    (await removeSome(db, oldTickets, KEY))
  );
}

export async function trimAuditLogs(db: SystemDb, cutoff: string): Promise<number> {
  let removed = 0;
  for (const teamId of await logIds(db)) removed += await trimLog(db, teamId, cutoff);
  return removed;
}

/** The trimming is itself an entry, which says where the chain now starts. It needs an entry to follow. */
async function trimLog(db: SystemDb, team_id: string, cutoff: string): Promise<number> {
  const log = (from: SystemDb) => from.from('audit_entries').where({ team_id });
  const first = log(db).select('sequence', 'hash', 'created_at').orderBy('sequence');
  if (((await db.one<Link>(first.clone()))?.created_at ?? cutoff) >= cutoff) return 0;
  const links = await db.all<Link>(first.limit(ENTRIES_PER_TRIM + 1));
  const kept = links.findIndex(({ created_at }) => created_at >= cutoff);
  const last = links.slice(0, kept).at(-1);
  if (!last) return 0;
  const details = { through: last.sequence, hash: last.hash };
  return db.during({ ...actionOf('platform', TRIMMING), details }).transaction((tx) => {
    tx.audit(team_id);
    return tx.change(log(tx).where('sequence', '<=', last.sequence).delete());
  });
}

/** Of all teams, and the public ones. MISP and TAXII send an entry once, so its age says nothing there. */
export function allFeeds(db: SystemDb) {
  const feeds = db.from('sources').whereIn('kind', ['upload', 'url']).whereNull('deleted_at');
  return db.all<{ team_id: string; id: string }>(feeds.select(KEY));
}
