import type { TeamRole } from '../../kernel/roles.ts';
import { forbidden, type Refusal } from '../../platform/errors.ts';

export interface Membership {
  teamId: string;
  role: TeamRole;
  /** The team requires a second factor that the user lacks. */
  isBarred: boolean;
}

/** Who is behind a credential, at this moment. */
export interface Caller {
  userId: string;
  email: string | null;
  isSuperuser: boolean;
  /** The default team comes first. A key has only its own. */
  memberships: Membership[];
  login?: { id: string; createdAt: string };
  key?: { prefix: string; scopes: string[] };
  /** When the credential expires, in epoch milliseconds. */
  expiresAt: number;
}

/** Turns a credential into its caller, or refuses it. */
export interface Authenticator {
  /** With `acceptsEndedLogin`, a genuine token whose login has ended is a caller with no rights. */
  ofToken(token: string, options?: { acceptsEndedLogin?: boolean }): Promise<Caller>;
  ofKey(key: string): Promise<Caller>;
}

/** Where a login comes from, as its user will see it listed. */
export interface Origin {
  address: string | null;
  user_agent: string | null;
}

export function barred(): Refusal {
  const message =
    'This team requires a second factor. Set one up at /api/v1/identity/users/me/second-factor.';
  return forbidden(message, 'TEAM_REQUIRES_SECOND_FACTOR');
}
