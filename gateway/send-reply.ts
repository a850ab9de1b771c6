import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { TLSSocket } from 'node:tls';
import { SECOND } from '../platform/clock.ts';
import { codeOf, Refusal } from '../platform/errors.ts';
import { securityHeaders } from './security-headers.ts';

export interface Reply {
  status: number;
  body?: unknown;
  /** The media type of a body that is text, whole or in pieces. Any other body is sent as JSON. */
  type?: string;
  headers?: Record<string, string>;
}

const DRAIN_LIMIT = 30 * SECOND;

// Some firewalls and TAXII clients send a password only when asked. A browser would open a dialog.
const FOR_MACHINES = /^\/api\/v1\/data\/(taxii2|indicators\/export)\b/;
const BASIC_TOO = 'Basic realm="Merlon", Bearer';

/** Gives a promise only for a body that comes in pieces, which can still fail. */
export function sendReply(
  request: IncomingMessage,
  response: ServerResponse,
  { status, body, type, headers: own }: Reply,
  common: Record<string, string>,
): Promise<void> | undefined {
  const headers = securityHeaders(type === 'text/html', request.socket instanceof TLSSocket);
  Object.assign(headers, common, own);
  if (status === 401)
    headers['WWW-Authenticate'] = FOR_MACHINES.test(request.url ?? '') ? BASIC_TOO : 'Bearer';
  if (body !== undefined) headers['Content-Type'] ??= contentTypeOf(type);
  if (type && typeof body !== 'string' && !(body instanceof Uint8Array)) {
    return stream(body as AsyncIterable<string>, response.writeHead(status, headers));
  }

  const text =
    body === undefined ? '' : type ? (body as string | Uint8Array) : JSON.stringify(body);
  if (status !== 204) headers['Content-Length'] = String(Buffer.byteLength(text));
  response.writeHead(status, headers);
  if (request.complete || request.destroyed) response.end(text);
  else endAfterDraining(request, response, text);
  return undefined;
}

function contentTypeOf(type = 'application/json'): string {
  return type === 'application/json' || type === 'application/zip'
    ? type
    : `${type}; charset=utf-8`;
}

/** A failure breaks the connection, so that the client cannot take a part for the whole. */
async function stream(pieces: AsyncIterable<string>, response: ServerResponse): Promise<void> {
  await pipeline(pieces, response).catch((error: unknown) => {
    const isRefused = error instanceof Refusal && error.kind !== 'Unavailable';
    if (!isRefused && codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

/** Many clients read no reply until they have sent everything, so the rest is taken and dropped. */
function endAfterDraining(
  request: IncomingMessage,
  response: ServerResponse,
  text: string | Uint8Array,
): void {
  response.write(text);
  const timer = setTimeout(() => request.destroy(), DRAIN_LIMIT).unref();
  request.once('close', () => {
    clearTimeout(timer);
    response.end();
  });
  request.removeAllListeners('readable').resume();
}
