// One attempt of a run's job: it takes the run as far as it can go without waiting.
import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import * as runs from '../../../db/responder/runs.ts';
import * as steps from '../../../db/responder/steps.ts';
import { fromNow, now, SECOND } from '../../../platform/clock.ts';
import type { JobContext } from '../../jobs/definition.ts';
import { endRun, stopWaits } from '../endings.ts';
import type { ResponderParts } from '../parts.ts';
import { auditedAs } from '../principal.ts';
import type { Program } from '../program.ts';
import { programOfRun } from '../programs.ts';
import { Ledger, TOO_MANY_STEPS } from './ledger.ts';
import { Performer } from './performer.ts';
import { Tries } from './tries.ts';
import { type Task, Walk } from './walk.ts';

/** After this, a run that still has work goes to the back of the queue. */
const TURN = 30 * SECOND;

export async function takeTurn(
  parts: ResponderParts,
  runId: string,
  job: JobContext,
): Promise<void> {
  const run = await runs.find(job.db, runId);
  if (!run || run.completed_at) return;
  const program = await programOfRun(job.db, run);
  const ledger = new Ledger(run, await steps.of(job.db, runId));
  if (run.deadline === null) {
    const deadline = fromNow(program.timeoutSeconds * SECOND);
    ledger.changeRun({ status: 'running', started_at: run.started_at ?? now(), deadline });
  }
  await new Pass(parts, job, program, ledger).run();
}

class Pass {
  readonly #walk: Walk;
  readonly #performer: Performer;
  readonly #turnEnd = Date.now() + TURN;

  constructor(
    private readonly parts: ResponderParts,
    private readonly job: JobContext,
    private readonly program: Program,
    private readonly ledger: Ledger,
  ) {
    this.#walk = new Walk(program, ledger);
    this.#performer = new Performer(
      parts,
      job,
      ledger,
      new Tries(program, ledger, this.#walk.scopes, parts.log),
    );
  }

  async run(): Promise<void> {
    try {
      while (await this.#advance()) await yieldToOthers();
    } finally {
      if (this.#performer.flights.size > 0) await this.#performer.recall();
    }
  }

  /** False once the attempt is over. */
  async #advance(): Promise<boolean> {
    this.job.signal.throwIfAborted();
    if (this.#deadline <= now())
      await this.#giveUp(`The run did not end within its ${this.program.timeoutSeconds} s.`);
    else if (this.ledger.isFull) await this.#giveUp(TOO_MANY_STEPS);
    const { isOver, isCut, tasks } = this.#walk.next();
    if (isOver) return this.#finish().then(() => false);

    const hasTurn = Date.now() < this.#turnEnd;
    let hasBegun = false;
    for (const task of hasTurn ? tasks : []) {
      // A flight may have landed since the walk.
      if (task.record.completed_at !== null || !this.#performer.canBegin(task)) continue;
      await this.#performer.begin(task);
      hasBegun = true;
    }
    if (hasBegun || (isCut && hasTurn)) return true;
    if (this.#performer.flights.size > 0)
      return this.#awaitNews(hasTurn ? tasks : []).then(() => true);
    await this.#postpone(isCut || tasks.some(({ record }) => record.status === 'running'));
    return false;
  }

  /** The steps of `on_failure` have only their own limits. */
  get #deadline(): string {
    const { deadline, error } = this.ledger.run;
    return error === null && deadline ? deadline : '9';
  }

  async #giveUp(error: string): Promise<void> {
    const { ledger, program } = this;
    await this.#performer.recall();
    const open = ledger.records.filter(({ status }) => steps.OPEN.includes(status));
    await this.job.checkpoint(async (tx) => {
      await stopWaits(this.parts, tx, program, open);
      for (const record of open) {
        const doubt_since = record.doubt_since ?? record.try_began_at;
        ledger.end(record, 'cancelled', { error, doubt_since });
      }
      ledger.changeRun({ error });
      await this.#performer.store(tx);
    });
  }

  /** While one branch is at work, another's wait may end, or its approval be decided. */
  async #awaitNews(tasks: Task[]): Promise<void> {
    const landing = Promise.race(this.#performer.flights.values());
    if (this.ledger.hasChanges) await this.job.checkpoint((tx) => this.#performer.store(tx));
    const times = [
      this.#deadline,
      fromNow(SECOND),
      ...tasks.flatMap(({ record }) => record.wake_at ?? []),
    ];
    const [soonest = ''] = times.filter((time) => time > now()).sort();
    const rested = new AbortController();
    const rest = sleep(Math.max(Date.parse(soonest) - Date.now(), 1), null, {
      signal: rested.signal,
    });
    await Promise.race([landing, rest]).finally(() => rested.abort());
    if (!tasks.some(({ record }) => record.waiting_for === 'approval')) return;
    for (const { path, wake_at } of await steps.wakeTimes(this.job.db, this.ledger.run.id)) {
      const record = this.ledger.get(path);
      if (record?.waiting_for === 'approval') record.wake_at = wake_at;
    }
  }

  /** The times are read under the job's lock, so that no decision can slip in unseen. */
  #postpone(hasWork: boolean): Promise<void> {
    return this.job.postpone(async (tx) => {
      await this.#performer.store(tx);
      const [first] = hasWork ? [] : await steps.wakeTimes(tx, this.ledger.run.id);
      const wakeAt = first?.wake_at ?? now();
      return wakeAt < this.#deadline ? wakeAt : this.#deadline;
    });
  }

  #finish(): Promise<void> {
    const { run } = this.ledger;
    const status = run.error === null ? 'success' : 'failed';
    return this.job.finish(async (tx) => {
      await this.#performer.store(tx.during(undefined));
      await endRun(tx.during(auditedAs(run, status)), run, status, run.error);
    });
  }
}
