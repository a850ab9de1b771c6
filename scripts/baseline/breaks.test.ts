import assert from 'node:assert/strict';
import { findBreaks } from './breaks.ts';
import { contractOf } from './contract.ts';

const text = (limits = {}) => ({ type: 'string', ...limits });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const object = (required, properties) => ({
  type: 'object',
  additionalProperties: false,
  required,
  properties,
});

/** An operation, with handles on its parts. Its reply is a reference, as most real ones are. */
function sample(id) {
  const limit = {
    name: 'limit',
    in: 'query',
    schema: { type: 'integer', maximum: 99, default: 9 },
  };
  const input = object(['name'], {
    name: text({ maxLength: 100 }),
    kind: text({ enum: ['host', 'image'] }),
    weight: { type: 'number', minimum: 0, nullable: true },
    tags: { type: 'array', items: text() },
  });
  const output = object(['id'], {
    id: text({ maxLength: 36 }),
    description: text(),
    status: text({ enum: ['open', 'closed'] }),
    ports: { type: 'array', items: object(['number'], { number: { type: 'integer' } }) },
  });
  const error = object(['message'], { message: text() });
  const operation = {
    operationId: id,
    security: [{ token: [] }, { key: [] }],
    'x-role': 'member',
    'x-scope': 'write',
    'x-action': true,
    'x-anonymous': true,
    'x-mcp': { name: 'make' },
    parameters: [limit],
    requestBody: { required: true, ...json(input) },
    responses: {
      200: {
        headers: { 'X-Total-Count': { schema: { type: 'integer' } } },
        ...json({ $ref: `#/components/schemas/${id}` }),
      },
      202: { description: 'Queued.' },
      404: json(error),
    },
  };
  const [sent, got] = [input.properties, output.properties];
  const [path, methods, schemas] = [`/${id}/{id}`, { post: operation }, { [id]: output }];
  return { id, path, methods, schemas, operation, limit, input, sent, output, got, error };
}

function renameSchema({ id, schemas, operation }) {
  schemas[`${id}Two`] = schemas[id];
  delete schemas[id];
  Object.assign(operation.responses[200], json({ $ref: `#/components/schemas/${id}Two` }));
}

const set = (key, value) => (s) => (s.operation[key] = value);
const query = (name, required) => ({ name, in: 'query', required, schema: text() });

// The change, what must be said of it, and how the operation was before, if not as in the sample.
const BREAKS = {
  'a removed operation': [(s) => delete s.methods.post, /was removed/],
  'a renamed operation': [set('operationId', 'other'), /was removed/],
  'a moved operation': [(s) => (s.path += '/more'), /moved/],
  'a renamed path parameter': [(s) => (s.path = s.path.replace('{id}', '{key}')), /moved/],
  'a renamed schema': [renameSchema, /schema was removed/],
  'a removed parameter': [set('parameters', []), /limit.* removed/],
  'a renamed parameter': [(s) => (s.limit.name = 'size'), /limit/],
  'a parameter that became required': [(s) => (s.limit.required = true), /became required/],
  'a new required parameter': [(s) => s.operation.parameters.push(query('q', true)), /Required/],
  'a lower maximum': [(s) => (s.limit.schema.maximum = 50), /50/],
  'another default': [(s) => (s.limit.schema.default = 5), /default changed/],
  'a body where there was none': [() => {}, /needs a body/, (s) => delete s.operation.requestBody],
  'a removed request field': [(s) => delete s.sent.kind, /kind.* removed/],
  'a request field that became required': [(s) => s.input.required.push('kind'), /required/],
  'a narrower request enum': [(s) => s.sent.kind.enum.pop(), /lost values/],
  'an enum on free text': [(s) => (s.sent.tags.items.enum = ['a']), /Enum/],
  'a shorter request field': [(s) => (s.sent.name.maxLength = 50), /maxLength/],
  'a higher minimum': [(s) => (s.sent.weight.minimum = 1), /bound/],
  'a new limit on a list': [(s) => (s.sent.tags.maxItems = 5), /maxItems/],
  'a new pattern': [(s) => (s.sent.name.pattern = '^a'), /pattern/],
  'a new format': [(s) => (s.sent.name.format = 'email'), /format/],
  'a narrower request type': [(s) => (s.sent.weight.type = 'integer'), /narrowed/],
  'a request field that refuses null': [(s) => delete s.sent.weight.nullable, /narrowed/],
  'a removed success status': [(s) => delete s.operation.responses[202], /202.* removed/],
  'another success status': [() => {}, /202|201/, set('responses', { 201: {} })],
  'a removed reply header': [(s) => delete s.operation.responses[200].headers, /header/],
  'a removed reply body': [(s) => delete s.operation.responses[200].content, /media type/],
  'a removed reply field': [(s) => delete s.got.description, /description.* removed/],
  'a reply field that became nullable': [(s) => (s.got.id.nullable = true), /null/],
  'a reply field that became optional': [(s) => delete s.output.required, /no longer required/],
  'another type deep in a reply': [(s) => (s.got.ports.items.properties.number = text()), /Type/],
  'a removed field of an error': [(s) => delete s.error.properties.message, /removed/],
  'a stricter role': [set('x-role', 'admin'), /x-role/],
  "a superuser's operation given to owners": [() => {}, /x-role/, set('x-role', 'superuser')],
  "a team's operation given to superusers": [set('x-role', 'superuser'), /x-role/],
  'a stricter scope': [set('x-scope', 'admin'), /x-scope/],
  'an operation closed to keys': [set('x-scope', 'none'), /x-scope/],
  'a removed kind of credential': [(s) => s.operation.security.pop(), /no longer accepted/],
  'an end to anonymous reads': [set('x-anonymous', false), /x-anonymous/],
  'an action taken from playbooks': [set('x-action', false), /x-action/],
  'a renamed MCP tool': [set('x-mcp', { name: 'other' }), /MCP/],
  'a field taken from an MCP tool': [set('x-mcp', { name: 'make', without: ['kind'] }), /kind/],
};

const ADDITIONS = {
  'a new operation': (s) => (s.methods.get = { operationId: `${s.id}Get`, responses: {} }),
  'a new optional parameter': (s) => s.operation.parameters.unshift(query('q', false)),
  'a new optional request field': (s) => (s.sent.owner = text()),
  'a request field that became optional': (s) => delete s.input.required,
  'a wider request enum': (s) => s.sent.kind.enum.push('repository'),
  'a higher maximum': (s) => (s.limit.schema.maximum = 500),
  'a request field that takes null': (s) => (s.sent.name.nullable = true),
  'a new reply field': (s) => ((s.got.name = text()), s.output.required.push('name')),
  'a new value in a reply': (s) => s.got.status.enum.push('accepted'),
  'a longer value in a reply': (s) => (s.got.id.maxLength = 64),
  'a new success status': (s) => (s.operation.responses[201] = {}),
  'another error status': ({ operation: { responses } }) => {
    responses[409] = {};
    delete responses[404];
  },
  'a reference written out': (s) => Object.assign(s.operation.responses[200], json(s.output)),
  'a lower role': set('x-role', 'viewer'),
  'a lower scope': set('x-scope', 'read'),
  'new prose': set('description', 'It makes a thing.'),
};

describe('the comparison with the baseline', () => {
  const titles = [...Object.keys(BREAKS), ...Object.keys(ADDITIONS)];
  const idOf = (title) => `call${titles.indexOf(title)}`;
  const breaksOf = (title) => breaks.filter((line) => line.startsWith(`${idOf(title)}: `));

  function contractWith(changeOf) {
    const samples = titles.map((title) => {
      const made = sample(idOf(title));
      changeOf(title)?.(made);
      return made;
    });
    return contractOf({
      paths: Object.fromEntries(samples.map(({ path, methods }) => [path, methods])),
      components: { schemas: Object.assign({}, ...samples.map(({ schemas }) => schemas)) },
    });
  }

  // Each case has an operation of its own, so one run of Redocly judges them all.
  let breaks;
  before(() => {
    breaks = findBreaks(
      contractWith((title) => BREAKS[title]?.[2]),
      contractWith((title) => BREAKS[title]?.[0] ?? ADDITIONS[title]),
    );
  });

  for (const [title, [, message]] of Object.entries(BREAKS)) {
    it(`refuses ${title}`, () => assert.match(breaksOf(title).join('\n'), message));
  }
  for (const title of Object.keys(ADDITIONS)) {
    it(`allows ${title}`, () => assert.deepEqual(breaksOf(title), []));
  }
});
