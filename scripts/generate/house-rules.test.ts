import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { lintSpecs } from './bundles.ts';
import { toJsonSchema } from './json-schema.ts';

describe('the house rules of the specs', () => {
  it('name each fault of a careless operation', () => {
    const requestBody = { content: { 'application/json': { schema: { type: 'object' } } } };
    const post = {
      operationId: 'make_thing',
      requestBody,
      responses: { 200: { description: 'Made.' } },
    };
    const file = join(scratchFolder(), 'openapi.json');
    writeFileSync(
      file,
      JSON.stringify({
        openapi: '3.0.3',
        info: { title: 'T', version: '1' },
        paths: { '/things': { post } },
      }),
    );
    const faults = [
      'camelCase',
      'operation-description',
      'x-role must',
      'x-scope must',
      'security must',
      '401 reply',
      '413 reply',
      'example is required',
      'additionalProperties',
    ];
    assert.throws(
      () => lintSpecs([file]),
      ({ message }) => {
        assert.deepEqual(
          faults.filter((fault) => !message.includes(fault)),
          [],
        );
        return true;
      },
    );
  });
});

describe("OpenAPI 3.0's schemas in Ajv", () => {
  const accepted = (schema, values) =>
    values.filter((value) =>
      new Ajv({ allowUnionTypes: true }).validate(toJsonSchema(schema), value),
    );

  it('keep the meaning of nullable, with an enum and without a type', () => {
    assert.deepEqual(accepted({ type: 'string', enum: ['a'], nullable: true }, ['a', 'b', null]), [
      'a',
      null,
    ]);
    assert.deepEqual(accepted({ allOf: [{ type: 'integer' }], nullable: true }, [1, 'a', null]), [
      1,
      null,
    ]);
  });

  it('keep the meaning of a boolean exclusiveMinimum', () => {
    assert.deepEqual(
      accepted({ type: 'number', minimum: 0, exclusiveMinimum: true }, [0, 0.1]),
      [0.1],
    );
  });

  it('keep a property that is named like an annotation', () => {
    const schema = {
      type: 'object',
      properties: { description: { type: 'string', example: 'x' } },
    };
    assert.deepEqual(accepted(schema, [{ description: 1 }]), []);
  });
});
