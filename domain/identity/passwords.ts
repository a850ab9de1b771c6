import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import argon2 from 'argon2';
import pLimit from 'p-limit';
import { invalid, Throttled } from '../../platform/errors.ts';

const LENGTH = { least: 12, most: 128 };
const LEAST_STRENGTH = 3; // of zxcvbn's 0 to 4: at least 10^8 guesses

// The minimum of OWASP's Password Storage Cheat Sheet: 19 MiB, two passes, one lane.
const COST = { type: argon2.argon2id, memoryCost: 19_456, timeCost: 2, parallelism: 1 } as const;
// Costs above 16 take many seconds to check.
const BCRYPT = /^\$2[aby]\$(0[4-9]|1[0-6])\$[./A-Za-z\d]{53}$/;

// Hashing leaves a core for other requests, and two of Node's four pool threads for files and DNS.
const inTurn = pLimit(availableParallelism() > 2 ? 2 : 1);
const MOST_WAITING = 64;

let waiting = 0;
let estimator: Promise<ZxcvbnFactory> | undefined;
let decoyHash: Promise<string> | undefined;

/** Runs work that hashes, unless too much of it is waiting already. */
export async function ifNotBusy<T>(work: () => Promise<T>): Promise<T> {
  if (waiting >= MOST_WAITING) {
    throw new Throttled('Too many logins are being checked. Try again in a moment.');
  }
  waiting++;
  return work().finally(() => waiting--);
}

/** The one way in for a new password. */
export function hashNewPassword(password: string, email: string): Promise<string> {
  return ifNotBusy(async () => {
    const weakness = await weaknessOf(password, email);
    if (weakness) throw invalid(`The password ${weakness}.`, 'REGISTER_INVALID_PASSWORD');
    return hashPassword(password);
  });
}

/** What is wrong with a new password, as the end of a sentence, or nothing. */
export async function weaknessOf(password: string, email: string): Promise<string | undefined> {
  const { length } = Array.from(password);
  if (length < LENGTH.least || length > LENGTH.most) {
    return `must have ${LENGTH.least} to ${LENGTH.most} characters`;
  }
  const hints = ['merlon', email, ...email.split(/[@.]/)];
  const { score } = await inTurn(async () => {
    await yieldToOthers();
    return (await (estimator ??= loadEstimator())).check(password, hints);
  });
  return score < LEAST_STRENGTH ? 'is too easy to guess' : undefined;
}

export function generatePassword(): string {
  return randomBytes(12).toString('hex');
}

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => argon2.hash(password.normalize('NFKC'), COST));
}

/** The one verifier. With no hash it does the same work, so that time reveals no account. */
export async function verifyPassword(hash: string | undefined, password: string): Promise<boolean> {
  const decoy = await (decoyHash ??= hashPassword(generatePassword()));
  return inTurn(async () => {
    if (hash && isBcrypt(hash)) return verifyBcrypt(hash, password);
    return (await argon2.verify(hash || decoy, password.normalize('NFKC'))) && Boolean(hash);
  });
}

/** Such a hash comes from another system, and is replaced at its first login. */
export function isBcrypt(hash: string): boolean {
  return BCRYPT.test(hash);
}

/** PHP's `$2y$` is the same algorithm as `$2b$`. */
async function verifyBcrypt(hash: string, password: string): Promise<boolean> {
  const { default: bcrypt } = await import('bcrypt');
  return bcrypt.compare(password, hash.replace('$2y$', '$2b$'));
}

/** The word lists are large, and most starts never need them. */
async function loadEstimator(): Promise<ZxcvbnFactory> {
  const [core, common] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
  ]);
  // The two limits keep a long password from holding up the event loop.
  return new core.ZxcvbnFactory({
    dictionary: common.dictionary,
    graphs: common.adjacencyGraphs,
    maxLength: 48,
    l33tMaxSubstitutions: 16,
  });
}
