// What users do to their own accounts, with a login or with a token from their mail.
import * as loginFailures from '../../db/identity/login-failures.ts';
import * as oneTimeTokens from '../../db/identity/one-time-tokens.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { invalid } from '../../platform/errors.ts';
import { requireUser } from './accounts.ts';
import { deleteUser } from './administration.ts';
import type { Caller } from './caller.ts';
import {
  auditAccount,
  changeCredentials,
  prepareCredentials,
  proveIdentity,
  requireAccount,
  resetCredentials,
} from './credentials.ts';
import type { Letters } from './letters.ts';
import { readToken } from './one-time-tokens.ts';

export async function updateOwnAccount(
  db: SystemDb,
  letters: Letters,
  caller: Caller,
  wanted: Schemas['AccountChanges'],
): Promise<users.User> {
  if (wanted.email === undefined && wanted.password === undefined)
    return requireUser(db, caller.userId);
  const account = await proveIdentity(db, caller, wanted.current_password);
  const changes = await prepareCredentials(account, wanted);
  if (changes.email ?? changes.password_hash) {
    await db.transaction(async (tx) => {
      await changeCredentials(tx, account, changes, caller.login?.id);
      await letters.announce(tx, account, changes);
    });
  }
  return requireUser(db, account.id);
}

export async function deleteOwnAccount(db: SystemDb, caller: Caller, password: string | undefined) {
  if (password === undefined && (await requireAccount(db, caller.userId)).password_hash) {
    throw invalid('Give current_password to delete your account.', 'CURRENT_PASSWORD_REQUIRED');
  }
  await deleteUser(db, await proveIdentity(db, caller, password));
}

export async function resetPassword(
  db: SystemDb,
  letters: Letters,
  form: Schemas['PasswordReset'],
) {
  const token = await readToken(db, form.token, 'reset');
  const { account } = token;
  const changes = await prepareCredentials(account, { password: form.password });
  await db.by(account).transaction(async (tx) => {
    await token.use(tx);
    await resetCredentials(tx, account, changes);
    // Otherwise whoever has the mailbox could guess codes without end.
    if (!account.has_second_factor) await loginFailures.clear(tx, account.email);
    await letters.announce(tx, account, changes);
  });
}

export async function verifyEmail(db: SystemDb, text: string): Promise<users.User> {
  const token = await readToken(db, text, 'verify');
  const { id } = token.account;
  await db.by(token.account).transaction(async (tx) => {
    await token.use(tx);
    await oneTimeTokens.remove(tx, { user_id: id, purpose: 'verify' });
    await users.update(tx, id, { is_verified: true });
    auditAccount(tx, id);
  });
  return requireUser(db, id);
}
