import * as jobs from '../../db/jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { Refusal } from '../../platform/errors.ts';
import type { AnyJobDefinition, JobFailure } from './definition.ts';

export const INTERRUPTED: JobFailure = {
  message: 'Merlon was stopped without warning while the job ran.',
  isFinal: false,
};

export function failureOf(error: unknown, job: jobs.Job): JobFailure {
  if (error instanceof Refusal)
    return { message: error.message, isFinal: error.kind !== 'Unavailable' };
  return { message: `Merlon failed. Its log has the cause, under job ${job.id}.`, isFinal: false };
}

/** Queues another attempt, or ends the job. Does nothing if this attempt no longer holds it. */
export async function recordFailure(
  tx: TeamDb,
  definition: AnyJobDefinition | undefined,
  job: jobs.Job,
  failure: JobFailure,
): Promise<void> {
  if (!failure.isFinal && job.failures + 1 < job.max_attempts) {
    const backOff = Math.min(2 ** job.failures * SECOND, 10 * MINUTE);
    await jobs.retry(tx, job, failure.message, failure === INTERRUPTED ? 0 : backOff);
  } else if (await jobs.fail(tx, job, failure.message)) {
    await definition?.onFailure?.(JSON.parse(job.payload) as never, tx, failure);
  }
}
