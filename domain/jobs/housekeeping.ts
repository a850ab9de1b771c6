import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../db/database.ts';
import type { JobType } from '../../db/job-types.ts';
import { removeExpired, type Retention } from '../../db/retention/index.ts';
import { allFeeds } from '../../db/retention/records.ts';
import { PLATFORM_TEAM } from '../../db/system-db.ts';
import { DAY, fromNow, MINUTE } from '../../platform/clock.ts';
import { forgetListings } from '../data/sources/forgetting.ts';
import type { JobDefinition } from './definition.ts';
import { setSchedule } from './schedules.ts';

export const HOUSEKEEPING: JobType<null> = {
  name: 'platform.housekeeping',
  timeoutMs: 30 * MINUTE,
  maxAttempts: 1,
  serialKey: () => 'housekeeping',
};

/** Schedules the hourly removal of rows that are past keeping, and returns its job. */
export async function scheduleHousekeeping(database: Database, retention: Retention) {
  const job: JobDefinition<null> = {
    ...HOUSEKEEPING,
    weight: 'light',
    async run(_, { signal }) {
      while ((await removeExpired(database.system(), retention)) > 0)
        await sleep(10, null, { signal });
      if (retention.INDICATOR_HISTORY_DAYS)
        await forgetOldListings(database, retention.INDICATOR_HISTORY_DAYS);
    },
  };
  const plan = { id: job.name, job, payload: null, cron: '17 * * * *' };
  await setSchedule(database.team(PLATFORM_TEAM), plan);
  return job;
}

async function forgetOldListings(database: Database, days: number): Promise<void> {
  const cutoff = fromNow(-days * DAY);
  for (const { team_id, id: source_id } of await allFeeds(database.system())) {
    const db = database.team(team_id);
    await db.transaction((tx) =>
      tx.enqueue(forgetListings, { source_id, cutoff }, { priority: -1 }),
    );
  }
}
