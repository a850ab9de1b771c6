// One look through a run. It follows the playbook past what the ledger shows as ended, begins and ends
// the steps that only hold others, and lists the actions that the run stands at. It does none of them.
import { OPEN, type StepRow } from '../../../db/responder/steps.ts';
import type { ActionParameters, Step } from '../../../generated/playbook-types.ts';
import { entryIn } from '../../../kernel/collections.ts';
import { Refusal } from '../../../platform/errors.ts';
import { parametersOf } from '../language/parameters.ts';
import { holds, render } from '../language/templates.ts';
import type { Program } from '../program.ts';
import type { Ledger } from './ledger.ts';
import { type Frame, frameOfItem, isUnknown, Scopes, TOP, Undecided } from './scope.ts';

export interface Task {
  step: Step;
  record: StepRow;
  frame: Frame;
}

/** A record is the step that failed. */
type Progress = 'busy' | 'done' | StepRow;

interface Loop {
  concurrency: number;
  /** Each keeps its progress once it has ended. */
  items: { frame: Frame; progress?: Progress }[];
}

// Expressions are bounded one by one, but a loop may skip thousands of steps in a row.
const SLICE_MS = 20;

export class Walk {
  readonly scopes: Scopes;
  readonly #loops = new WeakMap<StepRow, Loop>();
  #tasks: Task[] = [];
  #sliceEnd = 0;
  #isCut = false;

  constructor(
    private readonly program: Program,
    private readonly ledger: Ledger,
  ) {
    this.scopes = new Scopes(program, ledger);
  }

  /**
   * `isCut` if it stopped early, to let others have the event loop. Once a run has its error, what is
   * left of it is its `on_failure`.
   */
  next(): { isOver: boolean; isCut: boolean; tasks: Task[] } {
    [this.#tasks, this.#sliceEnd, this.#isCut] = [[], 0, false];
    const { steps, on_failure = [] } = this.program.playbook;
    const hasFailed = this.ledger.run.error !== null;
    const progress = hasFailed ? this.#sequence(on_failure, TOP) : this.#main(steps);
    if (progress !== 'busy' && !hasFailed) {
      const error = progress === 'done' ? this.#summarise() : reasonOf(progress);
      if (error !== undefined) {
        this.ledger.changeRun({ error });
        return this.next();
      }
    }
    return { isOver: progress !== 'busy', isCut: this.#isCut, tasks: this.#tasks };
  }

  #main(steps: Step[]): Progress {
    if (!this.program.isUndo) return this.#sequence(steps, TOP);
    let failed: StepRow | undefined;
    for (const step of steps) {
      const progress = this.#visit(step, TOP);
      if (progress === 'busy') return progress;
      if (progress !== 'done') failed ??= progress;
    }
    return failed ?? 'done';
  }

  /** Gives the reason if it cannot. */
  #summarise(): string | undefined {
    try {
      const summary = render(this.program.playbook.summary ?? {}, this.scopes.at(TOP));
      this.ledger.changeRun({ summary: JSON.stringify(summary) });
    } catch (error) {
      if (error instanceof Refusal) return `summary: ${error.message}`;
      if (!(error instanceof Undecided)) throw error;
    }
    return undefined;
  }

  #sequence(steps: Step[], frame: Frame): Progress {
    for (const step of steps) {
      const progress = this.#visit(step, frame);
      if (progress === 'busy' || (progress !== 'done' && step.on_error !== 'continue'))
        return progress;
    }
    return 'done';
  }

  #visit(step: Step, frame: Frame): Progress {
    const path = frame.prefix + step.id;
    const known = this.ledger.get(path);
    const isNew = !known || (known.status === 'running' && known.parameters === null);
    if (isNew && this.#isOutOfTime()) return 'busy';
    const task = { step, frame, record: known ?? this.ledger.open(path, step.id) };
    const { record } = task;
    if (isNew) this.#trying(record, () => this.#begin(task));
    if (OPEN.includes(record.status)) this.#advance(task);
    if (OPEN.includes(record.status)) return 'busy';
    return record.status === 'failed' ? record : 'done';
  }

  #isOutOfTime(): boolean {
    this.#sliceEnd ||= performance.now() + SLICE_MS;
    return (this.#isCut ||= performance.now() > this.#sliceEnd);
  }

  /** The parameters are worked out once, so that every try sends the same. */
  #begin({ step, record, frame }: Task): void {
    const scope = this.scopes.at(frame);
    if (step.if !== undefined && !holds(step.if, scope)) {
      this.ledger.end(record, 'skipped');
      return;
    }
    const { action, parameters: written = {} } = step;
    const parameters = this.program.isUndo ? written : parametersOf(action, written, scope);
    this.ledger.change(record, { parameters: this.ledger.encode('parameters', parameters) });
  }

  #trying(record: StepRow, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Undecided)) throw error;
      this.ledger.end(record, error instanceof Refusal ? 'failed' : 'undecided', {
        error: error.message,
      });
    }
  }

  #advance(task: Task): void {
    const { step, record, frame } = task;
    if (step.action === 'loop') {
      this.#loop(task);
      return;
    }
    const branches = step.steps ? [step.steps] : Object.values(step.branches ?? {});
    if (branches.length === 0) return void this.#tasks.push(task);
    const progresses = branches.map((steps) => this.#sequence(steps, frame));
    if (progresses.includes('busy')) return;
    const failed = progresses.find(isFailure);
    this.ledger.end(record, failed ? 'failed' : 'success', { error: failed && reasonOf(failed) });
  }

  #loop(task: Task): void {
    const { step, record, frame } = task;
    const loop = entryIn<StepRow, Loop>(this.#loops, record, () => {
      const { items, concurrency } = JSON.parse(
        record.parameters ?? '',
      ) as ActionParameters['loop'];
      return {
        concurrency,
        items: items.map((item, index) => ({ frame: frameOfItem(frame, record, item, index) })),
      };
    });
    let busy = 0;
    for (const item of loop.items) {
      if (item.progress) continue;
      const progress = this.#sequence(step.steps ?? [], item.frame);
      if (progress !== 'busy') item.progress = progress;
      else if (++busy === loop.concurrency) return;
    }
    if (busy === 0) this.#trying(record, () => this.#endLoop(task, loop));
  }

  #endLoop({ step, record }: Task, { items }: Loop): void {
    const outcomes = items.map(({ frame, progress }) => {
      const last = this.ledger.get(frame.prefix + (step.steps?.at(-1)?.id ?? ''));
      const { item } = frame.variables;
      if (isFailure(progress))
        return { item, status: 'failed', error: reasonOf(progress), result: {} };
      const result = last && !isUnknown(last) ? this.ledger.outcomeOf(last).result : undefined;
      return { item, status: 'success', error: null, result };
    });
    const errors = outcomes.flatMap(({ error }) => error ?? []);
    if (errors.length === 0 && outcomes.some(({ result }) => result === undefined))
      throw new Undecided('It needs the results of its items.');
    this.ledger.end(record, errors.length > 0 ? 'failed' : 'success', {
      result: this.#resultOfLoop(outcomes),
      error: errors[0] && `${errors.length} of ${items.length} items failed. ${errors[0]}`,
    });
  }

  /** A loop whose work is done does not fail for the size of its report. */
  #resultOfLoop(items: object[]): string {
    try {
      return this.ledger.encode('result', { items });
    } catch {
      const brief = items.map((outcome) => ({ ...outcome, result: undefined }));
      return this.ledger.encode('result', { items: brief });
    }
  }
}

function isFailure(progress: Progress | undefined): progress is StepRow {
  return typeof progress === 'object';
}

function reasonOf({ path, error }: StepRow): string {
  return `${path}: ${error ?? 'It failed.'}`;
}
