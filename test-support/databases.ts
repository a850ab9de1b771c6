// Empty databases of the kind that this run is on: SQLite, or PostgreSQL with --postgres.
import { Database } from '../db/database.ts';
import * as teams from '../db/identity/teams.ts';
import * as users from '../db/identity/users.ts';
import { now } from '../platform/clock.ts';
import { newId } from '../platform/ids.ts';
import { atEnd, fastScratchFolder } from './cleanup.ts';
import { newPostgresDatabase } from './postgres.ts';

export async function newLocation() {
  const DATA_DIR = fastScratchFolder();
  if (process.env.TEST_DATABASE !== 'postgres') return { DATA_DIR };
  return { DATA_DIR, DATABASE_URL: await newPostgresDatabase() };
}

export async function openDatabase(jobTypes = [], location = undefined) {
  const database = await Database.open(location ?? (await newLocation()), jobTypes);
  atEnd(() => database.close());
  return database;
}

/** The handle of a new team. */
export async function newTeamDb(database) {
  const [id, system] = [newId(), database.system()];
  const flags = { is_active: true, is_superuser: false, is_verified: false };
  const user = { id, email: `${id}@example.com`, ...flags, created_at: now(), updated_at: now() };
  await users.create(system, user, 'no password');
  return database.team(await system.transaction((tx) => teams.create(tx, 'Team', id)));
}
