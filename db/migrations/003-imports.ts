import type { Knex } from 'knex';
import { createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'imports', (columns) => {
    columns.text('id', 'service', 'subject', 'status', 'file_digest', 'warnings', 'created_at');
    columns.optionalText('format', 'result', 'error', 'error_kind', 'completed_at');
    columns.integer('chunk_count');
    columns.teamKey('id');
    columns.belongsToTeam();
  });

  // Chunks are written as they arrive, before their import exists.
  await createTable(knex, 'upload_chunks', (columns) => {
    columns.text('import_id', 'created_at');
    columns.integer('position');
    columns.teamKey('import_id', 'position');
    columns.bytes('sealed');
    columns.belongsToTeam();
  });
}
