// A database as a series of parts that is the same for both engines.
import { invalid } from '../../platform/errors.ts';
import {
  type Engine,
  sizeOfValue,
  type Snapshot,
  type Table,
  type Value,
} from '../engines/engine.ts';
import { formatOf } from '../migrate.ts';

export interface Rows {
  table: string;
  columns: string[];
  rows: Value[][];
}

export interface Dump {
  format: number;
  /** A table comes after those that it refers to. */
  parts: AsyncIterable<Rows>;
}

const NOT_DATA = ['knex_migrations', 'knex_migrations_lock', 'nodes'];
const ROWS_PER_PART = 200;
const BYTES_PER_PART = 2 ** 20;

/** The dump is of one moment, and can be read until `use` has resolved. */
export async function withDump<T>(engine: Engine, use: (dump: Dump) => Promise<T>): Promise<T> {
  // So that no migration comes between the two.
  const [format, snapshot] = await engine.withSchemaAccess(
    async (knex) => [await formatOf(knex), await engine.openSnapshot()] as const,
  );
  try {
    if (format === 0) throw invalid('The database is empty: Merlon has yet to start on it.');
    return await use({ format, parts: partsOf(snapshot, await snapshot.tables()) });
  } finally {
    await snapshot.close();
  }
}

async function* partsOf(snapshot: Snapshot, tables: Table[]): AsyncGenerator<Rows> {
  for (const table of parentsFirst(tables.filter(({ name }) => !NOT_DATA.includes(name)))) {
    // Each engine numbers the rows of the substring index itself.
    const columns = table.columns.filter((column) => column !== 'rowid');
    let [rows, size]: [Value[][], number] = [[], 0];
    for await (const row of snapshot.read({ ...table, columns })) {
      for (const value of row) size += sizeOfValue(value);
      if (rows.push(row) < ROWS_PER_PART && size < BYTES_PER_PART) continue;
      yield { table: table.name, columns, rows };
      [rows, size] = [[], 0];
    }
    if (rows.length > 0) yield { table: table.name, columns, rows };
  }
}

function parentsFirst(tables: Table[]): Set<Table> {
  const ordered = new Set<Table>();
  function place(table: Table): void {
    for (const other of tables)
      if (other !== table && table.parents.includes(other.name)) place(other);
    ordered.add(table);
  }
  tables.toSorted((a, b) => (a.name < b.name ? -1 : 1)).forEach(place);
  return ordered;
}
