// From the playbooks' specs: their schema, types and validators, the actions, and their page of the manual.
import { readFileSync } from 'node:fs';
import openapiTypes, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { parse } from 'yaml';
import { projectPath } from '../project.ts';
import type { Schema, SpecOperation } from './document.ts';
import { fieldsOf } from './flat-fields.ts';
import { toJsonSchema } from './json-schema.ts';
import { compile } from './validators.ts';

interface Action {
  id: string;
  description: string;
  parameters: Schema;
  connector?: string;
  role?: string;
  operation?: string;
  places?: Record<string, string>;
}

const read = (name: string): unknown =>
  parse(readFileSync(projectPath('specs', 'responder', `${name}.yaml`), 'utf8'));

const format = read('playbook-format') as Schema & { definitions: Record<string, Schema> };
const { actions, undos } = read('playbook-actions') as {
  actions: Record<string, Omit<Action, 'id'>>;
  undos: Record<string, { action: string } | undefined>;
};
const STRICT = { type: 'object', additionalProperties: false };
const written: Action[] = Object.entries(actions).map(([id, action]) => ({
  ...{ id, ...action },
  parameters: { ...STRICT, ...action.parameters },
}));

export async function playbookSources(operations: SpecOperation[]): Promise<[string, string][]> {
  const all = [...written, ...operationActions(operations)];
  return [
    ['playbook-types.ts', await typesSource()],
    ['playbook-catalog.ts', catalogSource(all, operations)],
    ['playbook-validators.ts', validatorsSource(all)],
  ];
}

function operationActions(operations: SpecOperation[]): Action[] {
  return operations
    .filter((each) => each['x-action'])
    .map((operation) => {
      const { operationId, service, summary } = operation;
      const fields = fieldsOf(operation);
      const places = Object.fromEntries(fields.map(({ name, place }) => [name, place]));
      if (Object.keys(places).length < fields.length)
        throw new Error(`Two fields of the action ${operationId} have one name.`);
      const parameters = {
        ...STRICT,
        required: fields.filter(({ isRequired }) => isRequired).map(({ name }) => name),
        properties: Object.fromEntries(
          fields.map(({ name, schema }) => [name, toJsonSchema(schema)]),
        ),
      };
      const id = `${service}.${operationId.replace(/[A-Z]/g, '_$&').toLowerCase()}`;
      const role = operation['x-role'];
      return { id, description: `${summary}.`, role, operation: operationId, places, parameters };
    });
}

async function typesSource(): Promise<string> {
  const { definitions, ...Playbook } = format;
  const parameters = Object.fromEntries(written.map(({ id, parameters }) => [id, parameters]));
  const Parameters = { ...STRICT, required: Object.keys(parameters), properties: parameters };
  const components = { schemas: { Playbook, ...definitions, Parameters } };
  const text = JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'Playbooks', version: '1' },
    components,
  });
  const document = JSON.parse(
    text.replaceAll('#/definitions/', '#/components/schemas/'),
  ) as OpenAPI3;
  // A parameter with a default has been filled in by the time that the action sees it.
  return `${astToString(await openapiTypes(document, { defaultNonNullable: true }))}
type Format = components['schemas'];
export type Playbook = Format['Playbook'];
export type Step = Format['Step'];
export type Trigger = Format['Trigger'];
export type Undo = Format['Undo'];
export type ActionParameters = Format['Parameters'];
`;
}

function catalogSource(all: Action[], operations: SpecOperation[]): string {
  const subscribing = operations.find(({ operationId }) => operationId === 'createSubscription');
  const { events } = subscribing?.body?.schema.properties as { events: { items: Schema } };
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...format };
  // As text, which is parsed much faster than code.
  const asText = (value: unknown) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
  return `import type { Schemas } from './exchanges.ts';
import type { OperationId } from './operations.ts';
import type { Undo } from './playbook-types.ts';

export interface ActionSpec {
  id: string;
  description: string;
  parameters: Record<string, unknown>;
  /** The platform that it needs. */
  connector?: string;
  role?: Schemas['ActingRole'];
  timeout_seconds?: number;
  operation?: OperationId;
  /** Where each parameter goes in the operation's request. */
  places?: Record<string, 'path' | 'query' | 'body'>;
}

export const actionSpecs = [
${all.map((action) => `  ${asText(action)},`).join('\n')}
] as ActionSpec[];

export const usualUndos = ${asText(undos)} as Partial<Record<string, Undo>>;

export const platformEvents: readonly string[] = ${JSON.stringify(events.items.enum)};

export const playbookSchema = ${asText(schema)} as Record<string, unknown>;
`;
}

/** A misspelled field is refused, since dropping it would do something else than was meant. */
function validatorsSource(all: Action[]): string {
  const options = { removeAdditional: false, strictTypes: false };
  const parameters = new Map(all.map(({ id, parameters }) => [id, parameters]));
  return `// @ts-nocheck
import { createRequire } from 'node:module';
import type { Validator } from './validators.ts';

const require = createRequire(import.meta.url);

export const validatePlaybook: Validator = ${compile(new Map([['playbook', format]]), options)}.playbook;

export const actionValidators: Partial<Record<string, Validator>> = ${compile(parameters, options)};
`;
}

export function actionsPage(operations: SpecOperation[]): string {
  const table = (some: Action[]) =>
    [
      '| Action | Does | Parameters | Undo |',
      '| --- | --- | --- | --- |',
      ...some.map(({ id, description, parameters }) => {
        const { properties = {}, required = [] } = parameters as {
          properties?: object;
          required?: string[];
        };
        const names = Object.keys(properties).map((name) =>
          required.includes(name) ? `**\`${name}\`**` : `\`${name}\``,
        );
        const undo = undos[id]?.action;
        return `| \`${id}\` | ${description} | ${names.join(', ')} | ${undo ? `\`${undo}\`` : ''} |`;
      }),
    ].join('\n');
  const sections = [
    '# Playbook actions',
    'What a step of a [playbook](playbooks.md) can do. Required parameters are bold, and `GET /api/v1/responder/actions` has their schemas. This page is generated from `specs/`.',
    '## Flow',
    table(written.filter(({ id }) => !id.includes('.'))),
    '## Connectors',
    table(written.filter(({ connector }) => connector)),
    '## Merlon',
    "Each [tool](tool-catalog.md) is an action, `tools.<id>`, that waits for the tool and gives its results. `tools.blocklist_entry` has an undo. The others give their operation's reply, as `/docs` describes it.",
    table([
      ...written.filter(({ id, connector }) => id.includes('.') && !connector),
      ...operationActions(operations),
    ]),
  ];
  return `${sections.join('\n\n')}\n`;
}
