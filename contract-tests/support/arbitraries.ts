// Makes values from the specs' schemas: ones that fit, and ones that are meant to trip a server.
import fc from 'fast-check';

const AWKWARD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\r\nX-Injected: 1',
  "' or 1=1 --",
  '%',
  '_',
  '\\',
  '?',
  '$1',
  '=1+1',
  '<script>',
  '__proto__',
  'constructor',
  'Zürich 警告 😀',
  '\ud800',
  '\u202e',
  'x'.repeat(300),
  'é'.repeat(1300),
  '-1',
  '0',
  '1e999',
  'null',
  'true',
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '2016-12-31T23:59:60Z',
];
const AWKWARD_NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53, -(2 ** 63), 1e308];

const text = fc.oneof(
  fc.constantFrom(...AWKWARD_TEXTS),
  fc.string({ unit: 'binary' }),
  fc.string(),
);

export const anything = fc.oneof(
  text,
  fc.constantFrom(
    ...AWKWARD_NUMBERS,
    null,
    true,
    [],
    {},
    [[]],
    [null],
    JSON.parse('{"__proto__":{"a":1}}'),
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

export function fitting(schema) {
  const values = ofType(schema);
  return schema.nullable ? fc.option(values) : values;
}

function ofType(schema) {
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return fc.oneof(...choices.map(fitting));
  if (schema.allOf) return fitting(Object.assign({}, ...schema.allOf));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const { minimum = -(2 ** 53) + 1, maximum = 2 ** 53 - 1 } = schema;
  switch (schema.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return fc.oneof(
        fc.constantFrom(minimum, maximum),
        fc.integer({ min: minimum, max: maximum }),
      );
    case 'number':
      return fc.double({ min: minimum, max: maximum, noNaN: true });
    case 'string':
      return fittingText(schema);
    case 'array':
      return fc.array(fitting(schema.items), {
        minLength: schema.minItems,
        maxLength: Math.min(schema.maxItems ?? 5, 5),
      });
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, each]) => [
        name,
        fitting(each),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    default:
      return anything;
  }
}

function fittingText({ format, pattern, minLength = 0, maxLength = Infinity }) {
  if (format === 'email')
    return fc.emailAddress().map((each) => each.replace(/@.*/, '@example.com'));
  if (format === 'uuid') return fc.uuid();
  if (format === 'date-time') {
    const range = { min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true };
    return fc.date(range).map((each) => each.toISOString());
  }
  if (pattern?.startsWith('^')) return fc.stringMatching(new RegExp(pattern));
  return text.filter(
    (each) =>
      each.length >= minLength && each.length <= maxLength && new RegExp(pattern ?? '').test(each),
  );
}
