import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal, StartError } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Engine } from './engine.ts';

export type Location = Pick<Settings, 'DATA_DIR' | 'DATABASE_URL' | 'DATABASE_POOL_SIZE'>;

/** Only the driver in use is loaded. */
export async function openEngine(location: Location): Promise<Engine> {
  if (location.DATABASE_URL) {
    const { PostgresEngine } = await import('./postgres.ts');
    return new PostgresEngine(location.DATABASE_URL, location.DATABASE_POOL_SIZE);
  }
  const { SqliteEngine } = await import('./sqlite.ts');
  return new SqliteEngine(sqliteFile(location));
}

export async function prepareEngine(
  location: Location,
  prepare: (engine: Engine) => Promise<unknown>,
): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    await prepare((engine = await openEngine(location)));
    return engine;
  } catch (error) {
    await engine?.close();
    const cause = messageOf(error instanceof Refusal ? (error.cause ?? error) : error);
    throw new StartError(`The database ${nameOf(location)} cannot be opened: ${cause}.`);
  }
}

/** Opening a missing SQLite file would create it. */
export function requireDatabase(location: Location): void {
  if (location.DATABASE_URL || existsSync(sqliteFile(location))) return;
  const advice = "Run this where Merlon runs, or with the server's DATA_DIR or DATABASE_URL";
  throw new StartError(`There is no database at ${sqliteFile(location)}. ${advice}.`);
}

export function nameOf(location: Location): string {
  return location.DATABASE_URL ? 'at DATABASE_URL' : sqliteFile(location);
}

function sqliteFile({ DATA_DIR }: Location): string {
  return join(DATA_DIR, 'merlon.db');
}
