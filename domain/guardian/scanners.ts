import { inUse, type ScannerRow, scanners, toScanner } from '../../db/connections.ts';
import { anyUnfinished, scanJobs, scanSchedules } from '../../db/guardian/scan-jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { conflict, invalidFields, notFound } from '../../platform/errors.ts';
import { scannerDrivers } from '../../plugins/scanners/index.ts';
import type { ScannerDriver } from '../../plugins/scanners/scanner.ts';
import { type Connections, outcomeOf, tryOut } from '../connections.ts';
import { removeSchedule } from './scan-schedules.ts';
import { driverOf, lockScans, NOT_YET_STOPPED, requireScanner } from './scans.ts';

export class Scanners {
  constructor(private readonly connections: Connections) {}

  async create(db: TeamDb, given: Schemas['NewScanner']): Promise<Schemas['Scanner']> {
    const { scanner_type, vendor, description = null } = given;
    const driver = scannerDrivers.find(({ answersTo }) => answersTo.test(vendor));
    requireAccess(driver, { api_url: '', api_key: '', ...given });
    const row: ScannerRow = {
      ...this.connections.newRow(db, withCredentials(given), kindOf(driver)),
      scanner_type,
      vendor,
      description,
      driver: driver?.name ?? null,
      last_error: driver ? null : unsupported(vendor),
      version: null,
      last_scan: null,
      total_scans: 0,
      license_status: null,
      license_expires: null,
    };
    await scanners.create(db, row);
    return toScanner(row);
  }

  update(db: TeamDb, id: string, given: Schemas['ScannerChanges']): Promise<Schemas['Scanner']> {
    const { scanner_type, description } = given;
    return db.transaction(async (tx) => {
      const row = await requireScanner(tx, id);
      requireAccess(driverOf(row), given);
      const changes = this.connections.changesTo(
        tx,
        row,
        withCredentials(given),
        kindOf(driverOf(row)),
      );
      await scanners.update(tx, { id }, { ...changes, scanner_type, description });
      return toScanner(await requireScanner(tx, id));
    });
  }

  remove(db: TeamDb, id: string): Promise<void> {
    return db.transaction(async (tx) => {
      await lockScans(tx);
      if (await anyUnfinished(tx, { scanner_id: id }))
        throw conflict('It has a scan under way. Cancel that first.');
      const scans = await scanJobs.all(tx, { scanner_id: id });
      if (scans.some(({ state }) => state !== null)) throw conflict(NOT_YET_STOPPED);
      for (const schedule of await scanSchedules.all(tx, { scanner_id: id }))
        await removeSchedule(tx, schedule);
      if (!(await scanners.remove(tx, id))) throw notFound('scanner');
    });
  }

  async test(db: TeamDb, id: string): Promise<Schemas['ScannerTest']> {
    const row = await requireScanner(db, id);
    const driver = driverOf(row);
    const result = driver
      ? await tryOut((signal) => driver.test(this.connections.connect(db, row, signal)))
      : unsupported(row.vendor);
    const [error, facts] = typeof result === 'string' ? [result, undefined] : [null, result];
    const learnt = {
      version: facts?.version,
      license_status: facts?.licenseStatus,
      license_expires: facts?.licenseExpires,
    };
    await scanners.update(db, inUse(id), { ...outcomeOf(error), ...learnt });
    return {
      scanner_id: id,
      status: facts ? 'connected' : 'error',
      version: facts?.version ?? null,
      message: facts?.message ?? error ?? '',
      test_time: now(),
    };
  }
}

function withCredentials<Given extends { api_key?: string }>(given: Given) {
  return {
    ...given,
    credentials: given.api_key === undefined ? undefined : { api_key: given.api_key },
  };
}

function kindOf(driver: ScannerDriver | undefined) {
  return { isSupported: driver !== undefined, isUrlSecret: false };
}

function requireAccess(driver: ScannerDriver | undefined, given: Schemas['ScannerChanges']): void {
  const blank = (['api_url', 'api_key'] as const).filter((name) => given[name]?.trim() === '');
  if (driver?.isLocal === true || blank.length === 0) return;
  throw invalidFields(
    blank.map((name) => ({ type: 'required', loc: ['body', name], msg: 'is required' })),
  );
}

function unsupported(vendor: string): string {
  const known = scannerDrivers.map(({ name }) => name).join(', ');
  return `Merlon cannot run ${vendor}, only ${known}. Import its reports instead.`;
}
