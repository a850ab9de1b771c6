// Calls any HTTP API, with credentials that go nowhere but under api_url.
import { parseExactly } from '../../kernel/json.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { OutboundReply } from '../../platform/network/outbound.ts';
import { type Call, deliver, isWebPage, statusError, unexpected } from '../outside-request.ts';
import { authorityOf, lasting, optionalSetting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector } from './connector.ts';
import { addressOf, type Fields, formEncoded, type Path, withQuery } from './http-address.ts';
import { authOf, checkedHeaders } from './http-headers.ts';
import { jsonText } from './json-values.ts';

const MAX_REPLY_BYTES = 512 * 1024;
/** Only a backstop: the connection's signal is the limit. */
const TIMEOUT = 10 * MINUTE;
const JSON_TYPE = /^\s*[\w.-]+\/(?:[^;\s]+\+)?json\s*(?:[;,]|$)/i;

export interface HttpCall {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Follows the path of `api_url`. A list is of segments, and is the form for hostile data. */
  path?: Path;
  query?: Fields;
  headers?: Record<string, string>;
  json?: unknown;
  form?: Fields;
  text?: string;
  /** Those besides 2xx that are a result, not a failure. */
  accept_statuses?: number[];
}

/** As the service sent it, so it may echo a secret: see `masked`. */
export interface HttpReply {
  status: number;
  headers: Record<string, string>;
  body: unknown;
}

export const http: Connector = {
  platform: 'http',
  answersTo: /^(?:generic[ _-])?(?:https?|rest)(?:[ _-]?api)?$/i,
  async test(connection) {
    const path = optionalSetting(connection, 'test_path') ?? '';
    const url = addressOf(connection, path, 'config.test_path');
    const { status } = await exchange(connection, url, { method: 'GET' });
    return { message: `The service answered a GET with ${status}.` };
  },
};

/** `idempotencyKey` must be the same on every try of one call. */
export async function request(
  connection: Connection,
  call: HttpCall,
  idempotencyKey: string,
): Promise<HttpReply> {
  const url = withQuery(addressOf(connection, call.path ?? '', 'path'), call.query ?? {});
  const headers = {
    ...(call.method !== 'GET' && { 'idempotency-key': idempotencyKey }),
    ...call.headers,
  };
  return exchange(connection, url, { ...call, headers });
}

async function exchange(connection: Connection, url: URL, given: HttpCall): Promise<HttpReply> {
  const { method, accept_statuses: accepted = [] } = given;
  const auth = authOf(connection);
  const content = contentOf(given);
  const headers = checkedHeaders(
    {
      accept: 'application/json',
      ...(content && { 'content-type': content.type }),
      ...given.headers,
    },
    auth,
  );
  const call: Call = { service: 'The service', method, auth };
  const reply = await deliver(connection, call, url, {
    method,
    headers,
    credentials: { origin: url.origin, headers: auth },
    body: content?.body,
    ca: authorityOf(connection),
    stopsAtRedirect: true,
    maxBytes: MAX_REPLY_BYTES,
    timeoutMs: TIMEOUT,
  });
  const { status } = reply;
  const isResult = (status >= 200 && status <= 299) || accepted.includes(status);
  if (!isResult) throw statusError(connection, call, reply);
  if (asksForJson(headers.accept) && isWebPage(reply)) throw unexpected(call, 'a web page');
  return { status, headers: headersOf(reply), body: bodyOf(call, reply) };
}

function contentOf({ method, json, form, text }: HttpCall) {
  const count = [json, form, text].filter((content) => content !== undefined).length;
  if (count === 0) return undefined;
  if (count > 1) throw lasting('A request takes at most one of json, form and text.');
  if (method === 'GET') throw lasting('A GET cannot have json, form or text. Use query.');
  if (text !== undefined) return { type: 'text/plain; charset=utf-8', body: text };
  if (form) return { type: 'application/x-www-form-urlencoded', body: formEncoded(form) };
  return { type: 'application/json', body: jsonText(json, 'json') };
}

function asksForJson(accept = ''): boolean {
  return /json/i.test(accept) && !/html/i.test(accept);
}

function headersOf({ headers }: OutboundReply): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers)
      .filter(([name]) => name !== 'set-cookie')
      .map(([name, value = '']) => [name, [value].flat().join(', ')]),
  );
}

function bodyOf(call: Call, { headers, body }: OutboundReply): unknown {
  const type = String(headers['content-type'] ?? '');
  const text = decoderFor(type).decode(body);
  if (!JSON_TYPE.test(type)) return text;
  try {
    return text.trim() === '' ? null : parseExactly(text);
  } catch {
    throw unexpected(call, 'malformed JSON');
  }
}

function decoderFor(type: string) {
  try {
    return new TextDecoder(/;\s*charset="?([\w-]+)/i.exec(type)?.[1]);
  } catch {
    return new TextDecoder();
  }
}
