// Merlon's house style as Redocly rules. Each check lists the faults of one node.

const ROLES = ['public', 'user', 'viewer', 'member', 'admin', 'owner', 'superuser', 'gateway'];
const SCOPES = ['none', 'any', 'read', 'write', 'admin'];
const LIMITS = [undefined, 'address', 'hook', 'exempt'];

function* operationIdFaults({ operationId = '' }) {
  if (!/^[a-z][a-zA-Z]+$/.test(operationId)) yield 'operationId must be in camelCase.';
}

function* policyFaults({ security, 'x-role': role, 'x-scope': scope, 'x-limit': limit }) {
  if (!ROLES.includes(role)) yield `x-role must be one of ${ROLES.join(', ')}.`;
  if (!SCOPES.includes(scope)) yield `x-scope must be one of ${SCOPES.join(', ')}.`;
  if (!LIMITS.includes(limit)) yield 'x-limit must be address, hook or exempt.';
  const schemes = schemesFor(role, scope).join(', ');
  if (security?.flatMap(Object.keys).join(', ') !== schemes) {
    yield `security must be stated, and for this role and scope must list [${schemes}].`;
  }
}

/** The scope `none` keeps keys out. */
function schemesFor(role, scope) {
  if (role === 'public') return [];
  if (role === 'gateway') return ['gatewaySecret'];
  return scope === 'none' ? ['token'] : ['token', 'key'];
}

function* errorReplyFaults(operation, resolve) {
  const { responses = {}, requestBody, 'x-role': role } = operation;
  const places = (operation.parameters ?? []).map((parameter) => resolve(parameter).node?.in);
  const hasCaller = role !== 'public' && role !== 'gateway';
  const needs = [
    [['default'], true],
    [['400', '422'], requestBody || places.includes('query')],
    [['401'], hasCaller],
    [['403'], role !== 'public'],
    [['404'], places.includes('path')],
    [['413'], requestBody],
    [['429'], hasCaller || ['address', 'hook'].includes(operation['x-limit'])],
  ];
  for (const [statuses, isNeeded] of needs) {
    if (isNeeded && !statuses.some((status) => status in responses)) {
      yield `The ${statuses.join(' or ')} reply must be documented.`;
    }
  }
}

function* exampleFaults(node) {
  if (node.example === undefined && !node.examples) yield 'An example is required.';
}

function* strictObjectFaults({ type, additionalProperties }) {
  if (type === 'object' && additionalProperties === undefined) {
    yield 'An object must state additionalProperties.';
  }
}

/** A rule that applies `faultsOf` to every node of the given types. */
function rule(nodeTypes, faultsOf) {
  const visit = (node, { report, resolve }) => {
    for (const message of faultsOf(node, resolve)) report({ message });
  };
  return () => Object.fromEntries(nodeTypes.map((type) => [type, visit]));
}

export default function houseRules() {
  return {
    id: 'house',
    rules: {
      oas3: {
        'operation-id': rule(['Operation'], operationIdFaults),
        policy: rule(['Operation'], policyFaults),
        'error-replies': rule(['Operation'], errorReplyFaults),
        examples: rule(['MediaType', 'Parameter'], exampleFaults),
        'strict-objects': rule(['Schema'], strictObjectFaults),
      },
    },
  };
}
