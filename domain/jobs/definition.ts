import { type Action, actionOf } from '../../db/audit-writer.ts';
import { causeOf, type JobRow, type JobType } from '../../db/job-types.ts';
import type { TeamDb } from '../../db/team-db.ts';

/** An attempt can be cut short and made again, so `run` must cope with what an earlier one left. */
export interface JobDefinition<Payload> extends JobType<Payload> {
  /** Each weight has its own places in the worker. Heavy jobs run in a process of their own. */
  weight:
    | 'light'
    | 'heavy'
    | 'cloud'
    | 'analysis'
    | 'download'
    | 'tool'
    | 'scan'
    | 'playbook'
    | 'delivery';
  /** A refusal fails the job at once. Any other error is retried; a fault, only once. */
  run(payload: Payload, context: JobContext): Promise<void>;
  /** Runs in the transaction that marks the job as failed for good. */
  onFailure?(payload: Payload, tx: TeamDb, failure: JobFailure): Promise<void>;
}

export type AnyJobDefinition = JobDefinition<never>;

export interface JobContext {
  /** For reading. Write through `step` and `finish`. */
  db: TeamDb;
  signal: AbortSignal;
  /** One short transaction of preparing or tidying. It commits only while this attempt holds the job. */
  step: <T>(work: (tx: TeamDb) => Promise<T>) => Promise<T>;
  /** A step with no pause after it, for a job that may live through any number of restarts. */
  checkpoint: <T>(work: (tx: TeamDb) => Promise<T>) => Promise<T>;
  /** Ends the attempt with a step. The job is queued again, for the time that the step gives. */
  postpone: (work: (tx: TeamDb) => Promise<string>) => Promise<void>;
  /** The last step, whose changes are audited. The job completes in the same transaction. */
  finish: (work: (tx: TeamDb) => Promise<void>) => Promise<void>;
}

export interface JobFailure {
  /** Fit to show to the user. */
  message: string;
  /** The job's input was refused, Merlon has a fault, or something outside the job gave way. */
  cause: 'input' | 'fault' | 'outage';
  /** How long an outside service asked to be left alone. */
  leastDelayMs?: number;
}

/** Repeats a step until it finds nothing left to change. */
export async function untilDone({ step }: JobContext, batch: (tx: TeamDb) => Promise<number>) {
  while ((await step(batch)) > 0);
}

/** What the changes that end a job are recorded as. A job's name starts with its service. */
export function outcomeOf(job: JobRow, outcome: 'completed' | 'failed'): Action {
  const service = job.name.replace(/\..*/, '');
  return { ...actionOf(service, job.name), ...causeOf(job), details: { outcome } };
}
