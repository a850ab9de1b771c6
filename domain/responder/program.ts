import type { Playbook, Step } from '../../generated/playbook-types.ts';
import { distinct } from '../../kernel/collections.ts';
import { findSpec } from './catalog.ts';

/** A step, and where it stands among the others. */
export interface Placed {
  step: Step;
  /** Its place in the text, from 1. */
  number: number;
  parent?: Placed;
  branch?: string;
  /** The id of the nearest loop around it. */
  loop?: string;
  /** It is one of `on_failure`. */
  isHandler: boolean;
  /** Its failure does not fail the run. */
  isTolerated: boolean;
}

const WEEK_SECONDS = 7 * 24 * 3600;

/** A playbook, with its steps laid flat. */
export class Program {
  readonly all: Placed[] = [];
  readonly #byId = new Map<string, Placed>();

  /** The steps of an undo have no expressions left, and each is tried whatever became of the others. */
  constructor(
    readonly playbook: Playbook,
    readonly isUndo = false,
  ) {
    this.#place(playbook.steps, { isHandler: false });
    this.#place(playbook.on_failure ?? [], { isHandler: true });
  }

  get timeoutSeconds(): number {
    return this.playbook.execution_timeout_seconds ?? WEEK_SECONDS;
  }

  /** The connectors that its steps use, each with the name that it is asked for by, if any. */
  get needs(): { platform: string; name?: string }[] {
    return this.all
      .flatMap(({ step }) => (step.undo ? [step, step.undo] : [step]))
      .flatMap(({ action, connector: name }) => {
        const platform = findSpec(action)?.connector;
        return platform ? { platform, name } : [];
      });
  }

  get actions(): string[] {
    return distinct(this.all.map(({ step }) => step.action));
  }

  placeOf(id: string): Placed {
    const placed = this.#byId.get(id);
    if (!placed) throw new Error(`The playbook has no step ${id}.`);
    return placed;
  }

  #place(steps: Step[], where: Pick<Placed, 'parent' | 'branch' | 'isHandler'>): void {
    const { parent, isHandler } = where;
    for (const step of steps) {
      const placed: Placed = {
        ...{ step, number: this.all.length + 1, ...where },
        loop: parent?.step.action === 'loop' ? parent.step.id : parent?.loop,
        isTolerated: step.on_error === 'continue' || parent?.isTolerated === true,
      };
      this.all.push(placed);
      this.#byId.set(step.id, placed);
      this.#place(step.steps ?? [], { parent: placed, isHandler });
      for (const [branch, each] of Object.entries(step.branches ?? {}))
        this.#place(each, { parent: placed, branch, isHandler });
    }
  }
}
