// TOTP (RFC 6238) with the parameters that every authenticator knows: SHA-1, six digits, 30 seconds.
import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import * as secondFactors from '../../db/identity/second-factors.ts';
import type { Account } from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { fromNow, MINUTE } from '../../platform/clock.ts';
import { conflict, invalid } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Caller } from './caller.ts';
import { auditAccount, endEarlierAccess, holdAccount, requireAccount } from './credentials.ts';
import type { Letters } from './letters.ts';
import { judgeGuess } from './lockout.ts';
import { hashOf } from './secrets.ts';

export type CodeKind = 'totp' | 'recovery_code';

const TIME_TO_CONFIRM = 10 * MINUTE;
const RECOVERY_CODES = 10;
const RECOVERY_CODE_BYTES = 10;

export class SecondFactors {
  constructor(
    private readonly keyring: Keyring,
    private readonly letters: Letters,
  ) {}

  async begin(db: SystemDb, account: Account): Promise<Schemas['Enrolment']> {
    if (account.has_second_factor) throw conflict('You have a second factor. Turn it off first.');
    const secret = new Secret({ size: 20 });
    const sealed = this.keyring.sealJson('second-factors', account.id, secret.base32);
    await db.transaction(async (tx) => {
      await holdAccount(tx, account);
      await secondFactors.begin(tx, account.id, sealed);
      auditAccount(tx, account.id);
    });
    const totp = new TOTP({ issuer: 'Merlon', label: account.email, secret });
    return { secret: secret.base32, otpauth_url: totp.toString() };
  }

  /** Resolves to the recovery codes. */
  async confirm(db: SystemDb, caller: Caller, code: string): Promise<string[]> {
    const account = await requireAccount(db, caller.userId);
    const factor = await secondFactors.find(db, account.id);
    const notBegun = () =>
      conflict('No second factor is waiting to be confirmed. Begin with a new one.');
    if (!factor || factor.confirmed_at || factor.created_at < fromNow(-TIME_TO_CONFIRM))
      throw notBegun();
    await this.check(db, account, code);
    return db.transaction(async (tx) => {
      await holdAccount(tx, account);
      if (!(await secondFactors.confirm(tx, account.id, factor))) throw notBegun();
      await endEarlierAccess(tx, account.id, caller.login?.id);
      await this.#announce(tx, account);
      return issueRecoveryCodes(tx, account.id);
    });
  }

  async renewRecoveryCodes(db: SystemDb, caller: Caller, code: string): Promise<string[]> {
    const account = await this.#prove(db, caller, code);
    return db.transaction(async (tx) => {
      await holdAccount(tx, account);
      auditAccount(tx, account.id);
      return issueRecoveryCodes(tx, account.id);
    });
  }

  async disable(db: SystemDb, caller: Caller, code: string): Promise<void> {
    await this.remove(db, await this.#prove(db, caller, code), caller);
  }

  remove(db: SystemDb, account: Account, by: Caller): Promise<void> {
    return db.transaction(async (tx) => {
      await removeSecondFactor(tx, account, by.login?.id);
      if (account.has_second_factor) await this.#announce(tx, account);
    });
  }

  /** Uses the code up and says which kind it was, or rejects and counts a failure. */
  async check(db: SystemDb, account: Account, typed: string): Promise<CodeKind> {
    const code = typed.replace(/[\s-]/g, '').toLowerCase();
    const kind = /^\d{6}$/.test(code) ? 'totp' : 'recovery_code';
    const isRight = () =>
      kind === 'totp'
        ? this.#useTimedCode(db, account.id, code)
        : secondFactors.useRecoveryCode(db, account.id, hashOf(code));
    if (await judgeGuess(db, account.email, isRight)) return kind;
    throw invalid('The code is wrong, or has been used.', 'SECOND_FACTOR_BAD_CODE');
  }

  #announce(tx: SystemDb, { email }: Account): Promise<void> {
    return this.letters.queue(tx, { kind: 'change', to: email, what: 'second factor' });
  }

  async #prove(db: SystemDb, caller: Caller, code: string): Promise<Account> {
    const account = await requireAccount(db, caller.userId);
    if (!account.has_second_factor) throw conflict('You have no second factor.');
    await this.check(db, account, code);
    return account;
  }

  /** One step either way allows for a clock that is off (RFC 6238, section 5.2). */
  async #useTimedCode(db: SystemDb, userId: string, token: string): Promise<boolean> {
    const factor = await secondFactors.find(db, userId);
    if (!factor) return false;
    const secret = this.keyring.openJson<string>('second-factors', userId, factor.sealed_secret);
    const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
    const drift = totp.validate({ token, timestamp, window: 1 });
    return drift !== null && secondFactors.useStep(db, userId, totp.counter({ timestamp }) + drift);
  }
}

export function removeSecondFactor(db: SystemDb, account: Account, sparedLoginId?: string) {
  return db.transaction(async (tx) => {
    await holdAccount(tx, account);
    await secondFactors.remove(tx, account.id);
    await endEarlierAccess(tx, account.id, sparedLoginId);
  });
}

async function issueRecoveryCodes(tx: SystemDb, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    Secret.fromHex(randomBytes(RECOVERY_CODE_BYTES).toString('hex')).base32.toLowerCase(),
  );
  await secondFactors.replaceRecoveryCodes(tx, userId, codes.map(hashOf));
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'));
}
