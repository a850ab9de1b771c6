// The typed client, in process: the same authorize, validate and handle steps, with no HTTP.
import { actionOf } from '../db/audit-writer.ts';
import { SERVICE_PRINCIPAL } from '../db/job-types.ts';
import type { Delegation } from '../domain/agents/mcp-tools.ts';
import type { Calls } from '../domain/calls.ts';
import type { Caller } from '../domain/identity/caller.ts';
import { type ClientRequest, createClient } from '../generated/client.ts';
import type { Operation } from '../generated/operations.ts';
import { validators } from '../generated/validators.ts';
import type { Handlers, TeamContext } from '../handlers/handler.ts';
import { isAtLeast } from '../kernel/roles.ts';
import { scopesAllow } from '../kernel/scopes.ts';
import { authorize } from './authorize.ts';
import { describeAction } from './describe-action.ts';
import type { RateLimits } from './limit-rate.ts';
import type { Reply } from './send-reply.ts';
import { validateInput } from './validate-input.ts';

type AnyHandler = (input: unknown, context: TeamContext) => Promise<Reply> | Reply;

const NEVER = new AbortController().signal;

/** The caller is a member of the handle's team, and of no other: a service principal, or a job's requester. */
export function createCalls(handlers: Partial<Handlers>): Calls {
  return (db, { userId = SERVICE_PRINCIPAL, key, role = 'member', actor, signal = NEVER } = {}) => {
    const membership = { teamId: db.teamId, role, isBarred: false };
    const memberships = [membership];
    const caller: Caller = {
      userId,
      key,
      memberships,
      email: actor?.email ?? null,
      isSuperuser: false,
      expiresAt: Infinity,
    };
    return createClient(async (operation, request) => {
      const input = admit(operation, request, { caller, membership });
      const action = actor ? describeAction(operation, input, actor) : db.action;
      return handlerOf(handlers, operation)(input, {
        ...{ caller, membership, url: operation.path, headers: {}, stopping: signal },
        action: action ?? actionOf(operation.service, operation.action),
        // A handle serves one transaction at a time, and calls can overlap.
        db: db.during(action),
      });
    });
  };
}

/** For a request that makes calls for its sender. Each is limited and audited as if it were sent itself. */
export function delegationOf(
  handlers: Handlers,
  limits: RateLimits,
  context: TeamContext,
): Delegation {
  const { caller, membership } = context;
  return {
    mayCall: ({ role, service, scope }) =>
      (role === 'viewer' || role === 'member' || role === 'admin') &&
      isAtLeast(membership.role, role) &&
      scopesAllow(caller.key?.scopes ?? [], service, scope),
    client: createClient(async (operation, request) => {
      await limits.countDelegated(operation, caller, membership);
      const input = admit(operation, request, context);
      const action = describeAction(operation, input, context.action.actor);
      const own = { url: operation.path, action, db: context.db.during(action) };
      return handlerOf(handlers, operation)(input, { ...context, ...own });
    }),
  };
}

function admit(
  operation: Operation,
  { path = {}, query = {}, body }: ClientRequest,
  { caller, membership }: Pick<TeamContext, 'caller' | 'membership'>,
) {
  authorize(operation, caller, { membership, isNamed: true });
  return validateInput(validators[operation.id], operation.flags, { params: path, query, body });
}

function handlerOf(handlers: Partial<Handlers>, { id }: Operation): AnyHandler {
  const handler = handlers[id] as AnyHandler | undefined;
  if (!handler) throw new Error(`${id} is not offered to other services.`);
  return handler;
}
