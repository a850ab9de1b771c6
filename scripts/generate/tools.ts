// From the tools' specs: their catalog, types and validators, and their page of the manual.
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import openapiTypes, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { toJsonSchema } from './json-schema.ts';
import { readToolSpecs, type ToolSpec } from './tool-specs.ts';
import { compile } from './validators.ts';

export async function toolSources(): Promise<[name: string, source: string][]> {
  const tools = readToolSpecs();
  tools.forEach(checkSchemas);
  return [
    ['tool-catalog.ts', catalogSource(tools)],
    ['tool-types.ts', await typesSource(tools)],
    ['tool-validators.ts', validatorsSource(tools)],
  ];
}

function checkSchemas({ id, input, output, example }: ToolSpec): void {
  const ajv = formats.default(new Ajv({ allowUnionTypes: true, validateSchema: false }));
  ajv.compile(toJsonSchema(output));
  if (!ajv.validate(toJsonSchema(input), example))
    throw new Error(`The example of ${id}: ${ajv.errorsText()}.`);
}

function catalogSource(tools: ToolSpec[]): string {
  // As text, which is parsed much faster than code.
  const rows = tools.map((tool) => `  ${JSON.stringify(JSON.stringify(tool))},`);
  return `import type { OperationId } from './operations.ts';
import type { ToolId } from './tool-types.ts';

export interface ObjectSchema {
  required: string[];
  properties: Record<string, { type: string; description: string; default?: unknown; enum?: unknown[]; format?: string; writeOnly?: boolean }>;
}

export interface ToolSpec {
  id: ToolId;
  name: string;
  category: 'scanner' | 'analyzer' | 'enricher' | 'responder';
  description: string;
  limits?: string;
  capabilities: string[];
  timeout_seconds: number;
  inline: boolean;
  judges_state: boolean;
  file?: string;
  file_is_optional: boolean;
  calls: OperationId[];
  optional_calls: OperationId[];
  needs?: 'mmdb';
  input: ObjectSchema;
  output: ObjectSchema;
  example: Record<string, unknown>;
}

export const toolCatalog = [
${rows.join('\n')}
].map((text) => JSON.parse(text) as ToolSpec);
`;
}

async function typesSource(tools: ToolSpec[]): Promise<string> {
  const schemas = Object.fromEntries(
    tools.map(({ id, input, output }) => [
      id,
      { type: 'object', required: ['input', 'output'], properties: { input, output } },
    ]),
  );
  const document = {
    openapi: '3.0.3',
    info: { title: 'Tools', version: '1' },
    components: { schemas },
  };
  // A parameter with a default has been filled in by the time that the tool sees it.
  const types = await openapiTypes(document as unknown as OpenAPI3, { defaultNonNullable: true });
  return `${astToString(types)}
export type ToolTypes = components['schemas'];
export type ToolId = keyof ToolTypes;
`;
}

function validatorsSource(tools: ToolSpec[]): string {
  const inputs = new Map(tools.map(({ id, input }) => [id, toJsonSchema(input)]));
  // A misspelled parameter is refused, since dropping it would run another check than was meant.
  return `// @ts-nocheck
import { createRequire } from 'node:module';
import type { ToolId } from './tool-types.ts';
import type { Validator } from './validators.ts';

const require = createRequire(import.meta.url);

export const toolValidators: Record<ToolId, Validator> = ${compile(inputs, { removeAdditional: false })};
`;
}

export function catalogPage(): string {
  const tools = readToolSpecs();
  const sections = ['scanner', 'analyzer', 'enricher', 'responder'].map((category) => {
    const title = `## ${category.replace(/^./, (letter) => letter.toUpperCase())}s`;
    return [title, ...tools.filter((tool) => tool.category === category).map(entryOf)].join('\n\n');
  });
  const intro = `The ${tools.length} tools. [Tools](tools.md) says how to run them. This page is generated from \`specs/tools/catalog/\`.`;
  return `${['# Tool catalog', intro, ...sections].join('\n\n')}\n`;
}

function entryOf({
  id,
  description,
  limits,
  file,
  input,
  output,
  timeout_seconds,
}: ToolSpec): string {
  const cell = (text: unknown) => String(text).trim().replaceAll('|', '\\|').replaceAll('\n', ' ');
  const rows = Object.entries(input.properties)
    .filter(([name]) => !file || !['text', 'base64', 'file_id'].includes(name))
    .map(([name, schema]) => {
      const choices = Array.isArray(schema.enum) ? ` One of ${schema.enum.join(', ')}.` : '';
      const usual = 'default' in schema ? `\`${JSON.stringify(schema.default)}\`` : '';
      const need = input.required.includes(name) ? 'Required' : usual;
      return `| \`${name}\` | ${cell(need)} | ${cell(schema.description)}${choices} |`;
    });
  if (file) rows.unshift(`| \`text\`, \`base64\` or \`file_id\` | | ${cell(file)} |`);
  const own = Object.keys(output.properties)
    .slice(4)
    .map((name) => `\`${name}\``);
  return [
    `### \`${id}\``,
    description.trim(),
    ['| Parameter | Default | Meaning |', '| --- | --- | --- |', ...rows].join('\n'),
    `${own.length > 0 ? `It also gives ${own.join(', ')}. ` : ''}It may run for ${timeout_seconds} s. ${limits ?? ''}`.trim(),
  ].join('\n\n');
}
