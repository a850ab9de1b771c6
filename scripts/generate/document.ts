// The parts of an OpenAPI document that the generators read.

export type Schema = Record<string, unknown>;
type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  description: string;
  required?: boolean;
  schema: Schema;
  example: unknown;
}

interface OperationObject {
  operationId: string;
  summary: string;
  description: string;
  'x-role': string;
  'x-scope': string;
  'x-accepts-ended-login'?: boolean;
  /** With DATA_ANONYMOUS_READS, it serves the public feeds to a request with no credential. */
  'x-anonymous'?: boolean;
  /** `address` for the limit that logins share, `hook` for webhooks', and `exempt` if a spent budget must not stop it. */
  'x-limit'?: 'address' | 'hook' | 'exempt';
  /** A playbook's step can do it. If it changes anything, it must need nothing but the database. */
  'x-action'?: boolean;
  /** The text and number fields whose values the audit log may keep. */
  'x-audit'?: string[];
  /** It is a tool of the MCP server, `without` some fields, and with other `defaults`. */
  'x-mcp'?: { name: string; without?: string[]; defaults?: Record<string, unknown> };
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface Document {
  openapi: string;
  info: Record<string, string>;
  servers: { url: string }[];
  tags: unknown[];
  paths: Record<string, Record<string, OperationObject>>;
  components: Record<string, Record<string, unknown>>;
}

export interface SpecOperation extends OperationObject {
  service: string;
  method: string;
  path: string;
  parameters: Parameter[];
  body?: { kind: 'json' | 'form' | 'upload'; mediaType: string; schema: Schema; example?: unknown };
}

const BODY_KINDS = [
  ['application/json', 'json'],
  ['application/x-www-form-urlencoded', 'form'],
  ['application/octet-stream', 'upload'],
] as const;

/** Every operation of every service, with all references replaced by what they point to. */
export function listOperations(bundles: Map<string, Document>): SpecOperation[] {
  const operations = [...bundles].flatMap(([service, bundle]) =>
    Object.entries(dereference(bundle.paths, bundle)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        service,
        method,
        path,
        parameters: operation.parameters ?? [],
        body: bodyOf(operation),
      })),
    ),
  );
  const ids = operations.map(({ operationId }) => operationId);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`Two services have an operation named ${repeated}.`);
  return operations;
}

function bodyOf({ requestBody, operationId }: OperationObject): SpecOperation['body'] {
  if (!requestBody) return undefined;
  for (const [mediaType, kind] of BODY_KINDS) {
    const media = requestBody.content[mediaType];
    if (media) return { kind, mediaType, ...media };
  }
  throw new Error(`The gateway cannot read any of the media types of ${operationId}.`);
}

export function dereference<T>(node: T, document: Pick<Document, 'components'>): T {
  if (Array.isArray(node)) return node.map((item: unknown) => dereference(item, document)) as T;
  if (typeof node !== 'object' || node === null) return node;
  if ('$ref' in node) {
    const [, , kind = '', name = ''] = String(node.$ref).split('/');
    return dereference(document.components[kind]?.[name], document) as T;
  }
  const entries = Object.entries(node).map(([key, value]) => [
    key,
    dereference<unknown>(value, document),
  ]);
  return Object.fromEntries(entries) as T;
}
