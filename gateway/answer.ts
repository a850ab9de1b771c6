import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import type { Log } from '../platform/log.ts';
import type { Metrics } from '../platform/metrics.ts';
import type { Settings } from '../platform/settings.ts';
import { hasGatewaySecret } from './check-gateway-secret.ts';
import { checkHost } from './check-host.ts';
import { corsHeaders } from './cors.ts';
import { mapError } from './map-error.ts';
import { type Reply, sendReply } from './send-reply.ts';

/** What every listener of a process has. */
export interface Front {
  settings: Settings;
  log: Log;
  metrics: Metrics;
  /** Requests that come during the start wait for this. */
  ready: Promise<unknown>;
  stopping: AbortSignal;
  /** Its callers are Merlon's own processes and probes. */
  isInternal?: boolean;
  inspect?: Inspector;
}

/** Sees each exchange before its reply is sent, and may replace the reply. For contract tests. */
export type Inspector = (request: Request, reply: Reply) => Promise<Reply>;

export interface Exchange {
  request: Request;
  response: Response;
  requestId: string;
  /** Sent with whatever the reply turns out to be. */
  headers: Record<string, string>;
  /** The fields of the request's line in the log, filled in as they become known. */
  trace: { operation?: string; user_id?: string; key_prefix?: string; team_id?: string };
}

export interface Route {
  operation: {
    id: string;
    service: string;
    method: 'get' | 'post' | 'put' | 'patch' | 'delete';
    path: string;
  };
  serve(exchange: Exchange): Promise<Reply> | Reply;
}

const MAX_LOGGED_PATH = 300;

/** Whatever happens, the request gets an id, one reply and one line in the log. */
export async function answer(
  front: Front,
  request: Request,
  response: Response,
  route: Pick<Route, 'serve'> & Partial<Route>,
): Promise<void> {
  const { settings, log, isInternal } = front;
  const [requestId, startedAt] = [requestIdOf(front, request), performance.now()];
  const headers = isInternal ? {} : corsHeaders(request, settings.CORS_ORIGINS);
  const { id: operation, service = 'none' } = route.operation ?? {};
  const trace: Exchange['trace'] = { operation };
  let reply: Reply;
  let fault: unknown;
  try {
    if (!isInternal) checkHost(request, settings);
    await front.ready;
    reply = await route.serve({ request, response, requestId, headers, trace });
  } catch (error) {
    reply = mapError(error, request.path, requestId);
    if (reply.status >= 500) fault = error;
  }
  if (front.inspect) reply = await front.inspect(request, reply);
  headers['X-Request-ID'] = requestId;
  if (front.stopping.aborted) headers.Connection = 'close';
  await sendReply(request, response, reply, headers)?.catch((error: unknown) => (fault = error));

  // The query is left out: it can hold what someone searched for, or a secret.
  const [method, path] = [request.method, request.path.slice(0, MAX_LOGGED_PATH)];
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  const line = { request_id: requestId, method, path, status: reply.status, ms, ...trace };
  front.metrics.noteRequest(service, operation ?? 'none', reply.status, ms);
  if (fault) log.error({ ...line, error: fault }, 'request failed');
  else if (isInternal) log.debug(line, 'request');
  else log.info(line, 'request');
}

/** Behind the gateway, a request keeps the id that it got there. */
function requestIdOf({ isInternal, settings }: Front, request: Request): string {
  const given = isInternal && request.headers['x-request-id'];
  return given && hasGatewaySecret(request, settings) ? String(given) : randomUUID();
}
