import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

export interface SecondFactor {
  sealed_secret: string;
  created_at: string;
  confirmed_at: string | null;
}

export function find(db: SystemDb, userId: string): Promise<SecondFactor | undefined> {
  return db.one(factorOf(db, userId).select('sealed_secret', 'created_at', 'confirmed_at'));
}

export async function begin(tx: SystemDb, userId: string, sealedSecret: string): Promise<void> {
  const row = { user_id: userId, sealed_secret: sealedSecret, created_at: now(), last_step: 0 };
  await tx.change(tx.from('second_factors').insert(row).onConflict('user_id').merge());
}

/** False if another secret has taken this one's place. */
export async function confirm(tx: SystemDb, userId: string, { sealed_secret }: SecondFactor) {
  tx.noteAccessChange();
  const pending = factorOf(tx, userId).where({ sealed_secret, confirmed_at: null });
  return (await tx.change(pending.update({ confirmed_at: now() }))) === 1;
}

/** False if this step, or a later one, has been used. */
export async function useStep(db: SystemDb, userId: string, step: number): Promise<boolean> {
  const unused = factorOf(db, userId).where('last_step', '<', step);
  return (await db.change(unused.update({ last_step: step }))) === 1;
}

export async function remove(tx: SystemDb, userId: string): Promise<void> {
  tx.noteAccessChange();
  await tx.change(factorOf(tx, userId).delete());
  await tx.change(codesOf(tx, userId).delete());
}

export async function replaceRecoveryCodes(tx: SystemDb, userId: string, hashes: string[]) {
  await tx.change(codesOf(tx, userId).delete());
  const rows = hashes.map((code_hash) => ({ user_id: userId, code_hash }));
  await tx.change(tx.from('recovery_codes').insert(rows));
}

export async function useRecoveryCode(
  db: SystemDb,
  userId: string,
  hash: string,
): Promise<boolean> {
  return (await db.change(codesOf(db, userId).where({ code_hash: hash }).delete())) === 1;
}

export function countRecoveryCodes(db: SystemDb, userId: string): Promise<number> {
  return db.count(codesOf(db, userId));
}

function factorOf(db: SystemDb, userId: string): Query {
  return db.from('second_factors').where({ user_id: userId });
}

function codesOf(db: SystemDb, userId: string): Query {
  return db.from('recovery_codes').where({ user_id: userId });
}
