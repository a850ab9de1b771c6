import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

/** The last two are logins that wait for their second factor. */
export type Purpose = 'reset' | 'verify' | 'password' | 'sso';

export interface OneTimeToken {
  token_hash: string;
  purpose: Purpose;
  user_id: string;
  expires_at: string;
}

export async function create(tx: SystemDb, token: OneTimeToken): Promise<void> {
  await tx.change(tx.from('one_time_tokens').insert(token));
}

export function find(db: SystemDb, tokenHash: string, purposes: Purpose[]) {
  return db.one<OneTimeToken>(
    live(db).where({ token_hash: tokenHash }).whereIn('purpose', purposes),
  );
}

export function countLive(db: SystemDb, userId: string, purpose: Purpose): Promise<number> {
  return db.count(live(db).where({ user_id: userId, purpose }));
}

/** Resolves to the number removed, which is none if someone else came first. */
export function remove(
  db: SystemDb,
  which: { token_hash: string } | { user_id: string; purpose?: Purpose },
): Promise<number> {
  return db.change(db.from('one_time_tokens').where(which).delete());
}

function live(db: SystemDb): Query {
  return db.from('one_time_tokens').where('expires_at', '>', now());
}
