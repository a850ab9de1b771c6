import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

export type ApiKey = Schemas['ApiKey'];
type KeyRow = Omit<ApiKey, 'is_active' | 'scopes'> & { scopes: string; revoked_at: string | null };

/** Keys are always looked for within a user's or a team's own. */
export type Filter = ({ user_id: string } | { team_id: string }) &
  Partial<Pick<ApiKey, 'user_id' | 'team_id' | 'kind' | 'prefix'>>;

export async function create(tx: SystemDb, key: Omit<ApiKey, 'is_active'>, keyHash: string) {
  const row = { ...key, scopes: JSON.stringify(key.scopes), key_hash: keyHash };
  await tx.change(tx.from('api_keys').insert(row));
  tx.audit(key.team_id, { resource_id: key.prefix });
}

export async function list(db: SystemDb, filter: Filter): Promise<ApiKey[]> {
  const rows = await db.all<KeyRow>(
    db
      .from('api_keys')
      .select('id', 'name', 'kind', 'prefix', 'user_id', 'team_id', 'scopes')
      .select('expires_at', 'last_used_at', 'created_at', 'revoked_at')
      .where(filter)
      .orderBy('id', 'desc'),
  );
  return rows.map(({ revoked_at, scopes, ...key }) => ({
    ...key,
    scopes: JSON.parse(scopes) as string[],
    is_active: !revoked_at && (!key.expires_at || key.expires_at > now()),
  }));
}

/** Those that are neither revoked nor expired. */
export function active(db: SystemDb): Query {
  return db
    .from('api_keys')
    .whereNull('revoked_at')
    .where((either) => void either.whereNull('expires_at').orWhere('expires_at', '>', now()));
}

export function countActive(db: SystemDb, filter: Filter): Promise<number> {
  return db.count(active(db).where(filter));
}

export async function isRevoked(db: SystemDb, prefix: string): Promise<boolean> {
  return (await db.count(db.from('api_keys').where({ prefix, revoked_at: null }))) === 0;
}

export async function revoke(
  tx: SystemDb,
  teamId: string,
  which: { prefix: string } | { user_id: string },
) {
  const where = { ...which, revoked_at: null };
  if (await tx.team(teamId).update('api_keys', where, { revoked_at: now() })) tx.noteAccessChange();
}

export async function noteUse(db: SystemDb, prefix: string): Promise<void> {
  await db.change(db.from('api_keys').where({ prefix }).update({ last_used_at: now() }));
}
