import { hash } from 'node:crypto';
import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

export const MOST_FAILURES = 5;

export interface Failures {
  failures: number;
  is_locked: number;
  /** The end of the counting, or of the lock. */
  expires_at: string;
}

export function find(db: SystemDb, email: string): Promise<Failures | undefined> {
  const query = rowOf(db, email).select('failures', 'is_locked', 'expires_at');
  return db.one(query.where('expires_at', '>', now()));
}

export async function save(tx: SystemDb, email: string, failures: Failures): Promise<void> {
  const row = { ...failures, email_hash: keyOf(email), tried_at: now() };
  await tx.change(tx.from('login_failures').insert(row).onConflict('email_hash').merge());
}

export async function touch(tx: SystemDb, email: string): Promise<void> {
  await tx.change(rowOf(tx, email).update({ tried_at: now() }));
}

export async function clear(db: SystemDb, email: string): Promise<void> {
  await db.change(rowOf(db, email).delete());
}

export async function countLockedUsers(db: SystemDb): Promise<number> {
  const query = db.from('login_failures').where('failures', '>=', MOST_FAILURES);
  const locked = new Set(await db.column(query.where('expires_at', '>', now()), 'email_hash'));
  if (locked.size === 0) return 0;
  return (await db.column(db.from('users'), 'email')).filter((each) => locked.has(keyOf(each)))
    .length;
}

/** What is typed as an address is sometimes a password, so it is not stored. */
export function keyOf(email: string): string {
  return hash('sha256', email);
}

function rowOf(db: SystemDb, email: string): Query {
  return db.from('login_failures').where({ email_hash: keyOf(email) });
}
