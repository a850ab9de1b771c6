import type { Schemas } from '../../generated/exchanges.ts';
import type { SystemDb } from '../system-db.ts';

export type User = Schemas['User'];
type Flag = 'is_active' | 'is_superuser' | 'is_verified';
type UserRow = Omit<User, Flag> & Record<Flag, number>;

const COLUMNS = [
  'id',
  'email',
  'is_active',
  'is_superuser',
  'is_verified',
  'created_at',
  'updated_at',
];

/** False if the address is taken. */
export async function create(db: SystemDb, user: User, passwordHash: string): Promise<boolean> {
  const row = {
    ...user,
    password_hash: passwordHash,
    is_active: Number(user.is_active),
    is_superuser: Number(user.is_superuser),
    is_verified: Number(user.is_verified),
  };
  return (await db.change(db.from('users').insert(row).onConflict('email').ignore())) === 1;
}

export async function find(db: SystemDb, id: string): Promise<User | undefined> {
  const row = await db.one<UserRow>(db.from('users').select(COLUMNS).where({ id }));
  return (
    row && {
      ...row,
      is_active: row.is_active === 1,
      is_superuser: row.is_superuser === 1,
      is_verified: row.is_verified === 1,
    }
  );
}

export function findActiveCredentials(db: SystemDb, email: string) {
  return db.one<{ id: string; password_hash: string }>(
    db.from('users').select('id', 'password_hash').where({ email, is_active: 1 }),
  );
}

export async function anyExists(db: SystemDb): Promise<boolean> {
  return (await db.one(db.from('users').select('id'))) !== undefined;
}
