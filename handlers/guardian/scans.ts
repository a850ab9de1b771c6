import { listSchedules, scanJobs, toScanJob } from '../../db/guardian/scan-jobs.ts';
import type { Calls } from '../../domain/calls.ts';
import { changeSchedule, deleteSchedule, orderScan } from '../../domain/guardian/scan-schedules.ts';
import { cancelScan, deleteScan, requireScanJob } from '../../domain/guardian/scans.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export function scanHandlers(calls: Calls) {
  return {
    async scanAsset({ path, body }, { db, caller }) {
      return {
        status: 202,
        body: toScanJob(await orderScan(db, calls(db), path.id, caller.userId, body)),
      };
    },

    listScanJobs({ query }, { db, url }) {
      return guardianPage(query, url, (filter) => scanJobs.page(db, filter, toScanJob));
    },

    async getScanJob({ path }, { db }) {
      return { status: 200, body: toScanJob(await requireScanJob(db, path.id)) };
    },

    async cancelScanJob({ path }, { db }) {
      return { status: 200, body: toScanJob(await cancelScan(db, path.id)) };
    },

    async deleteScanJob({ path }, { db }) {
      await deleteScan(db, path.id);
      return { status: 204 };
    },

    listScanSchedules({ query }, { db, url }) {
      return guardianPage(query, url, (window) => listSchedules(db, window));
    },

    async updateScanSchedule({ path, body }, { db, caller }) {
      return { status: 200, body: await changeSchedule(db, path.id, caller.userId, body) };
    },

    async deleteScanSchedule({ path }, { db }) {
      await deleteSchedule(db, path.id);
      return { status: 204 };
    },
  } satisfies Partial<Handlers>;
}
