import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal, StartError } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import type { Action } from './audit-writer.ts';
import type { Engine } from './engines/engine.ts';
import type { Store } from './handle.ts';
import type { JobType } from './job-types.ts';
import { isUpToDate, migrate } from './migrate.ts';
import { SystemDb } from './system-db.ts';
import { TeamDb } from './team-db.ts';

type Location = Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>;

/** For how long a process may trust its access cache after it has looked at the revision. */
export const ACCESS_LEASE_MS = 100;

/** Hands out handles. Emits `jobs` after a commit has queued some, and `access` after one changed it. */
export class Database extends EventEmitter<{ jobs: []; access: [] }> {
  readonly #store: Store;

  private constructor(engine: Engine, jobTypes: readonly JobType<never>[], isOnlyServer = false) {
    super();
    this.#store = {
      engine,
      jobTypes,
      wakeWorkers: () => this.emit('jobs'),
      purgeAccessCaches: async () => {
        this.emit('access');
        if (!isOnlyServer) await sleep(ACCESS_LEASE_MS + 5);
      },
    };
  }

  /** Opens a database that is already up to date. */
  static async connect(location: Location, jobTypes: readonly JobType<never>[]): Promise<Database> {
    return new Database(await openEngine(location), jobTypes);
  }

  /** Opens the database and brings it up to date, or stops the start. */
  static async open(location: Location, jobTypes: readonly JobType<never>[]): Promise<Database> {
    const engine = await prepareEngine(location, async (opened) => {
      if (!opened.tryToServe()) {
        throw new Error(
          'it is in use by another Merlon. Stop that one, or set another DATA_DIR, PORT and LOCAL_PORT',
        );
      }
      await opened.withSchemaAccess(migrate);
    });
    return new Database(engine, jobTypes, !engine.isShared);
  }

  /** For a command, whether or not a server is running. It neither creates nor migrates. */
  static async visit(location: Location): Promise<Database> {
    if (!location.DATABASE_URL && !existsSync(sqliteFile(location))) {
      const advice = "Run this where Merlon runs, or with the server's DATA_DIR or DATABASE_URL";
      throw new StartError(`There is no database at ${sqliteFile(location)}. ${advice}.`);
    }
    const engine = await prepareEngine(location, (opened) =>
      opened.withSchemaAccess(async (knex) => {
        if (!(await isUpToDate(knex)))
          throw new Error('this version of Merlon has yet to start on it');
      }),
    );
    return new Database(engine, []);
  }

  get isShared(): boolean {
    return this.#store.engine.isShared;
  }

  team(teamId: string, action?: Action, origin?: string): TeamDb {
    return new TeamDb(this.#store, teamId, undefined, action, origin);
  }

  system(action?: Action): SystemDb {
    return new SystemDb(this.#store, undefined, action);
  }

  /** Rejects when the database does not answer. */
  async check(): Promise<void> {
    await this.#store.engine.rows('select id from teams limit 1', []);
  }

  async sizeInBytes(): Promise<number> {
    const { engine } = this.#store;
    const [{ bytes }] = (await engine.rows(engine.sizeQuery, [])) as [{ bytes: number }];
    return bytes;
  }

  close(): Promise<void> {
    return this.#store.engine.close();
  }
}

async function prepareEngine(location: Location, prepare: (engine: Engine) => Promise<void>) {
  let engine: Engine | undefined;
  try {
    await prepare((engine = await openEngine(location)));
    return engine;
  } catch (error) {
    await engine?.close();
    const name = location.DATABASE_URL ? 'at DATABASE_URL' : sqliteFile(location);
    const cause = messageOf(error instanceof Refusal ? error.cause : error);
    throw new StartError(`The database ${name} cannot be opened: ${cause}.`);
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
