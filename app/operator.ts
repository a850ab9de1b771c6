// What the operator does from a shell, straight on the database, with or without a running server.
import { actionOf } from '../db/audit-writer.ts';
import { Database } from '../db/database.ts';
import * as auditEntries from '../db/identity/audit-entries.ts';
import * as loginFailures from '../db/identity/login-failures.ts';
import * as users from '../db/identity/users.ts';
import type { SystemDb } from '../db/system-db.ts';
import { createAccount, newUser } from '../domain/identity/accounts.ts';
import { unlock } from '../domain/identity/administration.ts';
import { verifyLog } from '../domain/identity/audit-log.ts';
import { prepareCredentials, resetCredentials } from '../domain/identity/credentials.ts';
import { isEmail, normaliseEmail } from '../domain/identity/emails.ts';
import { hashNewPassword, isBcrypt } from '../domain/identity/passwords.ts';
import { removeSecondFactor } from '../domain/identity/second-factors.ts';
import { invalid } from '../platform/errors.ts';
import { createLog } from '../platform/log.ts';
import { findPeers } from '../platform/redis/index.ts';
import type { Settings } from '../platform/settings.ts';
import { purgeAnnouncer } from './purges.ts';

export { generatePassword } from '../domain/identity/passwords.ts';

type Secret = { password: string } | { bcryptHash: string };

export class Operator {
  private constructor(private readonly database: Database) {}

  static async run<T>(settings: Settings, work: (operator: Operator) => Promise<T>): Promise<T> {
    const database = await Database.visit(settings);
    const peers = await findPeers(settings, createLog('silent'));
    database.announcePurge = await purgeAnnouncer(settings, peers);
    return work(new Operator(database)).finally(() =>
      Promise.all([database.close(), peers?.close()]),
    );
  }

  async createUser(email: string, secret: Secret, isSuperuser: boolean): Promise<void> {
    const user = { ...newUser(email), is_superuser: isSuperuser };
    if (!isEmail(user.email)) throw invalid(`${email} is not an email address.`);
    if ('bcryptHash' in secret && !isBcrypt(secret.bcryptHash)) {
      throw invalid('That is not a bcrypt hash with a cost of 4 to 16.');
    }
    const hash =
      'password' in secret ? await hashNewPassword(secret.password, user.email) : secret.bcryptHash;
    const db = this.#db('create-user', { email: user.email, is_superuser: isSuperuser });
    await db.transaction((tx) => createAccount(tx, user, hash));
  }

  /** Resolves to the account as it was. */
  async resetPassword(email: string, password: string): Promise<users.Account> {
    const account = await this.#account(email);
    const changes = await prepareCredentials(account, { password });
    await this.#db('reset-password').transaction(async (tx) => {
      await resetCredentials(tx, account, changes);
      await loginFailures.clear(tx, account.email);
    });
    return account;
  }

  async unlock(email: string): Promise<void> {
    await unlock(this.#db('unlock'), await this.#account(email));
  }

  async removeSecondFactor(email: string): Promise<void> {
    const account = await this.#account(email);
    if (!account.has_second_factor) throw invalid(`${email} has no second factor.`);
    await removeSecondFactor(this.#db('remove-second-factor'), account);
  }

  /** One log, or all of them. */
  async *verifyLogs(teamId: string | undefined, earlierHead: string | undefined) {
    const ids = await auditEntries.logIds(this.database.system());
    if (teamId && !ids.includes(teamId)) throw invalid(`There is no team with the id ${teamId}.`);
    for (const id of teamId ? [teamId] : ids) {
      yield { id, ...(await verifyLog(this.database.team(id), earlierHead)) };
    }
  }

  async #account(email: string): Promise<users.Account> {
    const account = await users.findAccount(this.database.system(), {
      email: normaliseEmail(email),
    });
    if (!account) throw invalid(`No account has the address ${email}.`);
    return account;
  }

  #db(command: string, details = {}): SystemDb {
    return this.database.system({ ...actionOf('identity', `admin.${command}`), details });
  }
}
