// A session is a login that a browser keeps. Whatever ends logins ends it.
import * as logins from '../../db/identity/logins.ts';
import * as standing from '../../db/identity/standing.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import { fromNow, HOUR, MINUTE, now } from '../../platform/clock.ts';
import { invalid } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Tokens } from './tokens.ts';

interface Kept {
  userId: string;
  loginId: string;
  expiresAt: string;
}

/** So that a token that leaks later cannot be turned into hours of access. */
const RECENT = 5 * MINUTE;

export class Sessions {
  constructor(
    private readonly tokens: Tokens,
    private readonly keyring: Keyring,
    private readonly hours: number,
  ) {}

  /** Gives what the browser is to keep, sealed. */
  open(db: SystemDb, userId: string, loginId = '') {
    const kept: Kept = { userId, loginId, expiresAt: fromNow(this.hours * HOUR) };
    return db.transaction(async (tx) => {
      if (!(await logins.prolong(tx, userId, loginId, fromNow(-RECENT), kept.expiresAt)))
        throw invalid('Only a login of the last five minutes can be kept. Log in again.');
      tx.audit(PLATFORM_TEAM, { resource_id: userId, details: { login_id: loginId } });
      return {
        sealed: this.keyring.sealJson('session', 'cookie', kept),
        expiresAt: kept.expiresAt,
      };
    });
  }

  openWith(db: SystemDb, token: string) {
    const { sub, jti } = this.tokens.verify(token);
    return this.open(db, sub, jti);
  }

  /** Null if the text is forged or damaged, or its login is over. */
  async renew(db: SystemDb, sealed: string): Promise<string | null> {
    const kept = this.#unseal(sealed);
    if (!kept || kept.expiresAt <= now()) return null;
    const { userId, loginId, expiresAt } = kept;
    if ((await standing.ofLogin(db, loginId, userId)).length === 0) return null;
    return this.tokens.issue(userId, { id: loginId, expiresAt }).token;
  }

  #unseal(sealed: string): Kept | undefined {
    try {
      return this.keyring.openJson<Kept>('session', 'cookie', sealed);
    } catch {
      return undefined;
    }
  }
}
