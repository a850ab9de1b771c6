// All that a step can do.
import type { Schemas } from '../../generated/exchanges.ts';
import { type ActionSpec, actionSpecs, usualUndos } from '../../generated/playbook-catalog.ts';
import { toolCatalog } from '../../generated/tool-catalog.ts';
import { invalid } from '../../platform/errors.ts';

const USUAL_TIMEOUT_SECONDS = 60;
/** A tool may have to wait for a place. */
const TOOL_QUEUE_SECONDS = 600;

const toolSpecs = toolCatalog.map(({ id, description, input, timeout_seconds }): ActionSpec => ({
  ...{ id: `tools.${id}`, description, role: 'member', parameters: { ...input } },
  timeout_seconds: timeout_seconds + TOOL_QUEUE_SECONDS,
}));
const specs = new Map([...actionSpecs, ...toolSpecs].map((spec) => [spec.id, spec]));

export const actionIds = [...specs.keys()];

export function findSpec(id: string): ActionSpec | undefined {
  return specs.get(id);
}

export function requireSpec(id: string): ActionSpec {
  const spec = specs.get(id);
  if (!spec) throw invalid(`Merlon has no action ${id}.`);
  return spec;
}

/** Such as `wait` or `loop`. These only steer the run. */
export function isFlow(action: string): boolean {
  return !action.includes('.');
}

/** Of one try. Null for what has no tries. */
export function timeoutOf(step: { action: string; timeout_seconds?: number }): number | null {
  if (isFlow(step.action)) return null;
  return step.timeout_seconds ?? findSpec(step.action)?.timeout_seconds ?? USUAL_TIMEOUT_SECONDS;
}

export function listActions(): Schemas['PlaybookAction'][] {
  return [...specs.values()].map(
    ({ id, description, connector = null, role = 'viewer', parameters }) => ({
      ...{ id, description, connector, role, parameters },
      has_undo: id in usualUndos,
      timeout_seconds: timeoutOf({ action: id }),
    }),
  );
}
