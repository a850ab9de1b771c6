import type { Schemas } from '../../generated/exchanges.ts';
import type { SystemDb } from '../system-db.ts';

type Link = Schemas['LinkedIdentity'];

export async function findUserId(db: SystemDb, issuer: string, subject: string) {
  return (await db.column(db.from('linked_identities').where({ issuer, subject }), 'user_id'))[0];
}

/** False if the identity is linked already. */
export async function create(tx: SystemDb, userId: string, link: Link): Promise<boolean> {
  const insert = tx.from('linked_identities').insert({ ...link, user_id: userId });
  return (await tx.change(insert.onConflict(['issuer', 'subject']).ignore())) === 1;
}

export function list(db: SystemDb, userId: string): Promise<Link[]> {
  const query = db.from('linked_identities').select('issuer', 'subject', 'created_at');
  return db.all(query.where({ user_id: userId }).orderBy(['created_at', 'issuer', 'subject']));
}

export async function removeAll(tx: SystemDb, userId: string): Promise<void> {
  await tx.change(tx.from('linked_identities').where({ user_id: userId }).delete());
}
