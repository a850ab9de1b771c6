import type { Knex } from 'knex';
import { createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'nodes', (columns, table) => {
    columns.text('id', 'host', 'roles', 'version', 'fingerprints', 'seen_at');
    table.primary(['id']);
  });

  await createTable(knex, 'installation', (columns, table) => {
    columns.text('name', 'value');
    table.primary(['name']);
  });
}
