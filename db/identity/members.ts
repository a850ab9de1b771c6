import type { Schemas } from '../../generated/exchanges.ts';
import type { TeamRole } from '../../kernel/roles.ts';
import { now } from '../../platform/clock.ts';
import type { SystemDb } from '../system-db.ts';
import { HAS_SECOND_FACTOR } from './users.ts';

export type Member = Schemas['Member'];
type Flag = 'is_active' | 'has_second_factor';

/** For a user who may have a login already, also note the change of access. */
export function add(tx: SystemDb, teamId: string, userId: string, role: TeamRole) {
  return tx.team(teamId).insert('memberships', [{ user_id: userId, role, joined_at: now() }]);
}

export async function list(db: SystemDb, teamId: string, filter = {}): Promise<Member[]> {
  const rows = await db.all<Omit<Member, Flag> & Record<Flag, number>>(
    db
      .from('memberships')
      .join('users', 'id', 'user_id')
      .select('user_id', 'email', 'role', 'is_active', 'joined_at')
      .select(db.raw(`${HAS_SECOND_FACTOR} as has_second_factor`))
      .where({ ...filter, team_id: teamId })
      .orderBy(['joined_at', 'user_id']),
  );
  return rows.map((row) => ({
    ...row,
    is_active: row.is_active === 1,
    has_second_factor: row.has_second_factor === 1,
  }));
}

export async function find(
  db: SystemDb,
  teamId: string,
  who: { email: string } | { user_id: string },
) {
  return (await list(db, teamId, who))[0];
}

export async function setRole(tx: SystemDb, teamId: string, userId: string, role: TeamRole) {
  tx.noteAccessChange();
  await tx.team(teamId).update('memberships', { user_id: userId }, { role });
}

export async function remove(tx: SystemDb, teamId: string, userId: string): Promise<void> {
  tx.noteAccessChange();
  await tx.team(teamId).remove('memberships', { user_id: userId });
  const wasDefault = tx.from('users').where({ id: userId, default_team_id: teamId });
  await tx.change(wasDefault.update({ default_team_id: null }));
}
