import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

export type Login = Omit<Schemas['Login'], 'is_current'>;

export async function create(tx: SystemDb, userId: string, login: Login): Promise<void> {
  await tx.change(tx.from('logins').insert({ ...login, user_id: userId }));
}

export function list(db: SystemDb, userId: string): Promise<Login[]> {
  return db.all(
    live(db, userId)
      .select('id', 'method', 'address', 'user_agent', 'created_at', 'expires_at')
      .orderBy('id', 'desc'),
  );
}

/** False unless the login is live, and began after `since`. */
export async function prolong(
  tx: SystemDb,
  userId: string,
  id: string,
  since: string,
  expires_at: string,
): Promise<boolean> {
  const recent = live(tx, userId).where({ id }).where('created_at', '>', since);
  return (await tx.change(recent.update({ expires_at }))) === 1;
}

/** False if the user has no such login that is still live. */
export async function end(tx: SystemDb, userId: string, id: string): Promise<boolean> {
  return (await endThose(tx, live(tx, userId).where({ id }))) === 1;
}

export async function endAll(tx: SystemDb, userId: string, sparedId = ''): Promise<void> {
  await endThose(tx, live(tx, userId).whereNot({ id: sparedId }));
}

async function endThose(tx: SystemDb, logins: Query): Promise<number> {
  const count = await tx.change(logins.update({ ended_at: now() }));
  if (count > 0) tx.noteAccessChange();
  return count;
}

function live(db: SystemDb, userId: string): Query {
  return db
    .from('logins')
    .where({ user_id: userId, ended_at: null })
    .where('expires_at', '>', now());
}
