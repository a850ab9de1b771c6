import Sqlite from 'better-sqlite3';
import { selectAll, type Snapshot, type Value } from './engine.ts';

// Not the tables in which the substring index keeps its own data.
const TABLES = `select name from pragma_table_list
  where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite_%'`;

export function sqliteSnapshot(file: string): Snapshot {
  const sqlite = new Sqlite(file, { readonly: true });
  const texts = (sql: string, ...values: string[]) =>
    sqlite
      .prepare<string[], string>(sql)
      .pluck()
      .all(...values);
  sqlite.exec('begin');
  const tables = texts(TABLES).map((name) => ({
    name,
    columns: texts('select name from pragma_table_info(?)', name),
    parents: texts('select "table" from pragma_foreign_key_list(?)', name),
  }));
  return {
    tables: () => Promise.resolve(tables),
    read: (table) => sqlite.prepare<[], Value[]>(selectAll(table)).raw().iterate(),
    close: () => Promise.resolve(void sqlite.close()),
  };
}
