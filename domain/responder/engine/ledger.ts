import * as runs from '../../../db/responder/runs.ts';
import * as steps from '../../../db/responder/steps.ts';
import type { StepRow } from '../../../db/responder/steps.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import { entryIn } from '../../../kernel/collections.ts';
import { type Fields, fieldsIn, isShallow } from '../../../kernel/json.ts';
import { now } from '../../../platform/clock.ts';
import { invalid } from '../../../platform/errors.ts';
import { clip } from '../../../plugins/connectors/plain-text.ts';

const MOST_RECORDS = 10_000;
const LARGEST_RESULT = 2 * 2 ** 20;
const LARGEST_RUN = 16 * 2 ** 20;
const LONGEST_ERROR = 2000;

export const TOO_MANY_STEPS = `The run has more than ${MOST_RECORDS} steps, counting those of each item in a loop.`;

/** A run and its steps' records, in memory, with what has changed since they were last stored. */
export class Ledger {
  readonly #records: Map<string, StepRow>;
  readonly #added = new Set<StepRow>();
  readonly #changed = new Map<string, Partial<StepRow>>();
  readonly #outcomes = new WeakMap<StepRow, Fields>();
  #runChanges: Partial<runs.RunRow> | undefined;
  #size = 0;
  #nextPosition: number;

  constructor(
    readonly run: runs.RunRow,
    stored: StepRow[],
  ) {
    this.#records = new Map(stored.map((record) => [record.path, record]));
    this.#nextPosition = (stored.at(-1)?.position ?? 0) + 1;
    for (const { parameters, result } of stored)
      this.#size += (parameters?.length ?? 0) + (result?.length ?? 0);
  }

  get records(): StepRow[] {
    return [...this.#records.values()];
  }

  get isFull(): boolean {
    return this.run.error === null && this.#records.size > MOST_RECORDS;
  }

  get hasChanges(): boolean {
    return this.#added.size + this.#changed.size > 0 || this.#runChanges !== undefined;
  }

  get(path: string): StepRow | undefined {
    return this.#records.get(path);
  }

  open(path: string, step: string): StepRow {
    // This far only `on_failure`, or a dry run, can get.
    if (this.#records.size >= 2 * MOST_RECORDS) throw invalid(TOO_MANY_STEPS);
    const record: StepRow = {
      ...{ path, step, position: this.#nextPosition++, status: 'running', started_at: now() },
      ...{ tries: 0, interruptions: 0, completed_at: null, waiting_for: null, wake_at: null },
      ...{ handle: null, try_began_at: null, doubt_since: null, error: null, parameters: null },
      ...{ result: null, undo: null, undo_due_at: null, undo_run_id: null },
    };
    this.#records.set(path, record);
    this.#added.add(record);
    return record;
  }

  change(record: StepRow, changes: Partial<StepRow>): void {
    Object.assign(record, changes);
    if (!this.#added.has(record))
      Object.assign(
        entryIn(this.#changed, record.path, () => ({})),
        changes,
      );
  }

  end(record: StepRow, status: StepRow['status'], changes: Partial<StepRow> = {}): void {
    const error = changes.error ? clip(changes.error, LONGEST_ERROR) : null;
    const over = { completed_at: now(), waiting_for: null, wake_at: null, try_began_at: null };
    this.change(record, { ...changes, ...over, status, error });
  }

  changeRun(changes: Partial<runs.RunRow>): void {
    Object.assign(this.run, changes);
    this.#runChanges = { ...this.#runChanges, ...changes };
  }

  /** As JSON, if the run has room for it. */
  encode(what: 'parameters' | 'result', value: object): string {
    if (!isShallow(value)) throw invalid(`Its ${what} would be nested too deeply.`);
    const text = JSON.stringify(value);
    if (text.length > LARGEST_RESULT) throw invalid(`Its ${what} would be larger than 2 MB.`);
    if (this.#size + text.length > LARGEST_RUN + (this.run.error === null ? 0 : LARGEST_RESULT))
      throw invalid("The run's parameters and results would be larger than 16 MB.");
    this.#size += text.length;
    return text;
  }

  /** What expressions see of a step that has ended. */
  outcomeOf(record: StepRow): Fields {
    const { status, error, result } = record;
    return entryIn(this.#outcomes, record, () => ({ status, error, result: fieldsIn(result) }));
  }

  /** If the transaction fails after this, the ledger must not be used again. */
  async store(tx: TeamDb): Promise<void> {
    const { id } = this.run;
    const added = [...this.#added].map((record) => ({ ...record }));
    const [changed, runChanges] = [[...this.#changed], this.#runChanges];
    this.#added.clear();
    this.#changed.clear();
    this.#runChanges = undefined;
    if (runChanges) await runs.update(tx, { id }, runChanges);
    await steps.add(tx, id, added);
    for (const [path, changes] of changed) await steps.update(tx, id, path, changes);
  }
}
