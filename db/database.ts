import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { messageOf, Refusal, StartError } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import type { Engine } from './engines/engine.ts';
import type { Store } from './handle.ts';
import type { JobType } from './job-types.ts';
import { migrate } from './migrate.ts';
import { SystemDb } from './system-db.ts';
import { TeamDb } from './team-db.ts';

type Location = Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>;

/** Hands out handles. Emits `jobs` after a transaction has queued some. */
export class Database extends EventEmitter<{ jobs: [] }> {
  readonly #store: Store;

  private constructor(engine: Engine, jobTypes: readonly JobType<never>[]) {
    super();
    this.#store = { engine, jobTypes, wakeWorkers: () => this.emit('jobs') };
  }

  /** Opens a database that is already up to date. */
  static async connect(location: Location, jobTypes: readonly JobType<never>[]): Promise<Database> {
    return new Database(await openEngine(location), jobTypes);
  }

  /** Opens the database and brings it up to date, or stops the start. */
  static async open(location: Location, jobTypes: readonly JobType<never>[]): Promise<Database> {
    let engine: Engine | undefined;
    try {
      engine = await openEngine(location);
      if (!engine.tryToServe()) {
        throw new Error(
          'it is in use by another Merlon. Stop that one, or set another DATA_DIR, PORT and LOCAL_PORT',
        );
      }
      await engine.withSchemaAccess(migrate);
      return new Database(engine, jobTypes);
    } catch (error) {
      await engine?.close();
      const name = location.DATABASE_URL ? 'at DATABASE_URL' : sqliteFile(location);
      const cause = messageOf(error instanceof Refusal ? error.cause : error);
      throw new StartError(`The database ${name} cannot be opened: ${cause}.`);
    }
  }

  get isShared(): boolean {
    return this.#store.engine.isShared;
  }

  team(teamId: string): TeamDb {
    return new TeamDb(this.#store, teamId);
  }

  system(): SystemDb {
    return new SystemDb(this.#store);
  }

  /** Rejects when the database does not answer. */
  async check(): Promise<void> {
    await this.#store.engine.rows('select id from teams limit 1', []);
  }

  close(): Promise<void> {
    return this.#store.engine.close();
  }
}

/** Only the driver in use is loaded. */
async function openEngine(location: Location): Promise<Engine> {
  if (location.DATABASE_URL) {
    const { PostgresEngine } = await import('./engines/postgres.ts');
    return new PostgresEngine(location.DATABASE_URL);
  }
  const { SqliteEngine } = await import('./engines/sqlite.ts');
  return new SqliteEngine(sqliteFile(location));
}

function sqliteFile({ DATA_DIR }: Location): string {
  return join(DATA_DIR, 'merlon.db');
}
