import type { Database } from '../db/database.ts';
import type { Operation } from '../generated/operations.ts';
import { validators } from '../generated/validators.ts';
import type { Handlers, PublicContext } from '../handlers/handler.ts';
import type { Admission } from './admit.ts';
import type { Exchange } from './answer.ts';
import { describeAction } from './describe-action.ts';
import type { Reply } from './send-reply.ts';
import { validateInput } from './validate-input.ts';

export interface Backend {
  handlers: Partial<Handlers>;
  /** The gateway of the split topology has none, and handles nothing of a team's. */
  database?: Database;
  stopping: AbortSignal;
}

type AnyHandler = (input: unknown, context: PublicContext) => Promise<Reply> | Reply;

/** For a request that has been admitted, and whose body has been read. */
export function handle(
  { handlers, database, stopping }: Backend,
  operation: Operation,
  { request, requestId }: Exchange,
  { address, caller, membership }: Admission,
): Promise<Reply> | Reply {
  const input = validateInput(validators[operation.id], operation.flags, request);
  const action = describeAction(operation, input, {
    user_id: caller?.userId ?? null,
    email: caller?.email ?? null,
    key_prefix: caller?.key?.prefix ?? null,
    address,
    request_id: requestId,
  });
  const { originalUrl: url, headers } = request;
  const db = membership && database?.team(membership.teamId, action);
  const context = { url, headers, action, stopping, caller, membership, db };
  return (handlers[operation.id] as AnyHandler)(input, context);
}

export function requireHandler({ handlers }: Backend, { id }: Operation): void {
  if (!(id in handlers)) throw new Error(`${id} has no handler`);
}
