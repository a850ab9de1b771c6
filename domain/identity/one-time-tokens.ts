import * as oneTimeTokens from '../../db/identity/one-time-tokens.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import { DAY, fromNow, HOUR, MINUTE } from '../../platform/clock.ts';
import { invalid, type Refusal } from '../../platform/errors.ts';
import { holdAccount } from './credentials.ts';
import { hashOf, newSecret } from './secrets.ts';

type Purpose = oneTimeTokens.Purpose;

const LIFETIMES: Record<Purpose, number> = {
  reset: HOUR,
  verify: DAY,
  password: 5 * MINUTE,
  sso: 5 * MINUTE,
};

const CODES: Record<Purpose, string> = {
  reset: 'RESET_PASSWORD_BAD_TOKEN',
  verify: 'VERIFY_USER_BAD_TOKEN',
  password: 'LOGIN_BAD_CHALLENGE',
  sso: 'LOGIN_BAD_CHALLENGE',
};

export function issueToken(
  db: SystemDb,
  account: users.Account,
  purpose: Purpose,
): Promise<string> {
  const token = newSecret();
  return db.transaction(async (tx) => {
    await holdAccount(tx, account);
    const expires_at = fromNow(LIFETIMES[purpose]);
    await oneTimeTokens.create(tx, {
      token_hash: hashOf(token),
      purpose,
      user_id: account.id,
      expires_at,
    });
    return token;
  });
}

/** Whose token this is. It stays usable until `use` commits, which only one caller can do. */
export async function readToken<Wanted extends Purpose>(
  db: SystemDb,
  token: string,
  ...purposes: [Wanted, ...Wanted[]]
) {
  const token_hash = hashOf(token);
  const row = await oneTimeTokens.find(db, token_hash, purposes);
  const account = row && (await users.findAccount(db, { id: row.user_id }));
  if (!row || !account?.is_active) throw unusable(purposes[0]);
  return {
    account,
    purpose: row.purpose as Wanted,
    async use(tx: SystemDb): Promise<void> {
      await tx.lock(`account:${account.id}`);
      if ((await oneTimeTokens.remove(tx, { token_hash })) === 0) throw unusable(row.purpose);
    },
  };
}

function unusable(purpose: Purpose): Refusal {
  const message = ['password', 'sso'].includes(purpose)
    ? 'The challenge is unknown, used or expired. Log in again.'
    : 'The token is unknown, used or expired. Ask for a new one.';
  return invalid(message, CODES[purpose]);
}
