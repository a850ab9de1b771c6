import type { Database } from '../../db/database.ts';
import * as logins from '../../db/identity/logins.ts';
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import type { TeamRole } from '../../kernel/roles.ts';
import { SECOND } from '../../platform/clock.ts';
import { invalid, unauthenticated } from '../../platform/errors.ts';
import { normaliseEmail } from './emails.ts';
import { verifyPassword } from './passwords.ts';
import type { Tokens } from './tokens.ts';

export interface Membership {
  teamId: string;
  role: TeamRole;
}

/** Who is behind a credential, at this moment. */
export interface Caller {
  userId: string;
  loginId: string | undefined;
  /** The default team comes first. */
  memberships: Membership[];
}

export class Logins {
  constructor(
    private readonly database: Database,
    private readonly tokens: Tokens,
  ) {}

  async logIn(email: string, password: string): Promise<string> {
    const db = this.database.system();
    const user = await users.findActiveCredentials(db, normaliseEmail(email));
    if (!(await verifyPassword(user?.password_hash, password)) || !user) {
      throw invalid('The email address or the password is wrong.', 'LOGIN_BAD_CREDENTIALS');
    }
    const { token, claims } = this.tokens.issue(user.id);
    const expires_at = new Date(claims.exp * SECOND).toISOString();
    await logins.create(db, { id: claims.jti, user_id: user.id, expires_at });
    return token;
  }

  async logOut({ loginId }: Caller): Promise<void> {
    if (!loginId) throw invalid('This token has no jti claim, so it cannot be revoked.');
    await logins.end(this.database.system(), loginId);
  }

  /** The database is asked on every request, so each loss of access holds from the next one. */
  async authenticate(token: string, { acceptsEndedLogin = false } = {}): Promise<Caller> {
    const { sub: userId, jti: loginId } = this.tokens.verify(token);
    if (acceptsEndedLogin) return { userId, loginId, memberships: [] };
    const rows = loginId ? await logins.standingOf(this.database.system(), loginId, userId) : [];
    if (rows[0]?.is_active !== 1 || rows[0].ended_at) {
      throw unauthenticated('This login has ended. Log in again.');
    }
    const memberships = rows.flatMap(({ team_id, role }) =>
      team_id && role ? [{ teamId: team_id, role }] : [],
    );
    return { userId, loginId, memberships };
  }

  async isActiveMember(teamId: string, userId: string): Promise<boolean> {
    const who = { user_id: userId, is_active: 1 } as const;
    return (await teams.findMember(this.database.system(), teamId, who)) !== undefined;
  }
}
