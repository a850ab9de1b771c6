// openapi-backend, in the client: matches each exchange to its operation and judges the reply.
import assert from 'node:assert/strict';
import formats from 'ajv-formats';
import { OpenAPIBackend } from 'openapi-backend';
import { allNotes, note } from '../../test-support/notes.ts';
import { compilerOnDemand } from './schemas.ts';
import { loadSpec, specOperations } from './spec.ts';

let sharedAjv;

/** Left to itself, the checker makes an Ajv for each operation, and compiles each of its replies. */
function shareAjv(ajv) {
  return (sharedAjv ??= { compile: compilerOnDemand(formats(ajv)) });
}

const backend = new OpenAPIBackend({
  definition: loadSpec(),
  ignoreTrailingSlashes: false,
  quick: true,
  customizeAjv: shareAjv,
});
await backend.init();

// The router would list them anew for each request.
const operations = backend.router.getOperations();
backend.router.getOperations = () => operations;

export function neverSucceeded(seen = allNotes()) {
  return specOperations.map(({ operationId }) => operationId).filter((id) => !seen.has(id));
}

export function checkExchange(method, target, { status, headers, body }, { isMerlon = true } = {}) {
  const label = `${method} ${target.slice(0, 200)} answered ${status}`;
  assert.notEqual(status, 500, `${label}: ${JSON.stringify(body)}`);
  const operation = backend.matchOperation({ method, path: target, headers: {} });
  assert.ok(operation, `${label}, but is no operation of the specs`);

  // `default` stands for what the gateway can answer to any request.
  const key =
    status in operation.responses ? status : [404, 421, 429, 503].includes(status) && 'default';
  assert.ok(key, `${label}, which its spec does not list`);
  const mediaType = headers['content-type']?.split(';')[0];
  const listed = Object.keys(operation.responses[key].content ?? {});
  assert.ok(
    mediaType ? listed.includes(mediaType) : listed.length === 0,
    `${label} as ${mediaType}`,
  );
  if (mediaType === 'application/json') {
    const { errors } = backend.validateResponse(body, operation, status);
    assert.ok(!errors, `${label} off its schema: ${JSON.stringify(errors)}`);
  }
  if (status < 400 && isMerlon) note(operation.operationId);
}
