import { once } from 'node:events';
import type { Database } from '../../db/database.ts';
import { causeOf } from '../../db/job-types.ts';
import * as jobs from '../../db/jobs.ts';
import { DAY, fromNow, now, SECOND } from '../../platform/clock.ts';
import { Refusal, unavailable } from '../../platform/errors.ts';
import type { Log } from '../../platform/log.ts';
import { type Attempt, runAttempt } from './attempt.ts';
import type { AnyJobDefinition } from './definition.ts';
import { failureOf, INTERRUPTED, recordFailure } from './failures.ts';
import { fireDueSchedules } from './schedules.ts';

export interface WorkerOptions {
  database: Database;
  definitions: readonly AnyJobDefinition[];
  log: Log;
  runHeavy(attempt: Attempt, signal: AbortSignal): Promise<void>;
  /** Rejects if the user, or the key that they used, has lost access to the team. */
  checkRequester(teamId: string, userId: string, keyPrefix: string | null): Promise<unknown>;
  onAttemptEnd?: (name: string, outcome: 'completed' | 'failed', ms: number) => void;
  leaseMs?: number;
  pollMs?: number;
}

interface Running {
  definition: AnyJobDefinition;
  abort: AbortController;
  ended: Promise<void>;
}

const PLACES = {
  light: 8,
  heavy: 2,
  cloud: 4,
  analysis: Infinity, // they have a limit that all processes share
  download: 4,
  tool: 4,
  scan: 4,
  playbook: 16,
  delivery: 8,
};
const LONGEST_SILENCE = 30 * SECOND;
const STOPPING = new Error('The worker is stopping.');

/** Claims jobs and sees each to an end. A commit wakes it at once; it also polls. */
export class Worker {
  readonly #options: Required<WorkerOptions>;
  readonly #running = new Map<jobs.Job, Running>();
  #isStopping = false;
  #hasNews = false;
  #lastLook = Date.now();
  #endRest?: () => void;
  #loop: Promise<void> = Promise.resolve();

  constructor(options: WorkerOptions) {
    this.#options = {
      leaseMs: 15 * SECOND,
      pollMs: SECOND,
      onAttemptEnd: () => undefined,
      ...options,
    };
  }

  async start(): Promise<void> {
    const { database } = this.#options;
    // With no other process on this database, whatever is marked as running has been cut off.
    if (!database.isShared) await this.#recoverLapsed(fromNow(DAY));
    database.on('jobs', this.wake);
    this.#loop = this.#work();
  }

  get isTakingJobs(): boolean {
    return !this.#isStopping && Date.now() - this.#lastLook < LONGEST_SILENCE;
  }

  /** Running jobs get `graceMs` to end. The rest go back to the queue. */
  async stop(graceMs: number): Promise<void> {
    this.#isStopping = true;
    this.#options.database.off('jobs', this.wake);
    this.wake();
    await this.#loop;
    const running = [...this.#running.values()];
    const timer = setTimeout(() => running.forEach(({ abort }) => abort.abort(STOPPING)), graceMs);
    await Promise.all(running.map(({ ended }) => ended));
    clearTimeout(timer);
  }

  readonly wake = (): void => {
    this.#hasNews = true;
    this.#endRest?.();
  };

  async #work(): Promise<void> {
    const { database, definitions, log, pollMs } = this.#options;
    while (!this.#isStopping) {
      this.#hasNews = false;
      let restMs = pollMs;
      try {
        const start = now();
        await this.#recoverLapsed(start);
        await fireDueSchedules(database, definitions);
        while (await this.#claimOne());
        this.#lastLook = Date.now();
        const due = await jobs.nextDueAfter(database.system(), start);
        if (due) restMs = Math.min(pollMs, Math.max(Date.parse(due) - Date.now(), 0));
      } catch (error) {
        log.error({ error }, 'the job queue cannot be read');
      }
      await this.#rest(restMs);
    }
  }

  async #rest(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#endRest = resolve;
      timer = setTimeout(resolve, this.#hasNews ? 0 : milliseconds);
    });
    clearTimeout(timer);
  }

  async #recoverLapsed(at: string): Promise<void> {
    const { database } = this.#options;
    const own = new Set([...this.#running.keys()].map(({ id }) => id));
    for (const job of await jobs.withLapsedLease(database.system(), at)) {
      if (own.has(job.id)) continue;
      await database.team(job.team_id).transaction(async (tx) => {
        if (!(await jobs.isStillLapsed(tx, job, at))) return;
        await recordFailure(tx, this.#definitionOf(job), job, INTERRUPTED);
      });
    }
  }

  async #claimOne(): Promise<boolean> {
    const { database, definitions, leaseMs } = this.#options;
    const busy = [...this.#running.values()].map(({ definition }) => definition.weight);
    const kinds = definitions.filter(
      ({ weight }) => busy.filter((each) => each === weight).length < PLACES[weight],
    );
    if (this.#isStopping || kinds.length === 0) return false;
    const job = await jobs.claim(database.system(), kinds, leaseMs);
    const definition = job && this.#definitionOf(job);
    if (!job || !definition) return false;

    const abort = new AbortController();
    const ended = this.#supervise(job, definition, abort).finally(() => {
      this.#running.delete(job);
      this.wake();
    });
    this.#running.set(job, { definition, abort, ended });
    return true;
  }

  async #supervise(job: jobs.Job, definition: AnyJobDefinition, abort: AbortController) {
    const { name, id: job_id, team_id } = job;
    const [request_id, startedAt] = [
      causeOf(job)?.actor.request_id ?? undefined,
      performance.now(),
    ];
    const log = this.#options.log.child({ job: name, job_id, team_id, request_id });
    const noteEnd = (outcome: 'completed' | 'failed') =>
      this.#options.onAttemptEnd(name, outcome, performance.now() - startedAt);
    const overdue = () =>
      unavailable(`The job ran past its limit of ${job.timeout_ms / SECOND} s.`);
    const timeout = setTimeout(() => abort.abort(overdue()), job.timeout_ms);
    const renewal = setInterval(() => void this.#renew(job, abort, log), this.#options.leaseMs / 3);
    try {
      await Promise.race([this.#run(job, definition, abort.signal), once(abort.signal, 'abort')]);
      abort.signal.throwIfAborted();
      log.info('job completed');
      noteEnd('completed');
    } catch (thrown) {
      noteEnd('failed');
      const error: unknown = abort.signal.aborted ? abort.signal.reason : thrown;
      // If this fails too, the lease lapses and the job is recovered then.
      await this.#settle(job, definition, error, log).catch((cause: unknown) => {
        log.error({ error: cause }, "the job's failure cannot be recorded");
      });
    } finally {
      clearTimeout(timeout);
      clearInterval(renewal);
    }
  }

  async #run(job: jobs.Job, definition: AnyJobDefinition, signal: AbortSignal): Promise<void> {
    const options = this.#options;
    if (job.user_id) {
      await options.checkRequester(
        job.team_id,
        job.user_id,
        causeOf(job)?.actor.key_prefix ?? null,
      );
    }
    const attempt = { job, leaseMs: options.leaseMs };
    if (definition.weight === 'heavy') await options.runHeavy(attempt, signal);
    else await runAttempt(options.database, definition, attempt, signal);
  }

  async #renew(job: jobs.Job, abort: AbortController, log: Log): Promise<void> {
    const { database, leaseMs } = this.#options;
    try {
      const db = database.team(job.team_id);
      // A renewal that waits behind a long last step finds the job completed.
      if ((await jobs.renew(db, job, leaseMs)) || (await jobs.wasCompletedBy(db, job))) return;
      abort.abort(new Refusal('Conflict', 'This attempt no longer holds the job.'));
    } catch (error) {
      log.warn({ error }, "the job's lease cannot be renewed");
    }
  }

  async #settle(job: jobs.Job, definition: AnyJobDefinition, error: unknown, log: Log) {
    const db = this.#options.database.team(job.team_id);
    if (error === STOPPING) {
      await jobs.release(db, job);
      return;
    }
    if (error instanceof Refusal) log.warn({ reason: error.message }, 'job attempt failed');
    else log.error({ error }, 'job attempt failed');
    await db.transaction((tx) => recordFailure(tx, definition, job, failureOf(error, job)));
  }

  #definitionOf(job: jobs.Job): AnyJobDefinition | undefined {
    return this.#options.definitions.find(({ name }) => name === job.name);
  }
}
