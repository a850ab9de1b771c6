import type { Database } from '../../db/database.ts';
import type { JobType } from '../../db/job-types.ts';
import * as jobs from '../../db/jobs.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Metrics } from '../../platform/metrics.ts';

const STATES = ['queued', 'running', 'failed'];

/** These are read from the database, so every process gives the same. */
export function watchQueue(metrics: Metrics, database: Database, types: readonly JobType<never>[]) {
  metrics.watch('merlon_jobs', 'Jobs in the database.', ['state'], async () => {
    const counts = await jobs.countByState(database.system());
    return STATES.map((state) => [
      { state },
      counts.find((each) => each.state === state)?.total ?? 0,
    ]);
  });
  metrics.watch(
    'merlon_job_wait_seconds',
    'How long the oldest job that could run has been due.',
    [],
    async () => [[{}, (await jobs.longestWaitMs(database.system(), types)) / SECOND]],
  );
  metrics.watch('merlon_database_bytes', 'The size of the database.', [], async () => [
    [{}, await database.sizeInBytes()],
  ]);
}
