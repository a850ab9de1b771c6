import * as jobs from '../../db/jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { Refusal, Throttled } from '../../platform/errors.ts';
import { type AnyJobDefinition, type JobFailure, outcomeOf } from './definition.ts';

export const INTERRUPTED: JobFailure = {
  message: 'Merlon was stopped without warning while the job ran.',
  cause: 'outage',
};

// A fault tends to repeat, and the jobs behind this one are waiting.
const ATTEMPTS_WORTH_MAKING = { input: 1, fault: 2, outage: Infinity };

export function failureOf(error: unknown, job: jobs.Job): JobFailure {
  if (error instanceof Throttled) {
    return {
      message: error.message,
      cause: 'outage',
      leastDelayMs: (error.retryAfter ?? 0) * SECOND,
    };
  }
  if (error instanceof Refusal) {
    return { message: error.message, cause: error.kind === 'Unavailable' ? 'outage' : 'input' };
  }
  return { message: `Merlon failed. Its log has the cause, under job ${job.id}.`, cause: 'fault' };
}

/** Queues another attempt, or ends the job. Does nothing if this attempt no longer holds it. */
export async function recordFailure(
  tx: TeamDb,
  definition: AnyJobDefinition | undefined,
  job: jobs.Job,
  failure: JobFailure,
): Promise<void> {
  if (job.failures + 1 < Math.min(job.max_attempts, ATTEMPTS_WORTH_MAKING[failure.cause])) {
    const backOff = Math.max(
      Math.min(2 ** job.failures * SECOND, 10 * MINUTE),
      failure.leastDelayMs ?? 0,
    );
    await jobs.retry(tx, job, failure.message, failure === INTERRUPTED ? 0 : backOff);
  } else if (await jobs.fail(tx, job, failure.message)) {
    const audited = tx.during(outcomeOf(job, 'failed'));
    await definition?.onFailure?.(JSON.parse(job.payload) as never, audited, failure);
  }
}
