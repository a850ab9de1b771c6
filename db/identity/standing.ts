// All that authorises a request, in one query: a row for each team that the credential reaches.
import type { TeamRole } from '../../kernel/roles.ts';
import type { Query } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { SystemDb } from '../system-db.ts';
import { DEFAULT_TEAM_FIRST } from './teams.ts';
import { HAS_SECOND_FACTOR } from './users.ts';

export interface Standing {
  user_id: string;
  email: string;
  is_superuser: number;
  has_second_factor: number;
  team_id: string | null;
  role: TeamRole | null;
  requires_second_factor: number | null;
}

export interface KeyStanding extends Standing {
  prefix: string;
  kind: 'personal' | 'team';
  scopes: string;
  expires_at: string | null;
}

/** Nothing if the login has ended or its user is not active. */
export const ofLogin = prepared<Standing & { created_at: string }, SystemDb>(
  (db, loginId, userId) =>
    withMemberships(db)
      .join('logins', 'logins.user_id', 'users.id')
      .select('logins.created_at')
      .where({ 'logins.id': loginId, 'users.id': userId, ended_at: null })
      .orderByRaw(DEFAULT_TEAM_FIRST),
);

/** Nothing if the key is revoked, or its owner is not an active member of its team. */
export const ofKey = prepared<KeyStanding, SystemDb>((db, keyHash) =>
  withMemberships(db)
    .join('api_keys', { 'api_keys.user_id': 'users.id', 'api_keys.team_id': 'memberships.team_id' })
    .select('prefix', 'kind', 'scopes', 'expires_at')
    .where({ key_hash: keyHash, revoked_at: null }),
);

/** Nothing if the user is not an active member of the team. */
export const ofMember = prepared<Standing, SystemDb>((db, userId, teamId) =>
  withMemberships(db).where({ 'users.id': userId, 'memberships.team_id': teamId }),
);

const revisions = prepared<{ revision: number }, SystemDb>((db) =>
  db.from('access_revision').select('revision'),
);

/** Rises with each commit that changes anyone's standing. */
export async function revision(db: SystemDb): Promise<number | undefined> {
  return (await revisions(db))[0]?.revision;
}

function withMemberships(db: SystemDb): Query {
  return db
    .from('users')
    .leftJoin('memberships', 'memberships.user_id', 'users.id')
    .leftJoin('teams', 'teams.id', 'memberships.team_id')
    .select('users.id as user_id', 'email', 'is_superuser')
    .select('memberships.team_id', 'role', 'requires_second_factor')
    .select(db.raw(`${HAS_SECOND_FACTOR} as has_second_factor`))
    .where({ is_active: 1 });
}
