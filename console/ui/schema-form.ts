// Between a JSON schema's properties and a form's fields.
import { type Field, type Fields, listIn, type Values } from './fields.tsx';
import { wordsOf } from './text.tsx';

export interface Property {
  type?: string;
  format?: string;
  description?: string;
  enum?: (string | null)[];
  default?: unknown;
  maxLength?: number;
  items?: Property;
}

export interface ObjectSchema {
  properties?: Record<string, Property>;
  required?: string[];
}

const LONGEST_LINE = 2048;

const isJson = ({ type, items }: Property) =>
  type === 'object' || (type === 'array' && items?.type !== 'string');

export function fieldsOf({ properties = {}, required = [] }: ObjectSchema): Fields<Values> {
  const entries = Object.entries(properties).map(([name, property]) => {
    const field = {
      label: wordsOf(name),
      isRequired: required.includes(name),
      ...inputOf(property),
    };
    return [name, field] as const;
  });
  return Object.fromEntries(entries);
}

/** Starts from `given`, and else from the defaults. */
export function valuesOf(
  { properties = {} }: ObjectSchema,
  given: Record<string, unknown> = {},
): Values {
  const entries = Object.entries(properties).map(([name, property]): [string, string | boolean] => {
    const value = given[name] ?? property.default;
    if (property.type === 'boolean') return [name, value === true];
    if (value === undefined || value === null) return [name, ''];
    if (Array.isArray(value) && !isJson(property)) return [name, value.join('\n')];
    return [name, typeof value === 'string' ? value : JSON.stringify(value)];
  });
  return Object.fromEntries(entries);
}

export function dataOf({ properties = {} }: ObjectSchema, values: Values): Record<string, unknown> {
  const filled = Object.entries(properties).filter(([name]) => (values[name] ?? '') !== '');
  return Object.fromEntries(
    filled.map(([name, property]) => [name, read(name, property, values[name] ?? '')]),
  );
}

function inputOf(property: Property): Partial<Field> {
  const { type, format, description = '', items, maxLength = Infinity } = property;
  const hinted = (more = '') => ({
    hint: `${description.replaceAll('`', '')} ${more}`.trim() || undefined,
  });
  if (property.enum)
    return {
      ...hinted(),
      options: ['', ...property.enum.flatMap((value) => (value ? [{ value, label: value }] : []))],
    };
  if (isJson(property)) return { ...hinted('As JSON.'), kind: 'code' };
  if (type === 'array')
    return {
      ...hinted(`One on each line${items?.enum ? `, of ${items.enum.join(', ')}` : ''}.`),
      kind: 'code',
    };
  if (type === 'integer' || type === 'number') return { ...hinted(), kind: 'number' };
  if (format === 'date-time') return { ...hinted(), placeholder: '2026-03-02T09:15:00Z' };
  // A field of one line would lose the line breaks of a key.
  if (maxLength > LONGEST_LINE && (format !== 'password' || maxLength < Infinity))
    return { ...hinted(), kind: 'code' };
  return { ...hinted(), kind: format === 'password' ? 'password' : 'text' };
}

function read(name: string, property: Property, value: string | boolean): unknown {
  if (typeof value === 'boolean') return value;
  if (property.type === 'integer' || property.type === 'number') return Number(value);
  if (!isJson(property)) return property.type === 'array' ? listIn(value, /\n/) : value;
  try {
    return JSON.parse(value);
  } catch {
    throw new Error(`${wordsOf(name)} is not valid JSON.`);
  }
}
