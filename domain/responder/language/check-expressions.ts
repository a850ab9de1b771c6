// Whether a playbook's expressions parse, and read only what will be there.
import type { Playbook } from '../../../generated/playbook-types.ts';
import { messageOf } from '../../../platform/errors.ts';
import type { Expression, Reference } from './expressions.ts';
import type { Place, Source } from './source.ts';
import { conditionOf, isTemplate, piecesOf } from './templates.ts';

/** What can be read at one place of a playbook. */
export interface Sight {
  variables: string[];
  /** The steps that have ended by then. */
  steps: string[];
}

const RUN_FIELDS = 'id playbook_id trigger priority alert_id incident_id started_by error'.split(
  ' ',
);

export class ExpressionCheck {
  constructor(
    private readonly source: Source,
    private readonly inputs: Playbook['inputs'],
    private readonly stepIds: string[],
  ) {}

  condition(text: string | undefined, place: Place, sight: Sight): void {
    if (text !== undefined) this.#check(() => [conditionOf(text)], place, sight);
  }

  /** False if one of them does not parse. */
  templates(value: unknown, place: Place, sight: Sight): boolean {
    if (isTemplate(value))
      return this.#check(
        () => piecesOf(value).filter((piece) => typeof piece !== 'string'),
        place,
        sight,
      );
    if (typeof value !== 'object' || value === null) return true;
    return Object.entries(value)
      .map(([name, each]) => this.templates(each, [...place, name], sight))
      .every(Boolean);
  }

  #check(parse: () => Expression[], place: Place, sight: Sight): boolean {
    try {
      const references = parse().flatMap((expression) => expression.references);
      const objections = references.flatMap((each) => this.#objectionTo(each, sight) ?? []);
      for (const objection of new Set(objections)) this.source.fault(place, objection);
      return true;
    } catch (error) {
      this.source.fault(place, `has a fault. ${messageOf(error)}`);
      return false;
    }
  }

  #objectionTo({ variable, field }: Reference, { variables, steps }: Sight): string | undefined {
    if (!variables.includes(variable))
      return `reads ${variable}, which is not known here. Known are: ${variables.join(', ')}.`;
    if (variable === 'trigger' && field && this.inputs && !Object.hasOwn(this.inputs, field))
      return `reads trigger.${field}, which is not among the inputs.`;
    if (variable === 'run' && field && !RUN_FIELDS.includes(field))
      return `reads run.${field}, which is not known. Known are: ${RUN_FIELDS.join(', ')}.`;
    if (variable !== 'steps' || steps.includes(field ?? '')) return undefined;
    if (field === undefined) return 'must name the step that it reads, as steps.<id>.';
    return this.stepIds.includes(field)
      ? `reads the step ${field}, which comes later, or is in another branch or inside a loop.`
      : `reads the step ${field}, which does not exist.`;
  }
}
