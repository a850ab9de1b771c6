import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from './audit-writer.ts';
import type { Engine } from './engines/engine.ts';
import { type Location, openEngine, prepareEngine, requireDatabase } from './engines/index.ts';
import type { Store } from './handle.ts';
import type { JobType } from './job-types.ts';
import { FORMAT, formatOf, migrate } from './migrate.ts';
import { SystemDb } from './system-db.ts';
import { TeamDb } from './team-db.ts';

/** For how long a process may trust its access cache after it has looked at the revision. */
export const ACCESS_LEASE_MS = 100;

/** Hands out handles. Emits `jobs` after a commit has queued some, and `access` after one changed it. */
export class Database extends EventEmitter<{ jobs: []; access: [] }> {
  readonly #store: Store;
  /** Tells other processes that access has changed. It must not reject. */
  announcePurge: () => Promise<unknown> = () => Promise.resolve();

  private constructor(engine: Engine, jobTypes: readonly JobType<never>[], isOnlyServer = false) {
    super();
    this.#store = {
      engine,
      jobTypes,
      wakeWorkers: () => this.emit('jobs'),
      purgeAccessCaches: async () => {
        this.emit('access');
        if (!isOnlyServer) await Promise.all([sleep(ACCESS_LEASE_MS + 5), this.announcePurge()]);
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
    requireDatabase(location);
    const engine = await prepareEngine(location, (opened) =>
      opened.withSchemaAccess(async (knex) => {
        if ((await formatOf(knex)) < FORMAT)
          throw new Error('this version of Merlon has yet to start on it');
      }),
    );
    return new Database(engine, []);
  }

  get isShared(): boolean {
    return this.#store.engine.isShared;
  }

  /** False if a server is running on an embedded database. Otherwise none can start while this is open. */
  tryToServe(): boolean {
    return this.#store.engine.tryToServe();
  }

  /** What the database itself finds wrong with its files, where it can tell. */
  findDamage(): Promise<string[]> {
    return this.#store.engine.findDamage();
  }

  /** How far this machine's clock is ahead of the database's. */
  async clockLeadMs(): Promise<number> {
    const { engine } = this.#store;
    const [{ ms }] = (await engine.rows(engine.clockQuery, [])) as [{ ms: number }];
    return Date.now() - ms;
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
