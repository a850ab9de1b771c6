import {
  findSchedule,
  refreshNextScan,
  type ScheduleRow,
  scanSchedules,
} from '../../db/guardian/scan-jobs.ts';
import * as schedules from '../../db/schedules.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { MINUTE, now } from '../../platform/clock.ts';
import { conflict, notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { setSchedule } from '../jobs/schedules.ts';
import { requireAsset } from './assets.ts';
import { chooseTarget } from './scan-targets.ts';
import { lockScans, queueScan, requireScanner, requireUsable } from './scans.ts';

/** It only queues the scan. Whatever stands in that one's way shows there, as its failure. */
export const scheduledScan: JobDefinition<{ id: string }> = {
  name: 'guardian.scheduled-scan',
  weight: 'light',
  timeoutMs: MINUTE,
  maxAttempts: 10,
  run: ({ id }, { finish }) =>
    finish(async (tx) => {
      await lockScans(tx);
      const schedule = await scanSchedules.find(tx, id);
      if (!schedule) {
        await schedules.remove(tx, id); // its asset was deleted
        return;
      }
      const { asset_id, scanner_id, scan_profile, user_id } = schedule;
      await queueScan(tx, { asset_id, scanner_id, scan_profile, user_id, schedule_id: id }, null);
      await refreshNextScan(tx, asset_id);
    }),
};

/** Scans now, and if asked again at this time. Asking twice for one asset, scanner and profile keeps one schedule. */
export async function orderScan(
  db: TeamDb,
  client: Client,
  asset_id: string,
  user_id: string,
  request: Schemas['ScanRequest'],
) {
  const { scanner_id, scan_profile = 'full', schedule = 'immediate' } = request;
  const [asset, scanner] = [await requireAsset(db, asset_id), await requireScanner(db, scanner_id)];
  requireUsable(scanner);
  const { host } = await chooseTarget(client, asset, scanner);
  return db.transaction(async (tx) => {
    await lockScans(tx);
    const order = { asset_id, scanner_id, scan_profile, user_id };
    const [same] = await scanSchedules.all(tx, { asset_id, scanner_id, scan_profile });
    const id = same?.id ?? newId();
    const scan = await queueScan(
      tx,
      { ...order, schedule_id: schedule === 'immediate' ? null : id },
      host,
    );
    if (!scan) throw conflict('This scanner is scanning the asset already.');
    if (schedule !== 'immediate')
      await saveSchedule(tx, { ...order, id, schedule, created_at: now() });
    return scan;
  });
}

export function changeSchedule(
  db: TeamDb,
  id: string,
  user_id: string,
  changes: Schemas['ScheduleChanges'],
) {
  return db.transaction(async (tx): Promise<Schemas['ScanSchedule']> => {
    const { asset_id, scanner_id, scan_profile, schedule, created_at } = await holdSchedule(tx, id);
    await saveSchedule(tx, {
      id,
      asset_id,
      scanner_id,
      scan_profile,
      schedule,
      created_at,
      ...changes,
      user_id,
    });
    return (await findSchedule(tx, id)) as Schemas['ScanSchedule'];
  });
}

export function deleteSchedule(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => removeSchedule(tx, await holdSchedule(tx, id)));
}

export async function removeSchedule(tx: TeamDb, { id, asset_id }: ScheduleRow): Promise<void> {
  await scanSchedules.remove(tx, id);
  await schedules.remove(tx, id);
  await refreshNextScan(tx, asset_id);
}

async function holdSchedule(tx: TeamDb, id: string): Promise<ScheduleRow> {
  await lockScans(tx);
  const row = await scanSchedules.find(tx, id);
  if (!row) throw notFound('scan schedule');
  return row;
}

async function saveSchedule(tx: TeamDb, row: ScheduleRow): Promise<void> {
  const { id } = row;
  await requireAsset(tx, row.asset_id);
  await scanSchedules.remove(tx, id);
  await scanSchedules.create(tx, row);
  const time = new Date(row.created_at);
  const cron = `${time.getUTCMinutes()} ${time.getUTCHours()} * * ${row.schedule === 'weekly' ? time.getUTCDay() : '*'}`;
  await setSchedule(tx, { id, job: scheduledScan, payload: { id }, cron });
  await refreshNextScan(tx, row.asset_id);
}
