// Reads specs/tools/catalog/, where each file describes one tool.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { projectPath } from '../project.ts';
import type { Schema } from './document.ts';

const schemas = z.record(z.string(), z.record(z.string(), z.unknown()));
const fields = z.strictObject({
  required: z.array(z.string()).default([]),
  properties: schemas.default({}),
});

const toolFile = z.strictObject({
  name: z.string(),
  category: z.enum(['scanner', 'analyzer', 'enricher', 'responder']),
  description: z.string(),
  /** What it does not check, and where it can be wrong. */
  limits: z.string().optional(),
  capabilities: z.array(z.string()).min(1),
  timeout_seconds: z.int().min(1).max(3600),
  /** It takes time in proportion to its input and reaches nothing but through the server, so small input needs no process. */
  inline: z.boolean().default(false),
  /** It judges how something is set up now, as scanners do, so a later run can close its findings. */
  judges_state: z.boolean().default(false),
  /** What its content is. With this, it takes `text`, `base64` or `file_id`. */
  file: z.string().optional(),
  file_is_optional: z.boolean().default(false),
  /** The operations of Merlon that it may call. */
  calls: z.array(z.string()).default([]),
  /** Those that it can do without, if the caller's key does not reach them. */
  optional_calls: z.array(z.string()).default([]),
  /** Without this, it is inactive. */
  needs: z.enum(['mmdb']).optional(),
  input: fields.default({ required: [], properties: {} }),
  output: fields,
  example: z.record(z.string(), z.unknown()),
});

export interface ObjectSchema extends Schema {
  required: string[];
  properties: Record<string, Schema>;
}

export type ToolSpec = Omit<z.infer<typeof toolFile>, 'input' | 'output'> & {
  id: string;
  input: ObjectSchema;
  output: ObjectSchema;
};

export function readToolSpecs(): ToolSpec[] {
  const read = (...path: string[]): unknown =>
    parse(readFileSync(projectPath('specs', 'tools', ...path), 'utf8'), { merge: true });
  const parts = z
    .object({ fileParameters: schemas, results: schemas })
    .parse(read('tool-parts.yaml'));
  return readdirSync(projectPath('specs', 'tools', 'catalog'))
    .sort()
    .map((name) => {
      const { data: tool, error } = toolFile.safeParse(read('catalog', name));
      if (error) throw new Error(`specs/tools/catalog/${name}: ${z.prettifyError(error)}`);
      const input = objectOf(tool.input, {
        properties: tool.file ? parts.fileParameters : {},
        required: [],
      });
      const output = objectOf(tool.output, {
        properties: parts.results,
        required: ['summary', 'findings', 'unchecked'],
      });
      const spec = { ...tool, id: name.replace(/\.yaml$/, ''), input, output };
      for (const fault of faultsOf(spec)) throw new Error(`specs/tools/catalog/${name}: ${fault}`);
      return spec;
    });
}

function objectOf(own: z.infer<typeof fields>, common: z.infer<typeof fields>): ObjectSchema {
  return {
    type: 'object',
    additionalProperties: false,
    required: [...common.required, ...own.required],
    properties: { ...common.properties, ...own.properties },
  };
}

function* faultsOf({ category, input }: ToolSpec) {
  if (category === 'scanner' && !input.required.includes('target'))
    yield 'a scanner needs a target.';
  for (const [name, schema] of Object.entries(input.properties))
    if (!schema.description || !schema.type) yield `${name} needs a type and a description.`;
}
