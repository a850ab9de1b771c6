import knex, { type Knex } from 'knex';
import pg from 'pg';
import { SECOND } from '../../platform/clock.ts';
import { unavailable } from '../../platform/errors.ts';
import { type Engine, type Snapshot, type Transaction, type Value, toStorable } from './engine.ts';
import { postgresSnapshot } from './postgres-snapshot.ts';
import { SilenceWatch } from './postgres-watch.ts';

const LOCK = 'select pg_advisory_xact_lock(hashtextextended(?, 0))';

// A process that freezes or is cut off in a transaction would otherwise keep its locks from all others.
const BEGIN = `begin; set local idle_in_transaction_session_timeout = '60s'`;
const MAY_IDLE = 'set local idle_in_transaction_session_timeout = 0';

// Rows that were just loaded are not in the statistics, so the planner takes them for a handful and
// joins each with each. Ruling that out raises its cost estimates, which would set off the JIT.
const NO_NESTED_LOOPS = `select set_config('enable_nestloop', 'off', true), set_config('jit', 'off', true)`;

// SQLSTATE classes: connection, a standby or an idle transaction, authorisation, no such database,
// deadlock, resources, shutdown, system.
const STORE_FAULT = /^(08|25006|25P03|28|3D|40|53|57|58)/;

export class PostgresEngine implements Engine {
  readonly builder = knex({ client: 'pg' });
  readonly isShared = true;
  readonly jsonRows = 'jsonb_array_elements';
  readonly sizeQuery = 'select pg_database_size(current_database()) as bytes';
  readonly clockQuery = 'select extract(epoch from clock_timestamp()) * 1000 as ms';
  readonly #config: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #clients = new Set<pg.Client>();
  readonly #watch: SilenceWatch;

  constructor(
    private readonly url: string,
    poolSize = 10,
  ) {
    // Counts and sums come as text by default.
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    types.setTypeParser(pg.types.builtins.NUMERIC, Number);
    const connectionTimeoutMillis = 5 * SECOND;
    this.#config = { connectionString: url, connectionTimeoutMillis, keepAlive: true, types };
    this.#pool = new pg.Pool({ ...this.#config, max: poolSize });
    // A lost connection also fails the query that needs it, which is where it is reported.
    this.#pool
      .on('error', ignore)
      .on('connect', (client) => this.#clients.add(client.on('error', ignore)))
      .on('remove', (client) => this.#clients.delete(client));
    this.#watch = new SilenceWatch(this.#config, () => {
      for (const { connection } of this.#clients) connection.stream.destroy();
    });
  }

  async rows(sql: string, values: readonly Value[]): Promise<unknown[]> {
    return (await this.#query(this.#pool, sql, values)).rows;
  }

  oneOf(column: string | Knex.Raw, texts: readonly string[]): Knex.Raw {
    const items = texts.map((text) => `"${text.replace(/["\\]/g, '\\$&')}"`);
    return this.builder.raw('?? = any(?)', [column, `{${items.join(',')}}`]);
  }

  scan(sql: string, values: readonly Value[]): Promise<unknown[]> {
    return this.rows(sql, values);
  }

  tryToServe(): boolean {
    return true;
  }

  /** PostgreSQL has tools of its own for this. */
  findDamage(): Promise<string[]> {
    return Promise.resolve([]);
  }

  openSnapshot(): Promise<Snapshot> {
    return postgresSnapshot(this.#config).catch(translate);
  }

  async change(sql: string, values: readonly Value[]): Promise<number> {
    return (await this.#query(this.#pool, sql, values)).rowCount ?? 0;
  }

  async transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const client = await this.#ask(() => this.#pool.connect());
    const query = (sql: string, values?: readonly Value[]) => this.#query(client, sql, values);
    let isBroken = false;
    try {
      await query(BEGIN);
      const value = await work({
        rows: async (sql, values) => (await query(sql, values)).rows,
        change: async (sql, values) => (await query(sql, values)).rowCount ?? 0,
        async lock(name) {
          await query(LOCK, [name]);
        },
        // The next transaction may get another connection, so nothing can be kept in this one.
        useAsScratch: () => Promise.resolve(),
        async expectLargeJoins() {
          await query(NO_NESTED_LOOPS);
        },
      });
      await query('commit');
      return value;
    } catch (error) {
      await query('rollback').catch(() => (isBroken = true));
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  withSchemaAccess<T>(work: (knex: Knex) => Promise<T>): Promise<T> {
    return this.transaction(async (transaction) => {
      await transaction.change(MAY_IDLE, []);
      await transaction.lock('schema');
      const connected = knex({ client: 'pg', connection: this.url, pool: { min: 0 } });
      return work(connected).finally(() => connected.destroy());
    });
  }

  async close(): Promise<void> {
    await this.#pool.end();
    this.#watch.close();
  }

  #query(client: pg.Pool | pg.PoolClient, sql: string, values: readonly Value[] = []) {
    let position = 0;
    const text = sql.replaceAll('?', () => `$${++position}`);
    return this.#ask(() => client.query<Record<string, unknown>>(text, toStorable(values)));
  }

  #ask<T>(ask: () => Promise<T>): Promise<T> {
    const answer = this.#watch.isSilent
      ? Promise.reject(new Error('It does not answer.'))
      : this.#watch.during(ask());
    return answer.catch(translate);
  }
}

function translate(error: unknown): never {
  const isOurFault = error instanceof pg.DatabaseError && !STORE_FAULT.test(error.code ?? '');
  throw isOurFault
    ? error
    : unavailable('The database is not available. Try again shortly.', error);
}

function ignore(): void {
  return undefined;
}
