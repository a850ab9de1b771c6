import type { Knex } from 'knex';
import { conflict, messageOf } from '../../platform/errors.ts';
import type { Engine } from '../engines/engine.ts';
import { formatOf, migrate } from '../migrate.ts';
import type { Dump, Rows } from './dump.ts';

/**
 * Fills an empty database as it was, and brings it up to date, in one transaction. So a failure
 * leaves it empty. Resolves to the number of rows.
 */
export async function loadDump(engine: Engine, { format, parts }: Dump): Promise<number> {
  let total = 0;
  await engine.withSchemaAccess((knex) =>
    knex.transaction(async (tx) => {
      if ((await formatOf(tx)) > 0) {
        throw conflict(
          'The database is not empty, and nothing was changed. Name a new DATA_DIR or an empty DATABASE_URL.',
        );
      }
      await migrate(tx, format);
      const begun = new Set<string>();
      for await (const part of parts) {
        // A migration may have put a first row there.
        if (!begun.has(part.table)) await tx(part.table).delete();
        begun.add(part.table);
        await insert(tx, part);
        total += part.rows.length;
      }
      await migrate(tx);
      // Without statistics, PostgreSQL would plan its first queries for empty tables.
      if (engine.isShared) await tx.raw('analyze');
    }),
  );
  return total;
}

async function insert(tx: Knex.Transaction, { table, columns, rows }: Rows): Promise<void> {
  const tuple = `(${columns.map(() => '?').join()})`;
  const sql = `insert into ?? (${columns.map(() => '??').join()}) values ${rows.map(() => tuple).join()}`;
  await tx.raw(sql, [table, ...columns, ...rows.flat()]).catch((error: unknown) => {
    // Knex puts the whole statement before the cause.
    throw new Error(
      `The rows of ${table} cannot be stored: ${messageOf(error).split(' - ').at(-1) ?? ''}`,
    );
  });
}
