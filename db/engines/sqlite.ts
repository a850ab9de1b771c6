import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { storable } from '../../kernel/text.ts';
import { MINUTE } from '../../platform/clock.ts';
import { codeOf, messageOf, unavailable } from '../../platform/errors.ts';
import { type Engine, type Snapshot, type Transaction, type Value, toStorable } from './engine.ts';
import { Scanner } from './sqlite-scanner.ts';
import { sqliteSnapshot } from './sqlite-snapshot.ts';

type Statement = Sqlite.Statement;

const WRITE_LOCK_PATIENCE = MINUTE;
const STORE_FAULT = /^SQLITE_(BUSY|FULL|IOERR|CORRUPT|READONLY|CANTOPEN|NOTADB)/;

/** One connection writes, a transaction at a time. Another reads, and sees only what is committed. */
export class SqliteEngine implements Engine {
  readonly builder = knex({ client: 'better-sqlite3', useNullAsDefault: true });
  readonly isShared = false;
  readonly jsonRows = 'json_each';
  readonly sizeQuery =
    'select page_count * page_size as bytes from pragma_page_count(), pragma_page_size()';
  readonly clockQuery = `select unixepoch('subsec') * 1000 as ms`;
  readonly #file: string;
  readonly #writer: Connection;
  readonly #reader: Connection;
  readonly #scanner: Scanner;
  #servingLock: Connection | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(file: string) {
    createPrivately(file);
    this.#file = file;
    // The writer never waits inside SQLite, which would stall the event loop; see #begin.
    this.#writer = new Connection(file, [
      'journal_mode = WAL',
      'synchronous = FULL',
      'foreign_keys = ON',
      'cache_size = -32768', // in KiB, and taken only as it is needed
      'journal_size_limit = 67108864',
      'busy_timeout = 0',
    ]);
    this.#reader = new Connection(file, ['query_only = ON']);
    this.#scanner = new Scanner(file);
  }

  /** The lock is an open transaction on an empty file, which the system ends with the process. */
  tryToServe(): boolean {
    // Large transactions run in job processes. Here a large cache would only fill with uploads.
    this.#writer.pragma('cache_size = -8192');
    this.#servingLock = new Connection(`${this.#file}.lock`, ['busy_timeout = 0']);
    return this.#servingLock.tryToBegin();
  }

  oneOf(column: string | Knex.Raw, texts: readonly string[]): Knex.Raw {
    const list = JSON.stringify(texts.map(storable));
    return this.builder.raw('?? in (select value from json_each(?))', [column, list]);
  }

  scan(sql: string, values: readonly Value[]): Promise<unknown[]> {
    return this.#scanner.rows(sql, toStorable(values)).catch((error: unknown) => {
      throw translate(error);
    });
  }

  rows(sql: string, values: readonly Value[]): Promise<unknown[]> {
    return this.#reader.rows(sql, values);
  }

  change(sql: string, values: readonly Value[]): Promise<number> {
    return this.transaction((transaction) => transaction.change(sql, values));
  }

  transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const deadline = Date.now() + WRITE_LOCK_PATIENCE;
    const result = this.#lastWrite.then(async () => {
      await this.#begin(deadline);
      try {
        const value = await work(this.#writer);
        await this.#writer.change('commit', []);
        return value;
      } finally {
        this.#writer.rollBackIfOpen();
      }
    });
    this.#lastWrite = result.catch(() => undefined);
    return result;
  }

  async findDamage(): Promise<string[]> {
    const rows = (await this.scan('pragma quick_check(5)', [])) as { quick_check: string }[];
    return rows.map((row) => row.quick_check).filter((verdict) => verdict !== 'ok');
  }

  openSnapshot(): Promise<Snapshot> {
    return attempt(() => sqliteSnapshot(this.#file));
  }

  async withSchemaAccess<T>(work: (knex: Knex) => Promise<T>): Promise<T> {
    const connection = { filename: this.#file };
    const connected = knex({ client: 'better-sqlite3', useNullAsDefault: true, connection });
    return work(connected).finally(() => connected.destroy());
  }

  async close(): Promise<void> {
    await this.#lastWrite;
    await this.#scanner.close();
    this.#reader.close();
    this.#writer.close();
    this.#servingLock?.close();
  }

  /** A job process may hold the write lock. */
  async #begin(deadline: number): Promise<void> {
    while (!this.#writer.tryToBegin()) {
      if (Date.now() > deadline) throw unavailable('The database is busy. Try again shortly.');
      await sleep(2);
    }
  }
}

class Connection implements Transaction {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new LRUCache<string, Statement>({ max: 500 });

  constructor(file: string, pragmas: string[]) {
    this.#sqlite = new Sqlite(file);
    for (const pragma of pragmas) this.pragma(pragma);
  }

  pragma(setting: string): void {
    this.#sqlite.pragma(setting);
  }

  rows(sql: string, values: readonly Value[]): Promise<unknown[]> {
    return attempt(() => {
      const bound = toStorable(values);
      const statement = this.#statement(withLimitSpelled(sql, bound));
      return toObjects(statement, statement.all(bound) as Value[][]);
    });
  }

  change(sql: string, values: readonly Value[]): Promise<number> {
    return attempt(() => this.#statement(sql).run(toStorable(values)).changes);
  }

  /** The one writer holds every lock already. */
  lock(): Promise<void> {
    return Promise.resolve();
  }

  /** SQLite joins through an index either way. */
  expectLargeJoins(): Promise<void> {
    return Promise.resolve();
  }

  /** A temporary table hides the one of the same name, and its rows stay out of the write-ahead log. */
  useAsScratch(table: string): Promise<void> {
    return attempt(() => {
      this.#sqlite
        .exec(`create temp table if not exists "${table}" as select * from main."${table}" where false;
        delete from temp."${table}"`);
    });
  }

  tryToBegin(): boolean {
    try {
      this.#statement('begin immediate').run();
      return true;
    } catch (error) {
      if (codeOf(error).startsWith('SQLITE_BUSY')) return false;
      throw translate(error);
    }
  }

  rollBackIfOpen(): void {
    if (this.#sqlite.inTransaction) this.#statement('rollback').run();
  }

  close(): void {
    this.#sqlite.close();
  }

  #statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (statement) return statement;
    statement = this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement.reader ? statement.raw() : statement);
    return statement;
  }
}

/** SQLite plans a statement anew at each use if its limit is bound. This takes the limit out of `values`. */
function withLimitSpelled(sql: string, values: Value[]): string {
  const offset = sql.endsWith(' limit ? offset ?') ? ' offset ?' : '';
  const place = values.length - (offset ? 2 : 1);
  if (!(offset || sql.endsWith(' limit ?')) || !Number.isSafeInteger(values[place])) return sql;
  return `${sql.slice(0, -1 - offset.length)}${String(values.splice(place, 1)[0])}${offset}`;
}

const blankRows = new WeakMap<object, { names: string[]; blank: object }>();

/** The driver's own row objects take several times as long to make as these copies of a blank one. */
function toObjects(statement: Statement, rows: Value[][]): unknown[] {
  let shape = blankRows.get(statement);
  if (!shape) {
    const names = statement.columns().map(({ name }) => name);
    shape = { names, blank: Object.fromEntries(names.map((name) => [name, null])) };
    blankRows.set(statement, shape);
  }
  const { names, blank } = shape;
  return rows.map((values) => {
    const row: Record<string, Value | undefined> = { ...blank };
    for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
    return row;
  });
}

/** SQLite gives its journal files the mode of the database file. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

function attempt<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(translate(error));
  }
}

function translate(error: unknown): Error {
  if (!STORE_FAULT.test(codeOf(error))) return error as Error;
  return unavailable(`The database is not available: ${messageOf(error)}.`, error);
}
