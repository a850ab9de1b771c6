// The typed client, in process: the same authorize, validate and handle steps, with no HTTP.
import { actionOf } from '../db/audit-writer.ts';
import type { Calls } from '../domain/calls.ts';
import type { Caller } from '../domain/identity/caller.ts';
import { createClient } from '../generated/client.ts';
import type { Handlers, TeamContext } from '../handlers/handler.ts';
import { authorize } from './authorize.ts';
import type { Reply } from './send-reply.ts';
import { validateInput } from './validate-input.ts';

type AnyHandler = (input: unknown, context: TeamContext) => Promise<Reply> | Reply;

const NEVER = new AbortController().signal;

/** The caller is a service principal: a member of the handle's team, and of no other. */
export function createCalls(handlers: Partial<Handlers>): Calls {
  return (db) => {
    const membership = { teamId: db.teamId, role: 'member', isBarred: false } as const;
    const caller: Caller = {
      userId: 'service',
      email: null,
      isSuperuser: false,
      memberships: [membership],
      expiresAt: Infinity,
    };
    return createClient(async (operation, { path = {}, query = {}, body }) => {
      const handler = handlers[operation.id] as AnyHandler | undefined;
      if (!handler) throw new Error(`${operation.id} is not offered to other services.`);
      authorize(operation, caller, { membership, isNamed: true });
      const input = validateInput(operation, { params: path, query, body });
      const action = db.action ?? actionOf(operation.service, operation.action);
      return handler(input, {
        url: operation.path,
        headers: {},
        action,
        stopping: NEVER,
        caller,
        membership,
        db,
      });
    });
  };
}
