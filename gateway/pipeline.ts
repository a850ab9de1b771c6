import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import type { Database } from '../db/database.ts';
import type { Logins } from '../domain/identity/logins.ts';
import type { Operation } from '../generated/operations.ts';
import type { Handlers, PublicContext, TeamContext, UserContext } from '../handlers/handler.ts';
import type { Log } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { authenticate } from './authenticate.ts';
import { authorize } from './authorize.ts';
import { checkHost } from './check-host.ts';
import { chooseTeam } from './choose-team.ts';
import { mapError } from './map-error.ts';
import { readBody } from './read-body.ts';
import { type Reply, sendReply } from './send-reply.ts';
import { validateInput } from './validate-input.ts';

export interface Gateway {
  settings: Settings;
  log: Log;
  database: Database;
  logins: Logins;
  handlers: Handlers;
  /** Requests that come during the start wait for this. */
  ready: Promise<unknown>;
  stopping: AbortSignal;
  inspect?: Inspector;
}

/** Sees each exchange before its reply is sent, and may replace the reply. For contract tests. */
export type Inspector = (request: Request, reply: Reply) => Promise<Reply>;

type Context = PublicContext | UserContext | TeamContext;
type AnyHandler = (input: unknown, context: Context) => Promise<Reply> | Reply;

/** The fields of a request's line in the log, filled in as they become known. */
interface Trace {
  operation?: string;
  user_id?: string;
  team_id?: string;
}

const MAX_LOGGED_PATH = 300;

/** The order of these steps is the gateway's security model. */
export function serveOperation(
  gateway: Gateway,
  operation: Operation,
  request: Request,
  response: Response,
) {
  return answer(gateway, request, response, async (trace) => {
    trace.operation = operation.id;
    const context = await admit(gateway, operation, request, trace);
    request.body = await readBody(operation, request, gateway.settings);
    const input = validateInput(operation, request);
    return (gateway.handlers[operation.id] as AnyHandler)(input, context);
  });
}

export function refuseRequest(
  gateway: Gateway,
  error: unknown,
  request: Request,
  response: Response,
) {
  return answer(gateway, request, response, () => {
    throw error;
  });
}

async function admit(
  gateway: Gateway,
  operation: Operation,
  request: Request,
  trace: Trace,
): Promise<Context> {
  const { stopping } = gateway;
  const { originalUrl: url } = request;
  if (operation.role === 'public') return { url, stopping };

  const caller = await authenticate(gateway.logins, operation, request);
  trace.user_id = caller.userId;
  if (operation.role === 'user') return { url, stopping, caller };

  const membership = chooseTeam(caller, request);
  trace.team_id = membership.teamId;
  authorize(membership, operation.role);
  return { url, stopping, caller, membership, db: gateway.database.team(membership.teamId) };
}

/** Whatever happens, the request gets an id, one reply and one line in the log. */
async function answer(
  gateway: Gateway,
  request: Request,
  response: Response,
  work: (trace: Trace) => Promise<Reply>,
): Promise<void> {
  const [requestId, startedAt] = [randomUUID(), performance.now()];
  const trace: Trace = {};
  let reply: Reply;
  let fault: unknown;
  try {
    checkHost(request, gateway.settings);
    await gateway.ready;
    reply = await work(trace);
  } catch (error) {
    reply = mapError(error, request.path, requestId);
    if (reply.status >= 500) fault = error;
  }
  if (gateway.inspect) reply = await gateway.inspect(request, reply);
  sendReply(request, response, reply, { requestId, isLast: gateway.stopping.aborted });

  // The query is left out: it can hold what someone searched for, or a secret.
  const [method, path] = [request.method, request.path.slice(0, MAX_LOGGED_PATH)];
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  const line = { request_id: requestId, method, path, status: reply.status, ms, ...trace };
  if (fault) gateway.log.error({ ...line, error: fault }, 'request failed');
  else gateway.log.info(line, 'request');
}
