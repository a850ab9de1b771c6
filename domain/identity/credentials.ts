// Changing how an account logs in: the proof that it takes, and what it ends.
import * as links from '../../db/identity/linked-identities.ts';
import * as loginFailures from '../../db/identity/login-failures.ts';
import * as logins from '../../db/identity/logins.ts';
import * as oneTimeTokens from '../../db/identity/one-time-tokens.ts';
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import { fromNow, MINUTE } from '../../platform/clock.ts';
import { conflict, invalid, notFound } from '../../platform/errors.ts';
import type { Caller } from './caller.ts';
import { normaliseEmail } from './emails.ts';
import { judgeGuess } from './lockout.ts';
import { hashNewPassword, verifyPassword } from './passwords.ts';

export type NewCredentials = Pick<users.Changes, 'email' | 'password_hash'>;

const RECENT = 5 * MINUTE;

export async function requireAccount(db: SystemDb, id: string): Promise<users.Account> {
  const account = await users.findAccount(db, { id });
  if (!account) throw notFound('user');
  return account;
}

/** The caller's account, once they have shown more than a token. A password, if given, must be right. */
export async function proveIdentity(db: SystemDb, caller: Caller, password: string | undefined) {
  const account = await requireAccount(db, caller.userId);
  if (password === undefined) {
    if (caller.login && caller.login.createdAt > fromNow(-RECENT)) return account;
    const message = 'Give current_password, or log in again and repeat this within five minutes.';
    throw invalid(message, 'CURRENT_PASSWORD_REQUIRED');
  }
  if (await judgeGuess(db, account.email, () => verifyPassword(account.password_hash, password))) {
    return account;
  }
  throw invalid('The current password is wrong.', 'CURRENT_PASSWORD_WRONG');
}

/**
 * Locks the account to the end of the transaction. Checking a password takes a while, and what was
 * proved before the account's credentials changed must achieve nothing after.
 */
export async function holdAccount(tx: SystemDb, { id, credentials_version }: users.Account) {
  await tx.lock(`account:${id}`);
  if ((await users.findAccount(tx, { id }))?.credentials_version !== credentials_version) {
    throw conflict('The account was changed during this request. Try again.');
  }
}

/** Only what differs from the account. A weak password is refused. */
export async function prepareCredentials(
  account: users.Account,
  { email: written, password }: { email?: string; password?: string },
): Promise<NewCredentials> {
  const email = written === undefined ? account.email : normaliseEmail(written);
  return {
    ...(email !== account.email && { email }),
    ...(password !== undefined && { password_hash: await hashNewPassword(password, email) }),
  };
}

/** Ends the account's logins, but for the one that is spared. */
export async function changeCredentials(
  tx: SystemDb,
  account: users.Account,
  changes: NewCredentials,
  sparedLoginId?: string,
): Promise<void> {
  await holdAccount(tx, account);
  const { email } = changes;
  if (email) {
    await lockEmail(tx, email);
    if (await users.findAccount(tx, { email })) {
      throw invalid(
        'That email address already has an account.',
        'UPDATE_USER_EMAIL_ALREADY_EXISTS',
      );
    }
    // A new address must be no way out of the count.
    const failures = await loginFailures.find(tx, account.email);
    if (failures) await loginFailures.save(tx, email, failures);
  }
  await users.update(tx, account.id, { ...changes, ...(email && { is_verified: false }) });
  await endEarlierAccess(tx, account.id, sparedLoginId);
}

/** For when someone else may have been in the account, and have left a way back in. */
export async function resetCredentials(
  tx: SystemDb,
  account: users.Account,
  changes: NewCredentials,
) {
  await changeCredentials(tx, account, changes);
  await links.removeAll(tx, account.id);
}

/** Voids the logins, mailed links and half-finished logins from before a change, and audits it. */
export async function endEarlierAccess(tx: SystemDb, userId: string, sparedLoginId?: string) {
  await users.raiseCredentialsVersion(tx, userId);
  await logins.endAll(tx, userId, sparedLoginId);
  await oneTimeTokens.remove(tx, { user_id: userId });
  await auditEverywhere(tx, userId);
}

/** In the platform's log, which is where the user's own activity is read from. */
export function auditAccount(tx: SystemDb, userId: string): void {
  tx.audit(PLATFORM_TEAM, { resource_id: userId });
}

/** In the logs of the user's teams too, whose data the account opens. */
export async function auditEverywhere(tx: SystemDb, userId: string): Promise<void> {
  auditAccount(tx, userId);
  for (const { id } of await teams.listFor(tx, userId)) tx.audit(id, { resource_id: userId });
}

/** Whoever is about to take an address holds this. */
export function lockEmail(tx: SystemDb, email: string): Promise<void> {
  return tx.lock(`email:${email}`);
}
