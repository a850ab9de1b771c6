import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import type { SystemDb } from '../system-db.ts';

type Invitation = Omit<Schemas['Invitation'], 'token'> & { token_hash: string };

export async function replace(db: SystemDb, invitation: Invitation): Promise<void> {
  await db.change(
    db.from('invitations').insert(invitation).onConflict(['team_id', 'email']).merge(),
  );
}

export function find(db: SystemDb, tokenHash: string, email: string) {
  return db.one<Schemas['Membership']>(
    db
      .from('invitations')
      .select('team_id', 'role')
      .where({ token_hash: tokenHash, email })
      .where('expires_at', '>', now()),
  );
}

/** False if someone else has used it first. */
export async function use(db: SystemDb, tokenHash: string): Promise<boolean> {
  return (await db.change(db.from('invitations').where({ token_hash: tokenHash }).delete())) === 1;
}
