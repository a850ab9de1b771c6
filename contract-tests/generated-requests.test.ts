// Every operation gets seeded requests, valid and not. None may get a 5xx or a reply off its spec.
// FUZZ_SEED and FUZZ_RUNS choose others, and more.
import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import fc from 'fast-check';
import { toJsonSchema } from '../scripts/generate/json-schema.ts';
import { IDENTITY } from './support/api.ts';
import { anything, fitting } from './support/arbitraries.ts';
import { callerFor, encodeRequest, exampleRequest } from './support/examples.ts';
import { compilerOnDemand } from './support/schemas.ts';
import { startServerWithSignOn } from './support/server.ts';
import { specOperations } from './support/spec.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 20260302);
const RUNS = Number(process.env.FUZZ_RUNS ?? 12);

const compile = compilerOnDemand(formats(new Ajv({ allowUnionTypes: true })));

/** Changes to a request that would succeed, so that they reach past the first check. */
function changesTo({ parameters, body }) {
  const fields = [
    ...parameters.map(({ in: part, name, schema }) => ({ part, name, schema })),
    ...Object.entries(body?.schema.properties ?? {}).map(([name, schema]) => ({
      part: 'body',
      name,
      schema,
    })),
  ];
  const changes = fields.map(({ part, name, schema }) => {
    const value = fc.oneof(fitting(schema), fitting(schema), anything, fc.constant(undefined));
    return fc.record({ part: fc.constant(part), name: fc.constant(name), value });
  });
  if (body) {
    const whole =
      body.kind === 'upload' ? damaged(body.example) : fc.oneof(fitting(body.schema), anything);
    changes.push(fc.record({ part: fc.constant('body'), value: whole }));
  }
  changes.push(fc.record({ part: fc.constant('query'), name: fc.string(), value: anything }));
  return fc.array(fc.oneof(...changes), { minLength: 1, maxLength: 3 });
}

function damaged(file) {
  const cut = fc.nat(file.length);
  return fc
    .tuple(cut, cut, fc.string({ unit: 'binary' }))
    .map(([a, b, text]) => file.slice(0, a) + text + file.slice(b));
}

function apply(parts, changes, kind) {
  const changed = structuredClone(parts);
  for (const { part, name, value } of changes) {
    const isJson = part === 'body' && kind === 'json';
    if (name === undefined) changed.body = kind === 'form' ? asForm(value) : value;
    else changed[part] = { ...changed[part], [name]: isJson ? value : asText(value, part) };
  }
  return changed;
}

function asText(value, part) {
  const text = (typeof value === 'string' ? value : JSON.stringify(value))?.toWellFormed();
  // These would make it another path.
  return part === 'path' && (!text || /^\.\.?$/.test(text)) ? 'none' : text;
}

function asForm(value) {
  return Object.fromEntries(
    Object.entries(Object(value)).map(([name, each]) => [name, asText(each)]),
  );
}

/** Unknown fields are dropped and not refused, so they do not count. */
function isOffSchema({ body: spec }, body) {
  if (spec?.kind !== 'json') return false;
  const lenient = JSON.stringify(toJsonSchema(spec.schema)).replaceAll(
    '"additionalProperties":false',
    '"additionalProperties":true',
  );
  return !compile(JSON.parse(lenient))(JSON.parse(JSON.stringify(body)));
}

describe(`generated requests (seed ${SEED})`, () => {
  const tally = { accepted: 0, refused: 0 };
  let server;
  before(async () => (server = await startServerWithSignOn({}, { isChecked: true })));
  after(() => server.stop());

  /** Wrong passwords lock a caller, so no superuser serves for two operations. */
  async function newCaller(operation, owner) {
    if (operation['x-role'] !== 'superuser') return callerFor(operation, owner);
    const target = `${IDENTITY}/admin/users/${owner.id}/superuser`;
    await (await owner.superuser()).expect(200, 'PATCH', target, { json: { is_superuser: true } });
    return owner;
  }

  for (const operation of specOperations) {
    it(`cannot break ${operation.operationId}`, async function () {
      this.timeout(60_000 + RUNS * 10_000);
      const owner = await server.anonymous.newTeam();
      const caller = await newCaller(operation, owner);
      let example;
      const property = fc.asyncProperty(changesTo(operation), async (changes) => {
        example ??= await exampleRequest(operation, owner, caller);
        const parts = apply(example.parts, changes, operation.body?.kind);
        if (parts.query.follow) parts.query.follow = 'false'; // or the reply would never end
        const { target, options } = encodeRequest(operation, parts);
        if (target.length > 14_000) return; // Node refuses so long a request line itself
        const { status, body } = await example.sender.send(example.method, target, options);
        assert.ok(status < 500, JSON.stringify(body));
        if (isOffSchema(operation, parts.body))
          assert.ok(status >= 400, 'an invalid body was accepted');
        tally[status < 400 ? 'accepted' : 'refused']++;
        if (status < 300 && (operation.method !== 'get' || example.sender !== caller))
          example = undefined;
      });
      const hasInput = operation.parameters.length > 0 || operation.body;
      await fc.assert(property, {
        // By name, so that a new operation changes no other's requests.
        seed: SEED + crc32(operation.operationId),
        numRuns: hasInput ? RUNS : 2,
        endOnFailure: true,
      });
    });
  }

  it('were neither all accepted nor all refused', () => {
    const share = tally.accepted / (tally.accepted + tally.refused);
    assert.ok(share > 0.2 && share < 0.8, JSON.stringify(tally));
  });
});
