import type { Schemas } from '../../generated/exchanges.ts';
import type { TeamRole } from '../../kernel/roles.ts';
import { now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

export async function create(tx: SystemDb, name: string, ownerId: string): Promise<string> {
  const team = { id: newId(), name, owner_id: ownerId, created_at: now(), updated_at: now() };
  await tx.change(tx.from('teams').insert(team));
  await addMember(tx, team.id, ownerId, 'owner');
  return team.id;
}

export function addMember(db: SystemDb, teamId: string, userId: string, role: TeamRole) {
  return db.team(teamId).insert('memberships', [{ user_id: userId, role, joined_at: now() }]);
}

export function listFor(db: SystemDb, userId: string): Promise<Schemas['Team'][]> {
  return db.all(
    db
      .from('teams')
      .join('memberships', 'team_id', 'id')
      .select('id', 'name', 'owner_id', 'role', 'created_at', 'updated_at')
      .where({ user_id: userId })
      .orderBy(['joined_at', 'id']),
  );
}

export function listMembers(db: SystemDb, teamId: string): Promise<Schemas['Member'][]> {
  return db.all(members(db, teamId).orderBy(['joined_at', 'user_id']));
}

export function findMember(
  db: SystemDb,
  teamId: string,
  who: { email: string } | { user_id: string; is_active: 1 },
): Promise<Schemas['Member'] | undefined> {
  return db.one(members(db, teamId).where(who));
}

function members(db: SystemDb, teamId: string): Query {
  return db
    .from('memberships')
    .join('users', 'id', 'user_id')
    .select('user_id', 'email', 'role', 'joined_at')
    .where({ team_id: teamId });
}
