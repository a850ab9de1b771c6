import type { Knex } from 'knex';
import { storable } from '../../kernel/text.ts';

/**
 * Stored values are text, numbers and bytes alone: times are ISO 8601 text, booleans are 0 and 1,
 * and JSON is text. So both databases return, compare and sort them alike.
 */
export type Value = string | number | Buffer | null;

/** Runs SQL that has `?` for each value. */
export interface Session {
  rows(sql: string, values: readonly Value[]): Promise<unknown[]>;
  /** Resolves to the number of rows changed. */
  change(sql: string, values: readonly Value[]): Promise<number>;
}

export interface Transaction extends Session {
  /** Waits until no other transaction holds this name, then holds it to the end. */
  lock(name: string): Promise<void>;
  /** Says that the joins to come are over many rows, whatever the statistics claim. */
  expectLargeJoins(): Promise<void>;
  /**
   * Says that what this process puts in the table is for itself alone, and need not outlast it.
   * Whatever it has put there before may be dropped.
   */
  useAsScratch(table: string): Promise<void>;
}

export interface Table {
  name: string;
  columns: string[];
  /** The tables that its foreign keys refer to. */
  parents: string[];
}

export interface Snapshot {
  tables(): Promise<Table[]>;
  /** The rows, each as a list of the table's columns. */
  read(table: Table): AsyncIterable<Value[]> | Iterable<Value[]>;
  close(): Promise<void>;
}

export interface Engine extends Session {
  /** Builds SQL in this engine's dialect. It has no connection, so it cannot run any. */
  readonly builder: Knex;
  /** Whether other Merlon processes may be serving from the same database. */
  readonly isShared: boolean;
  /** A condition that a column is one of these texts, with one value to bind however many they are. */
  oneOf(column: string | Knex.Raw, texts: readonly string[]): Knex.Raw;
  /** The function that turns a JSON list into rows with a column `value`. */
  readonly jsonRows: string;
  /** Like `rows`, for a read that may take seconds. It does not hold up the event loop. */
  scan(sql: string, values: readonly Value[]): Promise<unknown[]>;
  /** A query for the size of the database, as `bytes`. */
  readonly sizeQuery: string;
  /** A query for the database's time, as epoch `ms`. */
  readonly clockQuery: string;
  findDamage(): Promise<string[]>;
  /** The whole database as it is at one moment, while others go on writing. */
  openSnapshot(): Promise<Snapshot>;
  /** False if the database is not shared, and another process is serving from it. */
  tryToServe(): boolean;
  transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Lends a connected Knex, to one process at a time. */
  withSchemaAccess<T>(work: (knex: Knex) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export function toStorable(values: readonly Value[]): Value[] {
  return values.map((value) => (typeof value === 'string' ? storable(value) : value));
}

export function selectAll({ name, columns }: Table): string {
  return `select ${columns.map((column) => `"${column}"`).join(', ')} from "${name}"`;
}

/** Roughly, in bytes. */
export function sizeOfValue(value: Value): number {
  return value === null || typeof value === 'number' ? 8 : 8 + value.length;
}
