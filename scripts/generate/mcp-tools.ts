import type { Schema, SpecOperation } from './document.ts';
import { fieldsOf } from './flat-fields.ts';
import { toJsonSchema } from './json-schema.ts';

/** The MCP server's tools. Each has its operation's parameters and body fields as one flat list. */
export function mcpToolsSource(operations: SpecOperation[]): string {
  const tools = operations.filter((each) => each['x-mcp']).map(toolOf);
  return `import type { OperationId } from './operations.ts';

export interface McpTool {
  name: string;
  operationId: Extract<OperationId, ${tools.map(({ operationId }) => `'${operationId}'`).join(' | ')}>;
  title: string;
  description: string;
  inputSchema: object;
  /** Where each argument goes in the request. */
  places: Partial<Record<string, string>>;
  defaults: Record<string, unknown>;
}

export const mcpTools: McpTool[] = ${JSON.stringify(tools, null, 2)};
`;
}

function toolOf(operation: SpecOperation) {
  const { operationId, summary: title, description } = operation;
  const { name = '', without = [], defaults = {} } = operation['x-mcp'] ?? {};
  const all = fieldsOf(operation);
  const names = all.map((field) => field.name);
  if (
    new Set(names).size < names.length ||
    [...without, ...Object.keys(defaults)].some((each) => !names.includes(each))
  )
    throw new Error(`x-mcp of ${operationId} names no field, or two of its fields have one name.`);
  const fields = all.filter((field) => !without.includes(field.name));
  const properties = fields.map((field): [string, Schema] => [
    field.name,
    {
      ...toJsonSchema(field.schema),
      description: field.schema.description,
      ...(field.name in defaults && { default: defaults[field.name] }),
    },
  ]);
  const required = fields.filter(({ isRequired }) => isRequired).map((field) => field.name);
  return {
    ...{ name, operationId, title, description: `${title}. ${description}` },
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    },
    places: Object.fromEntries(fields.map((field) => [field.name, field.place])),
    defaults,
  };
}
