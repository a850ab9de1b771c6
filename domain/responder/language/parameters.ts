// Holds a step's parameters to its action's schema: what is written when it is saved, and all when it runs.
import { actionValidators } from '../../../generated/playbook-validators.ts';
import type { ToolId } from '../../../generated/tool-types.ts';
import { toolValidators } from '../../../generated/tool-validators.ts';
import { type Fields, isFields } from '../../../kernel/json.ts';
import { invalid } from '../../../platform/errors.ts';
import { toFault } from '../../../platform/schema-faults.ts';
import { requireSpec } from '../catalog.ts';
import type { Scope } from './expressions.ts';
import { isTemplate, piecesOf, render, soleIn } from './templates.ts';

/** It also fills in the defaults. */
function faultsIn(action: string, parameters: Fields) {
  const validate =
    actionValidators[action] ?? toolValidators[action.replace('tools.', '') as ToolId];
  return validate(parameters) ? [] : (validate.errors ?? []).map((error) => toFault([], error));
}

/** The faults that no value of the expressions could cure. */
export function faultsInWritten(action: string, written: Fields) {
  return faultsIn(action, structuredClone(written)).filter(({ type, loc }) => {
    const value = loc.reduce<unknown>(
      (inner, name) => (inner as Fields | undefined)?.[name],
      written,
    );
    if (type === 'additionalProperties' || !isTemplate(value)) return true;
    return type === 'type' && !soleIn(piecesOf(value));
  });
}

/** An expression that gives null leaves its parameter out, unless null means something there. */
export function parametersOf(action: string, written: Fields, scope: Scope): Fields {
  const { properties } = requireSpec(action).parameters;
  const isLeftOut = ([name, value]: [string, unknown]) => {
    const schema = isFields(properties) ? properties[name] : undefined;
    const types = isFields(schema) ? [schema.type ?? 'null'].flat() : ['null'];
    return value === null && !types.includes('null');
  };
  const given = Object.entries(render(written, scope)).filter((entry) => !isLeftOut(entry));
  const parameters = Object.fromEntries(given);
  const faults = faultsIn(action, parameters).slice(0, 3);
  if (faults.length === 0) return parameters;
  throw invalid(
    `${faults.map(({ loc, msg }) => `${['parameters', ...loc].join('.')} ${msg}`).join('; ')}.`,
  );
}
