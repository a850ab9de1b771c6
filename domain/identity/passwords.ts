import { randomUUID } from 'node:crypto';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import argon2 from 'argon2';

const LENGTH = { least: 12, most: 128 };
const LEAST_STRENGTH = 3; // of zxcvbn's 0 to 4: at least 10^8 guesses

// The minimum of OWASP's Password Storage Cheat Sheet: 19 MiB, two passes, one lane.
const COST = { type: argon2.argon2id, memoryCost: 19_456, timeCost: 2, parallelism: 1 } as const;

let estimator: Promise<ZxcvbnFactory> | undefined;
let decoyHash: Promise<string> | undefined;

/** What is wrong with a new password, as the end of a sentence, or nothing. */
export async function weaknessOf(password: string, email: string): Promise<string | undefined> {
  const { length } = Array.from(password);
  if (length < LENGTH.least || length > LENGTH.most) {
    return `must have ${LENGTH.least} to ${LENGTH.most} characters`;
  }
  const hints = ['merlon', email, ...email.split(/[@.]/)];
  const { score } = (await (estimator ??= loadEstimator())).check(password, hints);
  return score < LEAST_STRENGTH ? 'is too easy to guess' : undefined;
}

export function hashPassword(password: string): Promise<string> {
  return argon2.hash(password.normalize('NFKC'), COST);
}

/** The one verifier. With no hash it does the same work, so that time reveals no account. */
export async function verifyPassword(hash: string | undefined, password: string): Promise<boolean> {
  const decoy = await (decoyHash ??= hashPassword(randomUUID()));
  return (await argon2.verify(hash ?? decoy, password.normalize('NFKC'))) && hash !== undefined;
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
