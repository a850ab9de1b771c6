import type { Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import type { PageWindow, Query } from '../handle.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

export type ScanJobRow = Schemas['ScanJob'] & {
  user_id: string;
  /** Rises with each step, so that a step that is repeated cannot fork the scan. */
  turn: number;
  /** The queued job that takes the present step. */
  job_id: string | null;
  /** The driver's own, as JSON. */
  state: string | null;
};

export type ScheduleRow = Omit<Schemas['ScanSchedule'], 'next_run_at'> & { user_id: string };

export const scanJobs = recordsOf<ScanJobRow>('scan_jobs');
export const scanSchedules = recordsOf<ScheduleRow>('scan_schedules');

const SCHEDULE_COLUMNS = [
  's.id',
  'asset_id',
  'scanner_id',
  'scan_profile',
  'schedule',
  'next_run_at',
  'created_at',
];

export function unfinished(where: Partial<ScanJobRow>) {
  return (rows: Query) => rows.where(where).whereIn('status', ['queued', 'running']);
}

export async function anyUnfinished(db: TeamDb, where: Partial<ScanJobRow>): Promise<boolean> {
  return (await db.count(unfinished(where)(db.from('scan_jobs')))) > 0;
}

export function lastCompleted(db: TeamDb, where: Pick<ScanJobRow, 'scanner_id' | 'scan_profile'>) {
  return db.one<ScanJobRow>(
    db
      .from('scan_jobs')
      .where({ ...where, status: 'completed' })
      .orderBy('id', 'desc'),
  );
}

export function toScanJob(row: ScanJobRow): Schemas['ScanJob'] {
  return {
    ...pick(row, 'id', 'asset_id', 'scanner_id', 'schedule_id', 'scan_profile', 'host'),
    ...pick(row, 'status', 'progress', 'import_id', 'error'),
    ...pick(row, 'estimated_duration_minutes', 'started_at', 'completed_at'),
  };
}

export async function listSchedules(db: TeamDb, window: PageWindow) {
  const query = timedSchedules(db).select(SCHEDULE_COLUMNS).orderBy('s.id', 'desc');
  const { total, rows } = await db.page<Schemas['ScanSchedule']>(query, window);
  return { total, results: rows };
}

export function findSchedule(db: TeamDb, id: string): Promise<Schemas['ScanSchedule'] | undefined> {
  return db.one(timedSchedules(db).select(SCHEDULE_COLUMNS).where('s.id', id));
}

/** An asset carries the next turn of its schedules, so that reading it needs no join. */
export async function refreshNextScan(tx: TeamDb, assetId: string): Promise<void> {
  const soonest = timedSchedules(tx).where({ asset_id: assetId }).min('next_run_at');
  await tx.update('assets', { id: assetId }, { next_scan: soonest });
}

function timedSchedules(db: TeamDb): Query {
  return db.from('scan_schedules', 's').join(db.table('schedules'), 'schedules.id', 's.id');
}
