// Does a run's actions, and stores what comes of them.
import { once } from 'node:events';
import { SERVICE_PRINCIPAL } from '../../../db/job-types.ts';
import type { StepRow } from '../../../db/responder/steps.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import { fieldsIn } from '../../../kernel/json.ts';
import { now, SECOND } from '../../../platform/clock.ts';
import { invalid } from '../../../platform/errors.ts';
import type { JobContext } from '../../jobs/definition.ts';
import type {
  ActionContext,
  Failure,
  InsideAction,
  Outcome,
  OutsideAction,
} from '../actions/action.ts';
import { timeoutOf } from '../catalog.ts';
import type { ResponderParts } from '../parts.ts';
import { type ActingRole, actorOf, lowerOf, type Principal, principalIn } from '../principal.ts';
import { scheduleUndo } from '../undo.ts';
import type { Ledger } from './ledger.ts';
import { timedOut, type Tries, tryEndOf } from './tries.ts';
import type { Task } from './walk.ts';

const MOST_FLIGHTS = 20;
const MOST_INTERRUPTIONS = 20;
const ROLE_TRUSTED_FOR = SECOND;

/** Rolls back what an action did, and carries why. */
class Rollback extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error);
  }
}

export class Performer {
  /** The outside actions that are under way. None of these promises rejects. */
  readonly flights = new Map<StepRow, Promise<void>>();
  readonly #principal: Principal;
  readonly #undosToSchedule: StepRow[] = [];
  /** An outside action has an outcome that is not stored yet. */
  #hasLanded = false;
  #recall = new AbortController();
  #checked: { role: ActingRole; until: number } | undefined;

  constructor(
    private readonly parts: ResponderParts,
    private readonly job: JobContext,
    private readonly ledger: Ledger,
    private readonly tries: Tries,
  ) {
    this.#principal = principalIn(ledger.run);
  }

  canBegin({ record }: Task): boolean {
    return (
      !this.flights.has(record) &&
      this.flights.size < MOST_FLIGHTS &&
      (record.wake_at ?? '') <= now()
    );
  }

  /** Resolves once an inside action's outcome is stored, or an outside action is under way. */
  async begin(task: Task): Promise<void> {
    try {
      const action = this.parts.actions(task.step.action);
      if ('perform' in action) await this.#launch(task, action);
      else await this.#doInside(task, action);
    } catch (error) {
      if (!(error instanceof Rollback)) throw error;
      this.tries.fail(task, error.failure);
    }
  }

  async store(tx: TeamDb): Promise<void> {
    const due = this.#undosToSchedule.splice(0);
    this.#hasLanded = false;
    await this.ledger.store(tx);
    for (const record of due) await scheduleUndo(tx, this.ledger.run.id, record);
  }

  /** Aborts what is under way. Those steps stay open, unless they succeed even so. */
  async recall(): Promise<void> {
    this.#recall.abort();
    await Promise.all(this.flights.values());
    this.#recall = new AbortController();
  }

  async #doInside(task: Task, action: InsideAction): Promise<void> {
    const { record } = task;
    if (this.#hasLanded) await this.job.checkpoint((tx) => this.store(tx));
    const isWaiting = record.try_began_at !== null;
    if (!isWaiting) this.#beginTry(record);
    const role = isWaiting ? this.#principal.role : await this.#failing(() => this.#currentRole());
    await this.job.checkpoint(async (tx) => {
      const context = this.#contextOf(task, tx, role, this.job.signal);
      await this.#failing(async () => {
        const outcome = isWaiting
          ? await this.#lookAgain(task, action, context)
          : await action.start(fieldsIn(record.parameters), context);
        this.#settle(task, outcome);
      });
      await this.store(tx);
    });
  }

  async #lookAgain(task: Task, action: InsideAction, context: ActionContext): Promise<Outcome> {
    const handle = task.record.handle ?? '';
    const outcome = await action.check?.(handle, context);
    if (!outcome) throw new Error(`${task.step.action} waits, and cannot be checked.`);
    if (!('waitingFor' in outcome) || (tryEndOf(task) ?? '9') > now()) return outcome;
    await action.stop?.(handle, context);
    return timedOut(task);
  }

  /** The try is on record before it is made, so that a crash cannot hide it. */
  async #launch(task: Task, action: OutsideAction): Promise<void> {
    const { record } = task;
    if (record.try_began_at === null) this.#beginTry(record);
    else this.#noteInterruption(record);
    const context = await this.#failing(async () => {
      if (record.interruptions > MOST_INTERRUPTIONS)
        throw invalid('Merlon was stopped each time that it tried this.');
      const role = await this.#currentRole();
      const signal = AbortSignal.any([this.job.signal, this.#recall.signal]);
      const made = this.#contextOf(task, this.job.db.during(undefined), role, signal);
      this.ledger.change(record, { handle: (await action.prepare?.(made)) ?? null });
      return made;
    });
    await this.job.checkpoint((tx) => this.store(tx));
    const flight = this.#fly(task, action, context);
    this.flights.set(
      record,
      flight.finally(() => this.flights.delete(record)),
    );
  }

  async #fly(task: Task, action: OutsideAction, context: ActionContext): Promise<void> {
    const { record } = task;
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), (timeoutOf(task.step) ?? 0) * SECOND);
    const signal = AbortSignal.any([context.signal, overdue.signal]);
    let result: object | undefined;
    try {
      signal.throwIfAborted();
      const aborted = once(signal, 'abort').then(() =>
        Promise.reject(new Error('It was aborted.')),
      );
      result = await Promise.race([
        action.perform(fieldsIn(record.parameters), { ...context, signal }),
        aborted,
      ]);
      this.#settle(task, { result });
    } catch (thrown) {
      if (context.signal.aborted) return;
      const failure = overdue.signal.aborted ? timedOut(task) : this.tries.failureOf(thrown);
      if (result || failure.mayHaveActed)
        this.ledger.change(record, { doubt_since: record.doubt_since ?? record.try_began_at });
      const error = result ? `It had its effect, but: ${failure.error}` : failure.error;
      this.tries.fail(task, { ...failure, error });
    } finally {
      this.#hasLanded = true;
      clearTimeout(timer);
      overdue.abort();
    }
  }

  #beginTry(record: StepRow): void {
    this.ledger.change(record, {
      status: 'running',
      tries: record.tries + 1,
      try_began_at: now(),
      waiting_for: null,
      wake_at: null,
    });
  }

  /** The same try is made again, and is not counted twice. */
  #noteInterruption(record: StepRow): void {
    const doubt_since = record.doubt_since ?? record.try_began_at;
    this.ledger.change(record, {
      interruptions: record.interruptions + 1,
      doubt_since,
      try_began_at: now(),
    });
  }

  #settle(task: Task, outcome: Outcome): void {
    this.tries.settle(task, outcome);
    if (task.record.undo_due_at) this.#undosToSchedule.push(task.record);
  }

  /** What goes wrong in here fails the step. Anything else fails the job's attempt. */
  async #failing<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw new Rollback(this.tries.failureOf(error));
    }
  }

  async #currentRole(): Promise<ActingRole> {
    const { userId, key, role } = this.#principal;
    if (userId === SERVICE_PRINCIPAL) return role;
    if (!this.#checked || this.#checked.until < Date.now()) {
      const held = await this.parts.roleOf(this.job.db.teamId, userId, key?.prefix ?? null);
      this.#checked = { role: lowerOf(role, held), until: Date.now() + ROLE_TRUSTED_FOR };
    }
    return this.#checked.role;
  }

  #contextOf(task: Task, db: TeamDb, role: ActingRole, signal: AbortSignal): ActionContext {
    const { calls } = this.parts;
    const [{ run }, principal] = [this.ledger, this.#principal];
    let client: ActionContext['client'] | undefined;
    return {
      ...{ db, signal, run, step: task.step, record: task.record, key: this.tries.keyOf(task) },
      // Making a client takes longer than many a step.
      get client() {
        return (client ??= calls(db, { ...principal, role, actor: actorOf(run), signal }));
      },
    };
  }
}
