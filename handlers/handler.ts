import type { Action } from '../db/audit-writer.ts';
import type { TeamDb } from '../db/team-db.ts';
import type { Caller, Membership } from '../domain/identity/caller.ts';
import type { Exchanges } from '../generated/exchanges.ts';
import type { OperationId, operations } from '../generated/operations.ts';

export interface PublicContext {
  /** The request's path and query, for links to other pages. */
  url: string;
  headers: Partial<
    Record<
      | 'cookie'
      | 'origin'
      | 'host'
      | 'accept'
      | 'accept-encoding'
      | 'user-agent'
      | `webhook-${'id' | 'timestamp' | 'signature'}`,
      string
    >
  >;
  /** What the request's changes are audited as. A team's handle carries it already. */
  action: Action;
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

/** The handles that a superuser's operation can ask for, each audited as the request. */
export interface Reach {
  /** The owner of public data. */
  platform: (context: UserContext) => TeamDb;
  /** Rejects if there is no such team. */
  team: (teamId: string, context: UserContext) => Promise<TeamDb>;
}

/** The operation's `x-role` decides what its handler is given. */
type ContextOf<Role> = Role extends 'public' | 'gateway'
  ? PublicContext
  : Role extends 'user' | 'superuser'
    ? UserContext
    : TeamContext;

/** A body that is not JSON may be handed over in pieces, or as bytes. */
type Streamable<Sent> = Sent extends { type: string }
  ? Omit<Sent, 'body'> & { body: string | Uint8Array | AsyncIterable<string | Uint8Array> }
  : Sent;

type Reply<Id extends OperationId> = Streamable<Exchanges[Id]['reply']> & {
  headers?: Record<string, string>;
};

export type Handlers = {
  [Id in OperationId]: (
    input: Exchanges[Id]['input'],
    context: ContextOf<(typeof operations)[Id]['role']>,
  ) => Promise<Reply<Id>> | Reply<Id>;
};
