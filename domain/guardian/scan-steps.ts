// A scan is a chain of jobs, one for each step, so that waiting for a scanner holds no worker.
import { Readable } from 'node:stream';
import { inUse, type ScannerRow, scanners } from '../../db/connections.ts';
import { type ScanJobRow, scanJobs, unfinished } from '../../db/guardian/scan-jobs.ts';
import * as scans from '../../db/guardian/scans.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { DAY, fromNow, MINUTE } from '../../platform/clock.ts';
import { conflict, invalid } from '../../platform/errors.ts';
import type { ImportEvent } from '../../platform/events.ts';
import { OutsideError } from '../../plugins/outside.ts';
import type { Step } from '../../plugins/scanners/scanner.ts';
import type { Calls } from '../calls.ts';
import type { ImportQueue } from '../imports/import-queue.ts';
import type { JobContext, JobDefinition } from '../jobs/definition.ts';
import { requireAsset } from './assets.ts';
import { type Connections, outcomeOf, rethrowForJob } from '../connections.ts';
import type { ReportOptions, ReportResult } from './report-importer.ts';
import { chooseTarget, outsideScope, vetLocalTarget } from './scan-targets.ts';
import {
  driverOf,
  endScan,
  requireScanner,
  requireUsable,
  SCAN_STEP,
  targetOf,
  type Turn,
} from './scans.ts';

export interface ScanParts {
  connections: Connections;
  calls: Calls;
  imports: ImportQueue<ReportResult, ReportOptions>;
  offline: boolean;
}

const LONGEST_SCAN = DAY;
const LONGEST_PAUSE = MINUTE;

export function scanStepJob(parts: ScanParts): JobDefinition<Turn> {
  return {
    ...SCAN_STEP,
    weight: 'light',
    async run(turn, context) {
      const scan = await scanJobs.find(context.db, turn.id);
      if (scan?.turn !== turn.turn || scan.import_id) return;
      if (scan.status === 'queued' || scan.status === 'running')
        await advance(parts, scan, turn, context);
      else await stopRemote(parts, scan, context);
    },
    async onFailure(turn, tx, { message }) {
      const scan = await scanJobs.find(tx, turn.id);
      if (!scan) return;
      const hadEnded = scan.status !== 'queued' && scan.status !== 'running';
      await endScan(tx, scan, message);
      // One more turn tells the scanner to stop. If that was this turn, there is no more to try.
      if (scan.state === null) return;
      if (hadEnded) await scanJobs.update(tx, { id: scan.id }, { state: null });
      else await tx.enqueue(SCAN_STEP, { ...turn, turn: scan.turn });
    },
  };
}

/** A scan is complete only once its import has shown that the asset was really scanned. */
export function scanImportedJob({ imports }: ScanParts): JobDefinition<ImportEvent> {
  return {
    name: 'guardian.scan-imported',
    weight: 'light',
    timeoutMs: MINUTE,
    maxAttempts: 100,
    subscribesTo: ['guardian.import.completed', 'guardian.import.failed'],
    async run({ import_id, subject: target }, { db, finish }) {
      const [scan] = await scanJobs.all(db, { import_id });
      if (!scan) return;
      const { error, file_digest, warnings } = await imports.get(db, import_id);
      const statuses = await scans.statusesOf(db, { asset_id: scan.asset_id, target, file_digest });
      const isWhole = statuses.includes('completed') && !statuses.includes('failed');
      const gap = `The report does not show a whole scan of ${scan.host ?? 'the asset'}, so nothing was closed.`;
      await finish((tx) =>
        endScan(tx, scan, error ?? (isWhole ? null : [gap, ...warnings.slice(0, 2)].join(' '))),
      );
    },
  };
}

async function advance(
  parts: ScanParts,
  scan: ScanJobRow,
  turn: Turn,
  context: JobContext,
): Promise<void> {
  const { db, signal, step } = context;
  const { id } = scan;
  if (scan.started_at < fromNow(-LONGEST_SCAN)) throw invalid('The scan did not end within a day.');
  const scanner = await requireScanner(db, scan.scanner_id);
  const driver = requireUsable(scanner);
  const client = parts.calls(db);
  const { host, url } = await chooseTarget(client, await requireAsset(db, scan.asset_id), scanner);
  if (scan.state !== null && host !== scan.host)
    throw outsideScope(`${scan.host ?? ''}, as the asset's address,`);
  const address = driver.isLocal ? await vetLocalTarget(client, host, parts.offline) : host;
  if (
    scan.status === 'queued' &&
    !(await step((tx) => scanJobs.update(tx, unfinished({ id }), { status: 'running', host })))
  )
    return;

  const order = { id, host: address, url, profile: scan.scan_profile };
  const next = await driver
    .advance(parts.connections.connect(db, scanner, signal), order, stateOf(scan))
    .catch(async (error: unknown) => {
      if (error instanceof OutsideError)
        await step((tx) => scanners.update(tx, inUse(scanner.id), outcomeOf(error.message)));
      return rethrowForJob(error);
    });
  if ('report' in next)
    await submitReport(parts, scan, scanner, [host, address, new URL(url).origin], next, db);
  else await step((tx) => queueNextStep(tx, scan, turn, next));
}

/** Even for a scan that was cancelled meanwhile, whose next step is then to stop it. */
async function queueNextStep(
  tx: TeamDb,
  scan: ScanJobRow,
  { id, turn, isLocal }: Turn,
  next: Extract<Step<unknown>, { state: unknown }>,
) {
  const options = { userId: scan.user_id, delayMs: Math.min(next.waitMs, LONGEST_PAUSE) };
  const job_id = await tx.enqueue(SCAN_STEP, { id, turn: turn + 1, isLocal }, options);
  const progress = next.percent === undefined ? undefined : Math.round(next.percent);
  await scanJobs.update(
    tx,
    { id, turn },
    { turn: turn + 1, job_id, state: JSON.stringify(next.state), progress },
  );
}

async function submitReport(
  { imports }: ScanParts,
  { id, asset_id: assetId, scan_profile, user_id: userId, started_at: startedAt }: ScanJobRow,
  scanner: ScannerRow,
  names: string[],
  { report, format }: Extract<Step<unknown>, { report: Buffer }>,
  db: TeamDb,
): Promise<void> {
  await imports.submit(db, {
    subject: targetOf(scanner, scan_profile),
    format,
    file: Readable.from([report]),
    userId,
    options: { scanned: { assetId, names, startedAt } },
    async alongside(tx, import_id) {
      const hasWon = await scanJobs.update(tx, unfinished({ id, import_id: null }), {
        import_id,
        state: null,
      });
      if (!hasWon) throw conflict('The scan was cancelled.');
    },
  });
}

async function stopRemote(
  { connections }: ScanParts,
  scan: ScanJobRow,
  { db, signal, step }: JobContext,
) {
  const scanner = await scanners.find(db, scan.scanner_id);
  if (scanner && scan.state !== null) {
    await driverOf(scanner)
      ?.cancel?.(connections.connect(db, scanner, signal), stateOf(scan))
      .catch(rethrowForJob);
  }
  await step((tx) => scanJobs.update(tx, { id: scan.id }, { state: null }));
}

function stateOf({ state }: ScanJobRow): unknown {
  return state === null ? undefined : JSON.parse(state);
}
