import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import type { PageWindow, Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';
import { orContains } from '../text-search.ts';

export type User = Schemas['User'];
type Flag = 'is_active' | 'is_superuser' | 'is_verified';
type UserRow = Omit<User, Flag> & Record<Flag, number>;

/** A user's means of logging in. It never leaves the domain. */
export interface Account {
  id: string;
  email: string;
  /** Empty if the account came by single sign-on and has no password. */
  password_hash: string;
  /** Rises whenever the means of logging in change. */
  credentials_version: number;
  is_active: number;
  has_second_factor: number;
  last_login_at: string | null;
}

export type Changes = Partial<Pick<User, 'email' | Flag> & Pick<Account, 'password_hash'>>;

const COLUMNS = [
  'id',
  'email',
  'is_active',
  'is_superuser',
  'is_verified',
  'created_at',
  'updated_at',
];

/** For a query that has the table `users`. */
export const HAS_SECOND_FACTOR = `(select count(*) from second_factors
  where second_factors.user_id = users.id and confirmed_at is not null)`;

/** False if the address is taken. */
export async function create(db: SystemDb, user: User, passwordHash: string): Promise<boolean> {
  const row = toRow({ ...user, password_hash: passwordHash });
  return (await db.change(db.from('users').insert(row).onConflict('email').ignore())) === 1;
}

export async function find(db: SystemDb, id: string): Promise<User | undefined> {
  const row = await db.one<UserRow>(db.from('users').select(COLUMNS).where({ id }));
  return row && fromRow(row);
}

export function findAccount(db: SystemDb, who: { id: string } | { email: string }) {
  return db.one<Account>(
    db
      .from('users')
      .select('id', 'email', 'password_hash', 'credentials_version', 'is_active', 'last_login_at')
      .select(db.raw(`${HAS_SECOND_FACTOR} as has_second_factor`))
      .where(who),
  );
}

export async function list(
  db: SystemDb,
  filter: PageWindow & { search?: string; is_active?: boolean },
) {
  const { search, is_active } = filter;
  const query = db.from('users').select(COLUMNS).orderBy('email');
  if (search) orContains(query, 'email', search);
  if (is_active !== undefined) query.where({ is_active: Number(is_active) });
  const { total, rows } = await db.page<UserRow>(query, filter);
  return { total, results: rows.map(fromRow) };
}

export async function anyExists(db: SystemDb): Promise<boolean> {
  return (await db.one(db.from('users').select('id'))) !== undefined;
}

export async function findOtherSuperuser(db: SystemDb, id: string): Promise<string | undefined> {
  const others = db.from('users').where({ is_superuser: 1, is_active: 1 }).whereNot({ id });
  return (await db.column(others.limit(1), 'id'))[0];
}

export async function update(tx: SystemDb, id: string, changes: Changes): Promise<void> {
  tx.noteAccessChange();
  await tx.change(one(tx, id).update(toRow({ ...changes, updated_at: now() })));
}

export async function raiseCredentialsVersion(tx: SystemDb, id: string): Promise<void> {
  await tx.change(one(tx, id).increment('credentials_version'));
}

/** The same password under a better hash, unless it has changed meanwhile. */
export async function rehash(db: SystemDb, { id, password_hash }: Account, better: string) {
  await db.change(one(db, id).where({ password_hash }).update({ password_hash: better }));
}

export async function noteLogin(tx: SystemDb, id: string): Promise<void> {
  await tx.change(one(tx, id).update({ last_login_at: now() }));
}

export async function setDefaultTeam(tx: SystemDb, id: string, teamId: string): Promise<void> {
  tx.noteAccessChange();
  await tx.change(one(tx, id).update({ default_team_id: teamId }));
}

export async function remove(tx: SystemDb, id: string): Promise<void> {
  tx.noteAccessChange();
  await tx.change(one(tx, id).delete());
}

function one(db: SystemDb, id: string): Query {
  return db.from('users').where({ id });
}

function toRow(fields: object): Record<string, unknown> {
  const given = Object.entries<unknown>({ ...fields }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'boolean' ? Number(value) : value]),
  );
}

function fromRow(row: UserRow): User {
  return {
    ...row,
    is_active: row.is_active === 1,
    is_superuser: row.is_superuser === 1,
    is_verified: row.is_verified === 1,
  };
}
