import { usualUndos } from '../../../generated/playbook-catalog.ts';
import type { Step, Undo } from '../../../generated/playbook-types.ts';
import { actionIds, findSpec, isFlow } from '../catalog.ts';
import type { ExpressionCheck, Sight } from './check-expressions.ts';
import { faultsInWritten } from './parameters.ts';
import type { Place, Source } from './source.ts';
import { suggestion } from './suggestion.ts';
import { isTemplate } from './templates.ts';

const HOLDS: Partial<Record<string, 'steps' | 'branches'>> = {
  group: 'steps',
  loop: 'steps',
  parallel: 'branches',
};
const NOT_FOR_FLOW = ['timeout_seconds', 'retry_count', 'retry_delay_seconds', 'undo'] as const;

/** A call holds one of the worker's places. */
const LONGEST_CALL_SECONDS = 300;

export class StepCheck {
  readonly #seen = new Set<string>();

  constructor(
    private readonly source: Source,
    private readonly expressions: ExpressionCheck,
  ) {}

  /** Gives the steps that can be read after these. */
  sequence(steps: Step[], place: Place, sight: Sight): string[] {
    let ended = sight.steps;
    for (const [index, step] of steps.entries()) {
      const [here, before] = [[...place, index], { ...sight, steps: ended }];
      this.#shape(step, here);
      this.#call(step, here, before);
      this.#undo(step, here, before);
      ended = [...new Set([...this.#inner(step, here, before), step.id])];
    }
    return ended;
  }

  #inner({ action, steps, branches }: Step, place: Place, sight: Sight): string[] {
    if (action === 'loop') {
      const variables = [...new Set([...sight.variables, 'item', 'index'])];
      this.sequence(steps ?? [], [...place, 'steps'], { ...sight, variables });
      return sight.steps;
    }
    return [
      ...this.sequence(steps ?? [], [...place, 'steps'], sight),
      ...Object.entries(branches ?? {}).flatMap(([name, each]) =>
        this.sequence(each, [...place, 'branches', name], sight),
      ),
    ];
  }

  #shape(step: Step, place: Place): void {
    const refuse = (field: string, message: string) =>
      this.source.fault([...place, field], message);
    if (this.#seen.has(step.id)) refuse('id', 'is the id of another step.');
    this.#seen.add(step.id);
    const spec = findSpec(step.action);
    if (!spec) return;
    if (spec.connector && (step.timeout_seconds ?? 0) > LONGEST_CALL_SECONDS)
      refuse('timeout_seconds', `must be at most ${LONGEST_CALL_SECONDS} for a connector.`);
    for (const field of ['steps', 'branches'] as const) {
      if (HOLDS[step.action] === field && !step[field]) refuse(field, 'is required.');
      if (HOLDS[step.action] !== field && step[field]) refuse(field, `is not for ${step.action}.`);
    }
    for (const field of isFlow(step.action) ? NOT_FOR_FLOW : [])
      if (step[field] !== undefined) refuse(field, `is not for ${step.action}.`);
    if (step.undo_after_seconds !== undefined && !(step.undo ?? usualUndos[step.action]))
      refuse('undo_after_seconds', `needs an undo, and ${step.action} has none of its own.`);
  }

  #undo({ undo }: Step, place: Place, sight: Sight): void {
    if (!undo) return;
    const variables = [...sight.variables, 'parameters', 'result', 'started_at'];
    if (isFlow(undo.action))
      this.source.fault([...place, 'undo', 'action'], 'cannot undo anything.');
    else this.#call(undo, [...place, 'undo'], { ...sight, variables });
  }

  #call(
    { action, connector, if: condition, parameters = {} }: Undo,
    place: Place,
    sight: Sight,
  ): void {
    this.expressions.condition(condition, [...place, 'if'], sight);
    const isParsed = this.expressions.templates(parameters, [...place, 'parameters'], sight);
    const spec = findSpec(action);
    if (!spec) {
      this.source.fault([...place, 'action'], `names no action.${suggestion(action, actionIds)}`);
      return;
    }
    if (connector !== undefined && (!spec.connector || spec.connector === 'mail'))
      this.source.fault([...place, 'connector'], `is not for ${action}.`);
    else if (isTemplate(connector))
      this.source.fault([...place, 'connector'], 'must be a name, and takes no expression.');
    const known = Object.keys(spec.parameters.properties ?? {});
    for (const { type, loc, msg } of isParsed ? faultsInWritten(action, parameters) : []) {
      const isUnknown = type === 'additionalProperties' && loc.length === 1;
      const hint = isUnknown ? suggestion(String(loc[0]), known) : '';
      this.source.fault([...place, 'parameters', ...loc], `${msg}.${hint}`);
    }
  }
}
