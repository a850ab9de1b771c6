// Every check of a password or a code goes through here, so that no route or factor escapes the count.
import * as loginFailures from '../../db/identity/login-failures.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import { fromNow, MINUTE, SECOND } from '../../platform/clock.ts';
import { Throttled } from '../../platform/errors.ts';
import { ifNotBusy } from './passwords.ts';

const { MOST_FAILURES } = loginFailures;
const PERIOD = 15 * MINUTE; // of the counting, and of the lock

const lastGuesses = new Map<string, Promise<unknown>>();

/**
 * Counts a guess before `isRight` judges it, and takes it back if it was right. So guesses made at
 * once cannot outrun the count, and a right password forgives no wrong code: only a whole login does.
 */
export function judgeGuess(db: SystemDb, email: string, isRight: () => Promise<boolean>) {
  return ifNotBusy(() =>
    oneAtATime(email, async () => {
      await count(db, email);
      const verdict = await isRight();
      await (verdict ? takeBack(db, email) : recordFailure(db, email));
      return verdict;
    }),
  );
}

export async function isLocked(db: SystemDb, email: string): Promise<boolean> {
  return ((await loginFailures.find(db, email))?.failures ?? 0) >= MOST_FAILURES;
}

async function count(db: SystemDb, email: string): Promise<void> {
  // Looking first spares the database a write for each try at a locked account.
  const wasLocked = (await loginFailures.find(db, email))?.is_locked;
  if (!wasLocked && (await db.transaction((tx) => countOrLock(tx, email)))) return;
  const message = 'Too many failed logins. The account is locked for 15 minutes.';
  throw new Throttled(message, PERIOD / SECOND, 'ACCOUNT_LOCKED');
}

async function countOrLock(tx: SystemDb, email: string): Promise<boolean> {
  const before = await hold(tx, email);
  if (before?.is_locked) return false;
  const fresh = { failures: 0, is_locked: 0, expires_at: fromNow(PERIOD) };
  const { failures } = before ?? fresh;
  const mayGuess = failures < MOST_FAILURES;
  const after = mayGuess
    ? { ...(before ?? fresh), failures: failures + 1 }
    : { ...fresh, failures, is_locked: 1 };
  await loginFailures.save(tx, email, after);
  return mayGuess;
}

function takeBack(db: SystemDb, email: string): Promise<void> {
  return db.transaction(async (tx) => {
    const row = await hold(tx, email);
    if (!row || row.is_locked) return;
    if (row.failures === 1) await loginFailures.clear(tx, email);
    else await loginFailures.save(tx, email, { ...row, failures: row.failures - 1 });
  });
}

/** It commits a write for an unknown address too, so that both take as long. */
function recordFailure(db: SystemDb, email: string): Promise<void> {
  return db.transaction(async (tx) => {
    await loginFailures.touch(tx, email);
    const account = await users.findAccount(tx, { email });
    const details = { email, during: tx.action?.name, is_locked: await isLocked(tx, email) };
    if (account) tx.audit(PLATFORM_TEAM, { name: 'failedLogin', resource_id: account.id, details });
  });
}

async function hold(tx: SystemDb, email: string) {
  await tx.lock(`guesses:${loginFailures.keyOf(email)}`);
  return loginFailures.find(tx, email);
}

/** Without this, six right passwords at once would lock their account. */
function oneAtATime<T>(email: string, work: () => Promise<T>): Promise<T> {
  const result = (lastGuesses.get(email) ?? Promise.resolve()).then(work, work);
  lastGuesses.set(email, result);
  return result.finally(() => {
    if (lastGuesses.get(email) === result) lastGuesses.delete(email);
  });
}
