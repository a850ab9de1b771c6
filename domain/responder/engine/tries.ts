// What the outcome of one try means for its step.
import { hash } from 'node:crypto';
import type { StepRow } from '../../../db/responder/steps.ts';
import { usualUndos } from '../../../generated/playbook-catalog.ts';
import type { Undo } from '../../../generated/playbook-types.ts';
import { fieldsIn } from '../../../kernel/json.ts';
import { fromNow, HOUR, SECOND } from '../../../platform/clock.ts';
import { invalid, messageOf, Refusal, Throttled } from '../../../platform/errors.ts';
import type { Log } from '../../../platform/log.ts';
import { OutsideError } from '../../../plugins/outside.ts';
import type { Failure, Outcome, Waiting } from '../actions/action.ts';
import { findSpec, timeoutOf } from '../catalog.ts';
import { parametersOf } from '../language/parameters.ts';
import { holds } from '../language/templates.ts';
import type { Program } from '../program.ts';
import type { Ledger } from './ledger.ts';
import type { Scopes } from './scope.ts';
import type { Task } from './walk.ts';

const USUAL_RETRY_DELAY_SECONDS = 5;

export class Tries {
  constructor(
    private readonly program: Program,
    private readonly ledger: Ledger,
    private readonly scopes: Scopes,
    private readonly log: Log,
  ) {}

  /** A resumed run repeats its failed step under the same key, but tells of each failure anew. */
  keyOf({ step, record }: Task): string {
    const { id, resumes } = this.ledger.run;
    const round = this.program.placeOf(step.id).isHandler ? resumes : 0;
    return `${id}_${hash('sha256', `${record.path} ${round}`).slice(0, 16)}`;
  }

  /** Throws, with nothing changed, if the result cannot be kept. */
  settle(task: Task, outcome: Outcome): void {
    if ('error' in outcome) {
      this.fail(task, outcome);
      return;
    }
    if ('waitingFor' in outcome) {
      this.#wait(task, outcome);
      return;
    }
    const result = this.ledger.encode('result', outcome.result);
    this.ledger.end(task.record, 'success', { result, ...this.#undoOf(task, result) });
  }

  fail({ step, record }: Task, { error, result, isPassing, retryAfterMs = 0 }: Failure): void {
    if (!isPassing || record.tries > (step.retry_count ?? 0)) {
      this.ledger.end(record, 'failed', {
        error,
        result: result ? JSON.stringify(result) : null,
      });
      return;
    }
    const backOff =
      (step.retry_delay_seconds ?? USUAL_RETRY_DELAY_SECONDS) * SECOND * 2 ** (record.tries - 1);
    const wake_at = fromNow(Math.max(Math.min(backOff, HOUR), retryAfterMs));
    this.ledger.change(record, {
      status: 'waiting',
      waiting_for: 'retry',
      wake_at,
      try_began_at: null,
      error,
    });
  }

  failureOf(error: unknown): Failure {
    if (error instanceof OutsideError) return { error: error.message, ...error.outlook };
    if (error instanceof Refusal)
      return {
        error: error.message,
        isPassing: error.kind === 'Unavailable' || error instanceof Throttled,
      };
    const run_id = this.ledger.run.id;
    this.log.error({ error, run_id }, "a playbook's step failed");
    return {
      error: `Merlon failed. Its log has the cause, under run ${run_id}.`,
      mayHaveActed: true,
    };
  }

  #wait(task: Task, { waitingFor, wakeAt, handle }: Waiting): void {
    const limit = tryEndOf(task);
    const wake_at = limit !== undefined && limit < wakeAt ? limit : wakeAt;
    this.ledger.change(task.record, {
      status: 'waiting',
      waiting_for: waitingFor,
      wake_at,
      ...(handle && { handle }),
    });
  }

  /** It is worked out now, so that undoing needs nothing of the run but this. */
  #undoOf({ step, record, frame }: Task, result: string): Partial<StepRow> {
    const written = this.program.isUndo ? undefined : (step.undo ?? usualUndos[step.action]);
    if (!written) return {};
    try {
      const scope = this.scopes.at(frame, {
        parameters: fieldsIn(record.parameters),
        result: fieldsIn(result),
        started_at: record.started_at,
      });
      if (written.if !== undefined && !holds(written.if, scope)) return {};
      const platform = findSpec(written.action)?.connector;
      const same = platform && platform === findSpec(step.action)?.connector ? record.handle : null;
      const parameters = parametersOf(written.action, written.parameters ?? {}, scope);
      const undo: Undo = {
        action: written.action,
        connector: written.connector ?? same ?? undefined,
        parameters,
      };
      const after = step.undo_after_seconds;
      return {
        undo: this.ledger.encode('parameters', undo),
        undo_due_at: after === undefined ? null : fromNow(after * SECOND),
      };
    } catch (error) {
      throw invalid(`Its undo cannot be worked out. ${messageOf(error)}`);
    }
  }
}

/** When the try that is under way runs out of time, if it can. */
export function tryEndOf({ step, record }: Task): string | undefined {
  const seconds = timeoutOf(step);
  if (seconds === null || record.try_began_at === null) return undefined;
  return new Date(Date.parse(record.try_began_at) + seconds * SECOND).toISOString();
}

export function timedOut({ step }: Task): Failure {
  return {
    error: `It did not end within ${String(timeoutOf(step))} s.`,
    isPassing: true,
    mayHaveActed: true,
  };
}
