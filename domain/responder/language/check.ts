// Judges a playbook's text whole. It loads the parsers, so it is imported when first needed.
import type { Playbook } from '../../../generated/playbook-types.ts';
import { validatePlaybook } from '../../../generated/playbook-validators.ts';
import { toFault } from '../../../platform/schema-faults.ts';
import { inputFault } from '../inputs.ts';
import { Program } from '../program.ts';
import { ExpressionCheck } from './check-expressions.ts';
import { StepCheck } from './check-steps.ts';
import { checkTriggers } from './check-triggers.ts';
import { type Fault, Source } from './source.ts';

const MOST_FAULTS = 50;
const MOST_STEPS = 200;

/** Gives the playbook only if it has no fault. */
export function checkPlaybook(text: string): { playbook?: Playbook; faults: Fault[] } {
  const source = new Source(text);
  const playbook = source.value as Playbook;
  if (source.faults.length === 0) checkShape(source);
  if (source.faults.length === 0) checkMeaning(source, playbook);
  const faults = source.faults.sort((one, other) => one.line - other.line).slice(0, MOST_FAULTS);
  return faults.length > 0 ? { faults } : { playbook, faults };
}

function checkShape(source: Source): void {
  if (validatePlaybook(source.value)) return;
  for (const error of (validatePlaybook.errors ?? []).slice(0, MOST_FAULTS)) {
    const { loc, msg } = toFault([], error);
    source.fault(loc, `${msg}.`);
  }
}

function checkMeaning(source: Source, playbook: Playbook): void {
  const { all } = new Program(playbook);
  if (all.length > MOST_STEPS) {
    source.fault(['steps'], `must not be more than ${MOST_STEPS} in all.`);
    return;
  }
  if (playbook.id === 'validate') source.fault(['id'], 'is the name of a route.');
  for (const [name, input] of Object.entries(playbook.inputs ?? {})) {
    const fault = 'default' in input ? inputFault(input, input.default) : undefined;
    if (fault) source.fault(['inputs', name, 'default'], `${fault}.`);
  }

  const expressions = new ExpressionCheck(
    source,
    playbook.inputs,
    all.map(({ step }) => step.id),
  );
  checkTriggers(source, expressions, playbook);
  const [steps, variables] = [
    new StepCheck(source, expressions),
    ['trigger', 'steps', 'run', 'now'],
  ];
  const atEnd = {
    variables,
    steps: steps.sequence(playbook.steps, ['steps'], { variables, steps: [] }),
  };
  steps.sequence(playbook.on_failure ?? [], ['on_failure'], atEnd);
  expressions.templates(playbook.summary, ['summary'], atEnd);
}
