import type { SpecOperation } from './document.ts';

/** For each operation: what a caller sends, what its handler receives, and what comes back. */
export function exchangesSource(operations: SpecOperation[]): string {
  const entries = operations.map(
    (operation) => `  ${operation.operationId}: {
    request: { ${requestFields(operation).join('; ')} };
    input: { ${inputFields(operation).join('; ')} };
    reply: ${replyTypes(operation).join(' | ')};
  };`,
  );
  return `import type { components, operations } from './types.ts';

export type Schemas = components['schemas'];

type Filled<Query, Defaulted extends keyof NonNullable<Query>> = NonNullable<Query> &
  Required<Pick<NonNullable<Query>, Defaulted>>;

export interface Exchanges {
${entries.join('\n')}
}
`;
}

export function clientSource(operations: SpecOperation[]): string {
  const methods = operations.map((operation) => {
    const id = operation.operationId;
    const isOptional = requestFields(operation).every((field) => /^\w+\?/.test(field));
    return `    /** ${operation.summary} */
    ${id}: (request: Exchanges['${id}']['request']${isOptional ? ' = {}' : ''}) =>
      send(operations.${id}, request) as Promise<Exchanges['${id}']['reply']>,`;
  });
  return `import type { Exchanges } from './exchanges.ts';
import { type Operation, operations } from './operations.ts';

export interface ClientRequest {
  path?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

/** Carries a request to its operation, and rejects unless the reply is a success. */
export type Transport = (
  operation: Operation,
  request: ClientRequest,
) => Promise<{ status: number; body?: unknown }>;

export type Client = ReturnType<typeof createClient>;

export function createClient(send: Transport) {
  return {
${methods.join('\n')}
  };
}
`;
}

function requestFields(operation: SpecOperation): string[] {
  const query = operation.parameters.filter((parameter) => parameter.in === 'query');
  const mark = query.some((parameter) => parameter.required) ? '' : '?';
  return [
    ...pathField(operation),
    ...(query.length > 0 ? [`query${mark}: ${typeOf(operation, 'parameters', 'query')}`] : []),
    ...bodyField(operation, 'string | Uint8Array'),
  ];
}

function inputFields(operation: SpecOperation): string[] {
  const query = operation.parameters.filter((parameter) => parameter.in === 'query');
  const defaulted = query
    .filter(({ schema }) => 'default' in schema)
    .map(({ name }) => `'${name}'`);
  const filled = `Filled<${typeOf(operation, 'parameters', 'query')}, ${defaulted.join(' | ') || 'never'}>`;
  return [
    ...pathField(operation),
    ...(query.length > 0 ? [`query: ${filled}`] : []),
    ...bodyField(operation, 'AsyncIterable<Uint8Array>'),
  ];
}

function pathField(operation: SpecOperation): string[] {
  const hasPath = operation.parameters.some((parameter) => parameter.in === 'path');
  return hasPath ? [`path: ${typeOf(operation, 'parameters', 'path')}`] : [];
}

function bodyField(operation: SpecOperation, uploadType: string): string[] {
  const { body } = operation;
  if (!body) return [];
  if (body.kind === 'upload') return [`body: ${uploadType}`];
  return [`body: ${typeOf(operation, 'requestBody', 'content', body.mediaType)}`];
}

function replyTypes(operation: SpecOperation): string[] {
  const successes = Object.entries(operation.responses).filter(([code]) => /^[23]/.test(code));
  return successes.flatMap(([status, { content }]) => {
    if (!content) return [`{ status: ${status} }`];
    return Object.keys(content).map((mediaType) => {
      const described = `${typeOf(operation, 'responses')}[${status}]['content']['${mediaType}']`;
      const body = mediaType === 'application/zip' ? 'Uint8Array' : described;
      const type = mediaType === 'application/json' ? '' : `; type: '${mediaType}'`;
      return `{ status: ${status}; body: ${body}${type} }`;
    });
  });
}

function typeOf({ operationId }: SpecOperation, ...keys: string[]): string {
  return `operations${[operationId, ...keys].map((key) => `['${key}']`).join('')}`;
}
