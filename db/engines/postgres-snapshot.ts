import pg from 'pg';
import { selectAll, sizeOfValue, type Snapshot, type Table, type Value } from './engine.ts';

const TABLES = `select c.relname as name,
    array(select attname::text from pg_attribute
      where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum) as columns,
    array(select p.relname::text from pg_constraint k join pg_class p on p.oid = k.confrelid
      where k.conrelid = c.oid) as parents
  from pg_class c where c.relkind = 'r' and c.relnamespace = current_schema()::regnamespace`;

const BYTES_PER_FETCH = 8 * 2 ** 20;
const MOST_ROWS_PER_FETCH = 2000;

export async function postgresSnapshot(config: pg.ClientConfig): Promise<Snapshot> {
  const client = new pg.Client(config).on('error', () => undefined);
  await client.connect();
  await client.query('begin isolation level repeatable read read only');
  // The moment is that of the first query, and not of `begin`.
  const tables = (await client.query<Table>(TABLES)).rows;
  return {
    tables: () => Promise.resolve(tables),
    async *read(table) {
      await client.query(`declare rest no scroll cursor for ${selectAll(table)}`);
      for (let count = 4; ;) {
        const text = `fetch ${count} from rest`;
        const { rows } = await client.query<Value[]>({ text, rowMode: 'array' });
        if (rows.length === 0) break;
        yield* rows;
        // A row can be a few bytes or a megabyte.
        const fitting = Math.ceil((rows.length * BYTES_PER_FETCH) / sizeOf(rows));
        count = Math.min(2 * count, fitting, MOST_ROWS_PER_FETCH);
      }
      await client.query('close rest');
    },
    close: () => client.end(),
  };
}

function sizeOf(rows: Value[][]): number {
  return rows.flat().reduce<number>((sum, value) => sum + sizeOfValue(value), 0);
}
