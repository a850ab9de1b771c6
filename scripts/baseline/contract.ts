// What the specs promise to a caller, without their prose and examples.
import { readFileSync } from 'node:fs';
import { actionSpecs } from '../../generated/playbook-catalog.ts';
import { toolCatalog } from '../../generated/tool-catalog.ts';
import type { Document } from '../generate/document.ts';
import { projectPath } from '../project.ts';

/** An OpenAPI operation with its route. A tool or a playbook's action is written as one too. */
export interface Call {
  route?: string;
  'x-role'?: string;
  'x-scope'?: string;
  'x-action'?: boolean;
  'x-anonymous'?: boolean;
  'x-mcp'?: { name: string; without?: string[] };
  requestBody?: unknown;
  responses: Record<string, unknown>;
}

export interface Contract {
  calls: Record<string, Call>;
  components: Document['components'];
}

const NOT_PROMISED = new Set(['description', 'example', 'examples', 'summary', 'tags', 'x-audit']);

export function currentContract(): Contract {
  const file = projectPath('generated', 'openapi.json');
  const document = JSON.parse(readFileSync(file, 'utf8')) as Document;
  return contractOf(document, { ...toolCalls(), ...actionCalls() });
}

export function contractOf({ paths, components }: Document, others = {}): Contract {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { operationId, ...operation }]) =>
        [operationId, { ...operation, route: `${method.toUpperCase()} ${path}` }] as const,
    ),
  );
  const calls = { ...Object.fromEntries(operations), ...others };
  return essenceOf({ calls, components }) as Contract;
}

/** OpenAPI says of a tool's parameters and results only that they are objects. */
function toolCalls(): Record<string, Call> {
  return Object.fromEntries(
    toolCatalog.map(({ id, input, output }) => [
      `tool ${id}`,
      { requestBody: jsonOf(input), responses: { 200: jsonOf(output) } },
    ]),
  );
}

/** Teams' stored playbooks call these. Those that are operations are covered as such. */
function actionCalls(): Record<string, Call> {
  return Object.fromEntries(
    actionSpecs
      .filter(({ operation }) => !operation)
      .map(({ id, parameters, role = 'viewer' }) => [
        `action ${id}`,
        { 'x-role': role, requestBody: jsonOf(parameters), responses: {} },
      ]),
  );
}

function jsonOf(schema: unknown) {
  return { content: { 'application/json': { schema } } };
}

/** Keys are sorted, so that moving things about in a spec changes nothing. */
function essenceOf(node: unknown, holdsFields = false): unknown {
  if (Array.isArray(node)) return node.map((item) => essenceOf(item));
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node)
    .filter(([key]) => holdsFields || !NOT_PROMISED.has(key)) // a field may be named `description`
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([key, value]) => [key, essenceOf(value, !holdsFields && key === 'properties')]);
  return Object.fromEntries(entries);
}
