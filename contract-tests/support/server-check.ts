// express-openapi-validator, inside the server: a second opinion on each request and reply.
import express from 'express';
import { middleware } from 'express-openapi-validator';
import specJudge from 'express-openapi-validator/dist/framework/openapi.schema.validator.js';
import helpers from 'express-openapi-validator/dist/middlewares/util.js';
import { operations } from '../../generated/operations.ts';
import { entryIn } from '../../kernel/collections.ts';
import { compilerOnDemand } from './schemas.ts';
import { specOperations } from './spec.ts';

// Redocly has judged the specs themselves.
const SHARED = {
  validateApiSpec: false,
  validateSecurity: false,
  fileUploader: false,
  ignoreUndocumented: false,
};

// Even so, each validator would compile the schema of OpenAPI itself, and then not use it.
specJudge.OpenAPISchemaValidator = class {};

// It attaches its whole document to each schema, for references. These schemas have none left.
const compilers = new Map();
helpers.useAjvCache = (ajv, schema) =>
  entryIn(compilers, ajv, () => compilerOnDemand(ajv))({ ...schema, paths: undefined });

const ROUTES = new Map(
  specOperations.map((each) => [
    `${each.method.toUpperCase()} ${each.path.replace(/\{(\w+)\}/g, ':$1')}`,
    each,
  ]),
);

const operationOf = ({ method, route }) => ROUTES.get(`${method} ${route.path}`);

const app = express();

/** The validator prepares its whole document, and tries each path for each request, so each tag gets its own. */
function validatorsFor(tag) {
  const paths = {};
  for (const operation of specOperations.filter(({ tags }) => tags[0] === tag)) {
    const { path, method, parameters, requestBody, responses } = operation;
    (paths[path] ??= {})[method] = { parameters, requestBody, responses };
  }
  const text = JSON.stringify({ openapi: '3.0.3', info: { title: tag, version: '1' }, paths });
  const validator = (options) => middleware({ ...SHARED, apiSpec: JSON.parse(text), ...options });
  return {
    requests: validator({ validateRequests: { allowUnknownQueryParameters: true } }),
    replies: validator({
      validateRequests: false,
      validateResponses: { onError: (error, _, request) => (request.violation = error) },
    }),
  };
}

/** An inspector that turns each violation into a 500, which no test expects. */
export function createServerCheck() {
  const byTag = new Map();
  return async (request, reply) => {
    // Without a route there is no operation to hold the reply to, and the validator reads only JSON.
    if (!request.route || !operationOf(request) || reply.type) return reply;
    const [tag] = operationOf(request).tags;
    const { requests, replies } = entryIn(byTag, tag, () => validatorsFor(tag));
    try {
      // An upload is any bytes under any media type, which leaves nothing to validate.
      if (reply.status < 300 && !request.body?.[Symbol.asyncIterator])
        await pass(requests, request, reply);
      await pass(replies, request, reply);
      return reply;
    } catch (error) {
      return { status: 500, body: { contractViolation: error.message, reply } };
    }
  };
}

/** The validator changes what it inspects, so it is given copies. */
async function pass(chain, original, reply) {
  const { method, headers, route, params } = original;
  const path = route.path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));
  const query = { ...original.query };
  // Merlon takes more spellings of a flag than the validator does.
  for (const name of operations[operationOf(original).operationId].flags)
    if (name in query) query[name] = String(/^(true|1)$/i.test(query[name]));
  // The validator takes a form's spelling of a space, "+", for a reserved character.
  const search = new URL(original.originalUrl, 'https://localhost').search.replace(
    /[+*]/g,
    (character) => (character === '+' ? '%20' : '%2A'),
  );
  const body = original.body?.[Symbol.asyncIterator] ? undefined : structuredClone(original.body);
  const url = path + search;
  const request = {
    method,
    headers,
    query,
    body,
    path,
    url,
    originalUrl: url,
    params: {},
    app,
  };
  const response = {
    statusCode: reply.status,
    getHeaders: () => ({ 'content-type': 'application/json' }),
    json: () => response,
    status: () => response,
    end: () => response,
  };
  for (const step of chain) {
    const failure = await new Promise((resolve) => step(request, response, resolve));
    if (failure) throw failure;
  }
  response.json(reply.body === undefined ? undefined : JSON.parse(JSON.stringify(reply.body)));
  if (request.violation) throw request.violation;
}
