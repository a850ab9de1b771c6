import type { Schema } from './document.ts';

const ANNOTATIONS = ['example', 'description', 'deprecated', 'readOnly', 'writeOnly'];
const BOUNDS = [
  ['exclusiveMinimum', 'minimum'],
  ['exclusiveMaximum', 'maximum'],
] as const;

/** Turns OpenAPI 3.0's dialect into the JSON Schema that Ajv expects. */
export function toJsonSchema(source: Schema): Schema {
  const dropped = new Set([...ANNOTATIONS, 'nullable']);
  const schema = { ...source };
  for (const [exclusive, inclusive] of BOUNDS) {
    if (source[exclusive] === false) dropped.add(exclusive);
    if (source[exclusive] === true) {
      schema[exclusive] = source[inclusive];
      dropped.add(inclusive);
    }
  }
  const converted = Object.fromEntries(
    Object.entries(schema)
      .filter(([keyword]) => !dropped.has(keyword))
      .map(([keyword, value]) => [keyword, convertChildren(keyword, value)]),
  );
  return source.nullable === true ? allowNull(converted) : converted;
}

function convertChildren(keyword: string, value: unknown): unknown {
  switch (keyword) {
    case 'properties':
      return Object.fromEntries(
        Object.entries(value as Record<string, Schema>).map(([name, child]) => [
          name,
          toJsonSchema(child),
        ]),
      );
    case 'allOf':
    case 'anyOf':
    case 'oneOf':
      return (value as Schema[]).map(toJsonSchema);
    case 'items':
    case 'not':
    case 'additionalProperties':
      return typeof value === 'object' ? toJsonSchema(value as Schema) : value;
    default:
      return value;
  }
}

function allowNull(schema: Schema): Schema {
  if (!schema.type) return { anyOf: [{ type: 'null' }, schema] };
  const values = schema.enum as unknown[] | undefined;
  return {
    ...schema,
    type: [schema.type, 'null'],
    ...(values && { enum: [...new Set([...values, null])] }),
  };
}
