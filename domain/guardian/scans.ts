// Starting and ending scan jobs. scan-steps.ts takes them from the one to the other.
import * as assets from '../../db/guardian/assets.ts';
import { inUse, type ScannerRow, scanners } from '../../db/connections.ts';
import {
  anyUnfinished,
  lastCompleted,
  type ScanJobRow,
  scanJobs,
  unfinished,
} from '../../db/guardian/scan-jobs.ts';
import type { JobType } from '../../db/job-types.ts';
import * as jobs from '../../db/jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { HOUR, MINUTE, now } from '../../platform/clock.ts';
import { conflict, notFound } from '../../platform/errors.ts';
import { derivedId, newId } from '../../platform/ids.ts';
import { scannerDrivers } from '../../plugins/scanners/index.ts';
import type { ScannerDriver } from '../../plugins/scanners/scanner.ts';
import { outcomeOf } from '../connections.ts';
import { notify } from './notices.ts';

export type ScanOrder = Pick<
  ScanJobRow,
  'asset_id' | 'scanner_id' | 'scan_profile' | 'schedule_id' | 'user_id'
>;

export interface Turn {
  id: string;
  turn: number;
  /** A local scanner holds a worker's place while it runs, so a team runs one at a time. */
  isLocal: boolean;
}

export const SCAN_STEP: JobType<Turn> = {
  name: 'guardian.scan',
  timeoutMs: 6 * HOUR,
  maxAttempts: 10, // about nine minutes of trying, for each step
  serialKey: ({ id, isLocal }) => (isLocal ? 'local-scans' : `scan:${id}`),
};

export const NOT_YET_STOPPED = 'The scanner has yet to be told to stop. Try again shortly.';

const USUAL_MINUTES = { quick: 10, 'vulnerability-only': 30, full: 60 };

export function driverOf({ driver }: ScannerRow): ScannerDriver | undefined {
  return scannerDrivers.find(({ name }) => name === driver);
}

/** Scans that look for less must not close what others found, so each kind has a target of its own. */
export function targetOf({ id, driver, config }: ScannerRow, profile: string): string {
  const { scan_id, scan_ids } = JSON.parse(config) as {
    scan_id?: string;
    scan_ids?: Record<string, string> | null;
  };
  const settings = JSON.stringify(scan_ids?.[profile] ?? scan_id ?? '').replaceAll('"', '');
  return `${driver ?? ''}-${profile}-${derivedId(id, settings).slice(0, 8)}`;
}

export function lockScans(tx: TeamDb): Promise<void> {
  return tx.lock('scans');
}

export async function requireScanner(db: TeamDb, id: string): Promise<ScannerRow> {
  const row = await scanners.find(db, id);
  if (!row) throw notFound('scanner');
  return row;
}

export async function requireScanJob(db: TeamDb, id: string): Promise<ScanJobRow> {
  const row = await scanJobs.find(db, id);
  if (!row) throw notFound('scan job');
  return row;
}

export function requireUsable(scanner: ScannerRow): ScannerDriver {
  const driver = driverOf(scanner);
  if (driver && scanner.status !== 'inactive') return driver;
  throw conflict(scanner.last_error ?? `The scanner ${scanner.name} is turned off.`);
}

/** Nothing, if that scanner is scanning that asset already. */
export async function queueScan(tx: TeamDb, order: ScanOrder, host: string | null) {
  const { asset_id, scanner_id, scan_profile } = order;
  await lockScans(tx);
  const isLocal = driverOf(await requireScanner(tx, scanner_id))?.isLocal === true;
  if (await anyUnfinished(tx, { asset_id, scanner_id })) return undefined;
  const last = await lastCompleted(tx, { scanner_id, scan_profile });
  const took = last?.completed_at && Date.parse(last.completed_at) - Date.parse(last.started_at);
  const row: ScanJobRow = {
    ...order,
    id: newId(),
    status: 'queued',
    host,
    turn: 0,
    estimated_duration_minutes: took ? Math.ceil(took / MINUTE) : USUAL_MINUTES[scan_profile],
    started_at: now(),
    ...{
      job_id: null,
      state: null,
      progress: null,
      import_id: null,
      error: null,
      completed_at: null,
    },
  };
  await scanJobs.create(tx, row);
  const job_id = await tx.enqueue(
    SCAN_STEP,
    { id: row.id, turn: 0, isLocal },
    { userId: order.user_id },
  );
  await scanJobs.update(tx, { id: row.id }, { job_id });
  return row;
}

/** A remote scan is stopped by its next step, which alone knows how far it has come. */
export function cancelScan(db: TeamDb, id: string): Promise<ScanJobRow> {
  return db.transaction(async (tx) => {
    const hasWon = await scanJobs.update(tx, unfinished({ id, import_id: null }), {
      status: 'cancelled',
      completed_at: now(),
    });
    const scan = await requireScanJob(tx, id);
    if (!hasWon) return scan;
    const isLocal = driverOf(await requireScanner(tx, scan.scanner_id))?.isLocal;
    if (isLocal && scan.job_id) await jobs.cancel(tx, scan.job_id);
    await tx.emit('guardian.scan.ended', { scan_job_id: id, status: 'cancelled' });
    return scan;
  });
}

export function deleteScan(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const { status, state } = await requireScanJob(tx, id);
    if (status === 'queued' || status === 'running')
      throw conflict('It has not ended. Cancel it first.');
    if (state !== null) throw conflict(NOT_YET_STOPPED);
    await scanJobs.remove(tx, id);
  });
}

/** Does nothing to a scan that has ended already. */
export async function endScan(tx: TeamDb, scan: ScanJobRow, error: string | null): Promise<void> {
  const { id, asset_id, scanner_id, host } = scan;
  const status = error === null ? 'completed' : 'failed';
  const changes = {
    status,
    error,
    completed_at: now(),
    progress: error === null ? 100 : undefined,
  } as const;
  if (!(await scanJobs.update(tx, unfinished({ id }), changes))) return;
  await tx.emit('guardian.scan.ended', { scan_job_id: id, status });
  if (error === null) {
    await scanners.update(tx, inUse(scanner_id), { ...outcomeOf(null), last_scan: now() });
    await scanners.increment(tx, scanner_id, 'total_scans');
    return;
  }
  await assets.noteFailedScan(tx, asset_id);
  const data = { scan_job_id: id, asset_id, scanner_id };
  await notify(tx, {
    event: 'guardian.scan.failed',
    title: `The scan of ${host ?? 'an asset'} failed`,
    text: error,
    data,
  });
}
