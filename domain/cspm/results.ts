// Reads a report's rows as the API shows them.
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { activeMutes, type MuteRow } from '../../db/cspm/records.ts';
import * as results from '../../db/cspm/results.ts';
import { type CompletedScan, findCoverage } from '../../db/cspm/scans.ts';
import type { PageWindow } from '../../db/handle.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { notFound } from '../../platform/errors.ts';
import { derivedId } from '../../platform/ids.ts';
import { resultCountOf, totalOf } from './arithmetic.ts';
import { aboutCheck, figuresOf, listIn, zoneless } from './view.ts';

type Result = Schemas['CloudResult'];

const ROWS_PER_READ = 1000;

function fingerprintOf(scan: CompletedScan, row: results.ResultRow): string {
  return derivedId(scan.aws_account_id, row.check_id, row.resource_id);
}

export async function readResults(
  db: TeamDb,
  scan: CompletedScan,
  filter: results.Filter,
  window: PageWindow,
) {
  const rows = await results.read(db, scan, filter, window);
  const mutes = rows.some(({ mute_id }) => mute_id) ? await activeMutes(db) : [];
  const byId = new Map<string | null, MuteRow>(mutes.map((mute) => [mute.id, mute]));
  return rows.map((row) => ({
    position: row.position,
    result: show(scan, row, byId.get(row.mute_id)),
  }));
}

/** The whole report, a batch at a time. */
export async function* eachResult(db: TeamDb, scan: CompletedScan): AsyncGenerator<Result[]> {
  const count = resultCountOf(totalOf(figuresOf(scan).checks));
  for (let offset = 0; offset < count; offset += ROWS_PER_READ) {
    const batch = await readResults(db, scan, {}, { offset, limit: ROWS_PER_READ });
    // Its retention may end while it is being read.
    if (batch[0]?.position !== offset) throw notFound('scan');
    yield batch.map(({ result }) => result);
    await yieldToRequests();
  }
}

export async function listResults(
  db: TeamDb,
  scan: CompletedScan,
  { status, check_id, ...window }: Exchanges['listCloudResults']['input']['query'],
) {
  const counts = totalOf(figuresOf(scan).checks.filter(({ id }) => id === (check_id ?? id)));
  const filter = {
    statuses: status && [status],
    checkIds: check_id === undefined ? undefined : [check_id],
  };
  return {
    total: status ? { ...counts, not_implemented: 0 }[status] : resultCountOf(counts),
    results: (await readResults(db, scan, filter, window)).map(({ result }) => result),
  };
}

export async function listResources(db: TeamDb, scan: CompletedScan, window: PageWindow) {
  const rows = await results.readResources(db, scan.id, window);
  const shown = rows.map((row): Schemas['CloudResource'] => ({
    ...pick(row, 'resource_id', 'resource_type', 'resource_name', 'region', 'asset_type'),
    ...pick(row, 'hostname', 'reachability'),
    addresses: listIn(row.addresses),
    is_reachable: row.is_reachable === null ? null : row.is_reachable === 1,
  }));
  return { total: figuresOf(scan).resources, results: shown };
}

export async function coverageOf(db: TeamDb, scan: CompletedScan) {
  const stored = await findCoverage(db, scan.id);
  if (!stored) throw notFound('scan');
  const coverage = JSON.parse(stored) as Schemas['CloudCoverage'];
  return { ...coverage, read_from: zoneless(coverage.read_from) };
}

function show(scan: CompletedScan, row: results.ResultRow, mute: MuteRow | undefined): Result {
  const { severity, remediation, frameworks } = aboutCheck(row.check_id);
  return {
    check_id: row.check_id,
    fingerprint: fingerprintOf(scan, row),
    severity,
    resource_id: row.resource_id,
    resource_type: row.resource_type,
    resource_name: row.resource_name,
    region: row.region,
    status: row.status,
    message: row.message,
    details: JSON.parse(row.details) as Record<string, unknown>,
    remediation,
    compliance_frameworks: frameworks,
    timestamp: zoneless(row.checked_at),
    mute: mute ? { id: mute.id, reason: mute.reason, expires_at: zoneless(mute.expires_at) } : null,
  };
}
