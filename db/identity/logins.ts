import type { TeamRole } from '../../kernel/roles.ts';
import { now } from '../../platform/clock.ts';
import { prepared } from '../prepared.ts';
import type { SystemDb } from '../system-db.ts';

interface Login {
  id: string;
  user_id: string;
  expires_at: string;
}

interface Standing {
  ended_at: string | null;
  is_active: number;
  team_id: string | null;
  role: TeamRole | null;
}

export async function create(db: SystemDb, login: Login): Promise<void> {
  await db.change(db.from('logins').insert({ ...login, created_at: now() }));
}

export async function end(db: SystemDb, id: string): Promise<void> {
  await db.change(db.from('logins').where({ id, ended_at: null }).update({ ended_at: now() }));
}

/** All that authorises a request: one row for each of the user's teams, the default first. */
export const standingOf = prepared<Standing, SystemDb>((db, loginId, userId) =>
  db
    .from('logins')
    .join('users', 'users.id', 'logins.user_id')
    .leftJoin('memberships', 'memberships.user_id', 'users.id')
    .select('ended_at', 'is_active', 'team_id', 'role')
    .where({ 'logins.id': loginId, 'users.id': userId })
    .orderBy(['joined_at', 'team_id']),
);
