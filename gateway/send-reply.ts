import type { IncomingMessage, ServerResponse } from 'node:http';
import { TLSSocket } from 'node:tls';
import { SECOND } from '../platform/clock.ts';
import { securityHeaders } from './security-headers.ts';

export interface Reply {
  status: number;
  body?: unknown;
  /** The media type of a body that is text. Any other body is sent as JSON. */
  type?: string;
}

const DRAIN_LIMIT = 30 * SECOND;

export function sendReply(
  request: IncomingMessage,
  response: ServerResponse,
  { status, body, type }: Reply,
  { requestId, isLast }: { requestId: string; isLast: boolean },
): void {
  const headers = securityHeaders(type === 'text/html', request.socket instanceof TLSSocket);
  headers['X-Request-ID'] = requestId;
  if (status === 401) headers['WWW-Authenticate'] = 'Bearer';
  if (isLast) headers.Connection = 'close';

  const text = body === undefined ? '' : type ? (body as string) : JSON.stringify(body);
  if (body !== undefined) {
    headers['Content-Type'] = type ? `${type}; charset=utf-8` : 'application/json';
    headers['Content-Length'] = String(Buffer.byteLength(text));
  }
  response.writeHead(status, headers);
  if (request.complete || request.destroyed) response.end(text);
  else endAfterDraining(request, response, text);
}

/** Many clients read no reply until they have sent everything, so the rest is taken and dropped. */
function endAfterDraining(request: IncomingMessage, response: ServerResponse, text: string): void {
  response.write(text);
  const timer = setTimeout(() => request.destroy(), DRAIN_LIMIT).unref();
  request.once('close', () => {
    clearTimeout(timer);
    response.end();
  });
  request.removeAllListeners('readable').resume();
}
