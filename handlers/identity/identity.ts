// What identity's handlers share.
import type { Database } from '../../db/database.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Letters } from '../../domain/identity/letters.ts';
import type { Logins } from '../../domain/identity/logins.ts';
import type { Acting } from '../../domain/identity/members.ts';
import type { SecondFactors } from '../../domain/identity/second-factors.ts';
import type { Sessions } from '../../domain/identity/sessions.ts';
import type { SingleSignOn } from '../../domain/identity/single-sign-on.ts';
import type { Settings } from '../../platform/settings.ts';
import type { PublicContext, TeamContext } from '../handler.ts';

export interface Identity {
  settings: Settings;
  database: Database;
  /** A handle whose changes are audited as this request's. */
  dbFor: (context: PublicContext) => SystemDb;
  logins: Logins;
  sessions: Sessions;
  secondFactors: SecondFactors;
  singleSignOn: SingleSignOn;
  letters: Letters;
}

const LONGEST_USER_AGENT = 200;

export function actingIn({ caller, membership }: TeamContext): Acting {
  return { teamId: membership.teamId, userId: caller.userId };
}

export function originOf({ action, headers }: PublicContext) {
  const user_agent = headers['user-agent']?.slice(0, LONGEST_USER_AGENT) ?? null;
  return { address: action.actor.address, user_agent };
}

export function tokenReply(token: string) {
  return { status: 200, body: { access_token: token, token_type: 'bearer' } } as const;
}

export function done(message: string) {
  return { status: 200, body: { message } } as const;
}
