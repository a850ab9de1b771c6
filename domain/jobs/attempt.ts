import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../db/database.ts';
import { causeOf } from '../../db/job-types.ts';
import * as jobs from '../../db/jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { conflict } from '../../platform/errors.ts';
import { type AnyJobDefinition, type JobContext, outcomeOf } from './definition.ts';

export interface Attempt {
  job: jobs.Job;
  leaseMs: number;
}

// SQLite has one writer, and the others ask for their turn every 2 ms.
const PAUSE_BETWEEN_STEPS_MS = 3;

/** Runs a claimed job to completion, in whichever process calls it. */
export async function runAttempt(
  database: Database,
  definition: AnyJobDefinition,
  { job, leaseMs }: Attempt,
  signal: AbortSignal,
): Promise<void> {
  const progress = { hasFinished: false };
  const handle = () =>
    database.team(job.team_id, undefined, causeOf(job)?.actor.request_id ?? undefined);

  // The job's row is updated first, which also locks it against a second claim until the commit.
  const whileHeld = <T>(hold: (tx: TeamDb) => Promise<boolean>, work: (tx: TeamDb) => Promise<T>) =>
    handle().transaction(async (tx) => {
      signal.throwIfAborted();
      if (!(await hold(tx))) throw conflict('The job was cancelled, or another attempt has it.');
      return work(tx);
    });

  const context: JobContext = {
    db: handle(),
    signal,
    async step(work) {
      const result = await whileHeld((tx) => jobs.renew(tx, job, leaseMs), work);
      await sleep(PAUSE_BETWEEN_STEPS_MS);
      return result;
    },
    checkpoint: (work) => whileHeld((tx) => jobs.noteProgress(tx, job, leaseMs), work),
    async postpone(work) {
      await context.checkpoint(async (tx) => jobs.postpone(tx, job, await work(tx)));
      progress.hasFinished = true;
    },
    async finish(work) {
      await whileHeld(
        (tx) => jobs.complete(tx, job),
        (tx) => work(tx.during(outcomeOf(job, 'completed'))),
      );
      progress.hasFinished = true;
    },
  };

  await definition.run(JSON.parse(job.payload) as never, context);
  if (!progress.hasFinished) await context.finish(() => Promise.resolve());
}
