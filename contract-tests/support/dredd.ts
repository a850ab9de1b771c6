// Dredd walks the documented examples. It checks no OpenAPI 3 schema, so a hook has Ajv do that.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import Dredd from 'dredd';
import reporterLog from 'dredd/build/reporters/reporterOutputLogger.js';
import { toJsonSchema } from '../../scripts/generate/json-schema.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { loadSpec } from './spec.ts';

const ajv = formats(new Ajv({ allowUnionTypes: true }));

// The verdicts are the tests' to report.
reporterLog.default.transports.console.silent = true;

/** `prepare(operation, request)` may change a request. Resolves to Dredd's verdicts. */
export async function runDredd(url, operations, prepare) {
  const folder = scratchFolder();
  const [specFile, hookFile] = [join(folder, 'spec.json'), join(folder, 'hooks.cjs')];
  writeFileSync(specFile, JSON.stringify(specOf(operations)));
  // Dredd takes hooks from a file only, so that file hands them back to this one.
  writeFileSync(hookFile, `process.emit('dredd hooks', require('hooks'));`);
  process.once('dredd hooks', (hooks) => addHooks(hooks, operations, prepare));

  const dredd = new Dredd({
    endpoint: url,
    path: [specFile],
    hookfiles: [hookFile],
    loglevel: 'silent',
  });
  // Dredd copies its configuration for the hooks, in a time that grows with the square of the spec.
  Object.defineProperty(dredd.configuration, 'apiDescriptions', { enumerable: false });
  const verdicts = { passed: 0, failures: [] };
  dredd.configuration.emitter
    .on('test pass', () => verdicts.passed++)
    .on('test fail', (test) => verdicts.failures.push(`${test.title}: ${test.message}`))
    .on('test error', (error, test) => verdicts.failures.push(`${test.title}: ${error.message}`));
  await promisify(dredd.run.bind(dredd))();
  return verdicts;
}

/** Each operation with its first success and media types: the path that its examples describe. */
function specOf(operations) {
  const spec = loadSpec();
  const first = (object) => Object.fromEntries(Object.entries(object).slice(0, 1));
  const paths = {};
  for (const { path, method, parameters, requestBody, responses, summary } of operations) {
    // Where there is a 201, a 200 is for what exists already.
    const status = responses[201] ? 201 : Object.keys(responses)[0];
    const reply = responses[status];
    (paths[path] ??= {})[method] = {
      summary,
      // Dredd sends only the parameters that are required, and cannot spell TAXII's `match[id]`.
      parameters: parameters
        .filter(({ name }) => !name.includes('['))
        .map((each) => ({
          ...each,
          required: true,
          example: String(each.example),
        })),
      requestBody: requestBody && { content: first(requestBody.content) },
      responses: {
        [status]: {
          description: reply.description,
          content: reply.content && first(reply.content),
        },
      },
    };
  }
  return { openapi: spec.openapi, info: spec.info, paths };
}

function addHooks(hooks, operations, prepare) {
  const operationOf = ({ origin, request }) =>
    operations.find(
      ({ path, method }) => path === origin.resourceName && method.toUpperCase() === request.method,
    );

  hooks.beforeEach((transaction, done) => {
    prepare(operationOf(transaction), transaction)
      .catch((error) => (transaction.fail = error.message))
      .finally(done);
  });

  hooks.beforeEachValidation((transaction) => {
    const { real, expected } = transaction;
    const mediaType = real.headers['content-type']?.split(';')[0];
    const schema =
      operationOf(transaction).responses[real.statusCode]?.content?.[mediaType]?.schema;
    if (mediaType) real.headers['content-type'] = mediaType; // Dredd trips on "; charset"
    if (mediaType === 'application/json' && schema) {
      const isValid = ajv.validate(toJsonSchema(schema), JSON.parse(real.body));
      if (!isValid) transaction.fail = `Ajv: ${ajv.errorsText()}`;
    }
    // Left to itself, Dredd would want the example's own text and list lengths.
    expected.body = real.body;
    delete expected.bodySchema;
  });
}
