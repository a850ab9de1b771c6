import * as loginFailures from '../../db/identity/login-failures.ts';
import * as logins from '../../db/identity/logins.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now, SECOND } from '../../platform/clock.ts';
import { invalid, Refusal } from '../../platform/errors.ts';
import type { Caller, Origin } from './caller.ts';
import { auditAccount, holdAccount } from './credentials.ts';
import { normaliseEmail } from './emails.ts';
import { judgeGuess } from './lockout.ts';
import { issueToken, readToken } from './one-time-tokens.ts';
import { hashPassword, isBcrypt, verifyPassword } from './passwords.ts';
import type { CodeKind, SecondFactors } from './second-factors.ts';
import type { Tokens } from './tokens.ts';

type Method = logins.Login['method'];

/** The ways to a token. Each resolves to one, or rejects. */
export class Logins {
  constructor(
    private readonly tokens: Tokens,
    private readonly secondFactors: SecondFactors,
  ) {}

  async withPassword(db: SystemDb, form: Schemas['LoginForm'], origin: Origin): Promise<string> {
    const account = await checkPassword(db, normaliseEmail(form.username), form.password);
    if (!account.has_second_factor || !form.code)
      return this.admit(db, account, 'password', origin);
    const kind = await this.secondFactors.check(db, account, form.code);
    return db.transaction((tx) => this.#start(tx, account, 'password', origin, kind));
  }

  /** For an account whose first factor has been shown. */
  async admit(db: SystemDb, account: users.Account, method: Method, origin: Origin) {
    if (!account.has_second_factor) {
      return db.transaction((tx) => this.#start(tx, account, method, origin));
    }
    throw new Refusal(
      'InvalidRequest',
      'This account has a second factor. Send the challenge and a code to /auth/second-factor.',
      { code: 'SECOND_FACTOR_REQUIRED', challenge: await issueToken(db, account, method) },
    );
  }

  async withCode(db: SystemDb, { challenge, code }: Schemas['ChallengeAnswer'], origin: Origin) {
    const token = await readToken(db, challenge, 'password', 'sso');
    const kind = await this.secondFactors.check(db, token.account, code);
    return db.transaction(async (tx) => {
      await token.use(tx);
      return this.#start(tx, token.account, token.purpose, origin, kind);
    });
  }

  async #start(
    tx: SystemDb,
    account: users.Account,
    method: Method,
    origin: Origin,
    second_factor?: CodeKind,
  ) {
    await holdAccount(tx, account);
    const { token, claims } = this.tokens.issue(account.id);
    const times = { created_at: now(), expires_at: new Date(claims.exp * SECOND).toISOString() };
    await logins.create(tx, account.id, { id: claims.jti, method, ...origin, ...times });
    await users.noteLogin(tx, account.id);
    // A single sign-on alone guesses nothing here, and so forgives nothing.
    if (method === 'password' || account.has_second_factor)
      await loginFailures.clear(tx, account.email);
    const details = { method, second_factor, login_id: claims.jti };
    tx.by(account).audit(PLATFORM_TEAM, { name: 'login', resource_id: account.id, details });
    return token;
  }
}

/** False if the caller has no such login that is still live. */
export function endLogin(db: SystemDb, { userId }: Caller, id: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const wasLive = await logins.end(tx, userId, id);
    if (wasLive) tx.audit(PLATFORM_TEAM, { resource_id: userId, details: { login_id: id } });
    return wasLive;
  });
}

export function endLogins(db: SystemDb, { userId }: Caller, sparedId?: string): Promise<void> {
  return db.transaction(async (tx) => {
    await logins.endAll(tx, userId, sparedId);
    auditAccount(tx, userId);
  });
}

async function checkPassword(db: SystemDb, email: string, password: string) {
  const account = await users.findAccount(db, { email });
  const hash = account?.is_active ? account.password_hash : undefined;
  if (!(await judgeGuess(db, email, () => verifyPassword(hash, password))) || !account) {
    throw invalid('The email address or the password is wrong.', 'LOGIN_BAD_CREDENTIALS');
  }
  if (isBcrypt(account.password_hash))
    await users.rehash(db, account, await hashPassword(password));
  return account;
}
