import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import type { Database } from '../db/database.ts';
import type { Access } from '../domain/identity/access.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Network } from '../kernel/addresses.ts';
import type { Log } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { checkHost } from './check-host.ts';
import { corsHeaders } from './cors.ts';
import type { RateLimits } from './limit-rate.ts';
import { mapError } from './map-error.ts';
import { type Reply, sendReply } from './send-reply.ts';

export interface Gateway {
  settings: Settings;
  log: Log;
  database: Database;
  access: Access;
  limits: RateLimits;
  proxies: Network[];
  handlers: Handlers;
  /** Requests that come during the start wait for this. */
  ready: Promise<unknown>;
  stopping: AbortSignal;
  inspect?: Inspector;
}

/** Sees each exchange before its reply is sent, and may replace the reply. For contract tests. */
export type Inspector = (request: Request, reply: Reply) => Promise<Reply>;

export interface Exchange {
  request: Request;
  requestId: string;
  /** Sent with whatever the reply turns out to be. */
  headers: Record<string, string>;
  /** The fields of the request's line in the log, filled in as they become known. */
  trace: { operation?: string; user_id?: string; key_prefix?: string; team_id?: string };
}

const MAX_LOGGED_PATH = 300;

/** Whatever happens, the request gets an id, one reply and one line in the log. */
export async function answer(
  gateway: Gateway,
  request: Request,
  response: Response,
  work: (exchange: Exchange) => Promise<Reply> | Reply,
): Promise<void> {
  const [requestId, startedAt] = [randomUUID(), performance.now()];
  const headers = corsHeaders(request, gateway.settings.CORS_ORIGINS);
  const trace: Exchange['trace'] = {};
  let reply: Reply;
  let fault: unknown;
  try {
    checkHost(request, gateway.settings);
    await gateway.ready;
    reply = await work({ request, requestId, headers, trace });
  } catch (error) {
    reply = mapError(error, request.path, requestId);
    if (reply.status >= 500) fault = error;
  }
  if (gateway.inspect) reply = await gateway.inspect(request, reply);
  headers['X-Request-ID'] = requestId;
  if (gateway.stopping.aborted) headers.Connection = 'close';
  await sendReply(request, response, reply, headers)?.catch((error: unknown) => (fault = error));

  // The query is left out: it can hold what someone searched for, or a secret.
  const [method, path] = [request.method, request.path.slice(0, MAX_LOGGED_PATH)];
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  const line = { request_id: requestId, method, path, status: reply.status, ms, ...trace };
  if (fault) gateway.log.error({ ...line, error: fault }, 'request failed');
  else gateway.log.info(line, 'request');
}
