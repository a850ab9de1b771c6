import type { TeamDb } from '../db/team-db.ts';
import type { Caller, Membership } from '../domain/identity/logins.ts';
import type { Exchanges } from '../generated/exchanges.ts';
import type { OperationId, operations } from '../generated/operations.ts';

export interface PublicContext {
  /** The request's path and query, for links to other pages. */
  url: string;
  /** Aborts when Merlon begins to stop. */
  stopping: AbortSignal;
}

export interface UserContext extends PublicContext {
  caller: Caller;
}

export interface TeamContext extends UserContext {
  membership: Membership;
  db: TeamDb;
}

/** The operation's `x-role` decides what its handler is given. */
type ContextOf<Role> = Role extends 'public'
  ? PublicContext
  : Role extends 'user'
    ? UserContext
    : TeamContext;

type Reply<Id extends OperationId> = Exchanges[Id]['reply'];

export type Handlers = {
  [Id in OperationId]: (
    input: Exchanges[Id]['input'],
    context: ContextOf<(typeof operations)[Id]['role']>,
  ) => Promise<Reply<Id>> | Reply<Id>;
};
