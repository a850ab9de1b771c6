import type { Schemas } from '../../generated/exchanges.ts';
import type { TeamRole } from '../../kernel/roles.ts';
import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

type Pending = Schemas['PendingInvitation'];

export async function replace(
  tx: SystemDb,
  row: Pending & { token_hash: string; invited_by: string },
) {
  await tx.change(tx.from('invitations').insert(row).onConflict(['team_id', 'email']).merge());
  tx.audit(row.team_id, { resource_id: row.email, details: { email: row.email, role: row.role } });
}

export function find(db: SystemDb, tokenHash: string, email: string) {
  const query = pending(db).select('team_id', 'role').where({ token_hash: tokenHash, email });
  return db.one<Schemas['Membership']>(query);
}

export function list(db: SystemDb, teamId: string): Promise<Pending[]> {
  const query = pending(db).select('team_id', 'email', 'role', 'expires_at');
  return db.all(query.where({ team_id: teamId }).orderBy('email'));
}

/** False if there is none. */
export async function remove(db: SystemDb, teamId: string, email: string): Promise<boolean> {
  return (await db.team(teamId).remove('invitations', { email })) === 1;
}

/** Withdraws what a user has offered, in one team or in all, but for some roles. */
export async function withdraw(
  tx: SystemDb,
  madeBy: { invited_by: string; team_id?: string },
  keptRoles: TeamRole[] = [],
): Promise<void> {
  await tx.change(tx.from('invitations').where(madeBy).whereNotIn('role', keptRoles).delete());
}

function pending(db: SystemDb): Query {
  return db.from('invitations').where('expires_at', '>', now());
}
