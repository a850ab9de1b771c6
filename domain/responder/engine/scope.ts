import type { StepRow } from '../../../db/responder/steps.ts';
import { pick } from '../../../kernel/collections.ts';
import { type Fields, fieldsIn } from '../../../kernel/json.ts';
import type { Scope } from '../language/expressions.ts';
import { principalIn } from '../principal.ts';
import type { Placed, Program } from '../program.ts';
import type { Ledger } from './ledger.ts';

/** Where in the loops of a run a step is. */
export interface Frame {
  /** What the paths of the steps here start with. */
  prefix: string;
  /** The same for each loop around, by its id. */
  prefixes: Map<string, string>;
  variables: Fields;
}

export const TOP: Frame = { prefix: '', prefixes: new Map(), variables: {} };

const NEVER_BEGUN = { status: 'skipped', error: null, result: {} };

/** In a dry run, an expression needs the result of a step that was not really done. */
export class Undecided extends Error {}

export function frameOfItem(around: Frame, loop: StepRow, item: unknown, index: number): Frame {
  const prefix = `${loop.path}/${index}/`;
  return {
    prefix,
    prefixes: new Map([...around.prefixes, [loop.step, prefix]]),
    variables: { item, index },
  };
}

export function isUnknown(record: StepRow | undefined): boolean {
  return (
    record?.status === 'undecided' || (record?.status === 'simulated' && record.result === null)
  );
}

/** Makes what a run's expressions see, at any place in it. */
export class Scopes {
  readonly #trigger: Fields;

  constructor(
    private readonly program: Program,
    private readonly ledger: Ledger,
  ) {
    this.#trigger = fieldsIn(ledger.run.trigger_data);
  }

  at(frame: Frame, more: Fields = {}): Scope {
    const row = this.ledger.run;
    const run = {
      ...pick(row, 'id', 'playbook_id', 'trigger', 'priority', 'alert_id', 'incident_id', 'error'),
      started_by: principalIn(row).email,
    };
    const variables = { trigger: this.#trigger, run, ...frame.variables, ...more };
    return { variables, step: (id) => this.#outcomeOf(this.program.placeOf(id), frame) };
  }

  #outcomeOf({ step, loop, parent }: Placed, frame: Frame): Fields {
    const record = this.ledger.get((frame.prefixes.get(loop ?? '') ?? '') + step.id);
    if (isUnknown(record)) throw new Undecided(`It needs the result of ${step.id}.`);
    if (!record) {
      // The step around it may be undecided.
      if (parent) this.#outcomeOf(parent, frame);
      return NEVER_BEGUN;
    }
    if (record.completed_at === null) return NEVER_BEGUN;
    const outcome = this.ledger.outcomeOf(record);
    return record.status === 'simulated' ? { ...outcome, status: 'success' } : outcome;
  }
}
