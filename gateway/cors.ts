// Credentials travel in headers. The console's cookie is for its own origin alone, so no reply allows credentials.
import type { IncomingMessage } from 'node:http';
import { forbidden } from '../platform/errors.ts';
import type { Reply } from './send-reply.ts';

const EXPOSED = [
  'Content-Disposition',
  'Retry-After',
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
  'X-RateLimit-Retry-After',
  'X-Request-ID',
  'X-Total-Count',
].join(', ');

export function corsHeaders(request: IncomingMessage, allowed: string[]): Record<string, string> {
  if (allowed.length === 0) return {};
  const origin = allowedOriginOf(request, allowed);
  if (!origin) return { Vary: 'Origin' };
  return {
    Vary: 'Origin',
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Expose-Headers': EXPOSED,
  };
}

export function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === 'OPTIONS' && 'origin' in headers && 'access-control-request-method' in headers;
}

export function answerPreflight(
  request: IncomingMessage,
  allowed: string[],
  methods: string,
): Reply {
  if (!allowedOriginOf(request, allowed))
    throw forbidden('CORS_ORIGINS does not list this origin.');
  const headers = {
    'Access-Control-Allow-Methods': methods,
    'Access-Control-Allow-Headers': 'Authorization, Content-Type, X-API-Key, X-Team-ID',
    'Access-Control-Max-Age': '600',
  };
  return { status: 204, headers };
}

function allowedOriginOf({ headers: { origin } }: IncomingMessage, allowed: string[]) {
  return origin && allowed.find((each) => each === origin || each === '*');
}
