import type { Knex } from 'knex';
import { createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'sources', (columns, table) => {
    columns.text('id', 'name', 'source_type', 'prefixes', 'last_update', 'created_at');
    columns.integer('version', 'indicators_count');
    columns.teamKey('id');
    columns.belongsToTeam();
    table.unique(['team_id', 'name']);
  });

  await createTable(
    knex,
    'listings',
    (columns, table) => {
      columns.text('indicator_id', 'source_id');
      columns.integer('added_in');
      columns.teamKey('indicator_id', 'source_id', 'added_in');
      columns.optionalInteger('replaced_in', 'severity');
      columns.optionalReal('confidence');
      columns.text('type', 'status', 'threat_level', 'first_seen', 'last_seen', 'tags', 'value');
      columns.belongsTo('sources', 'source_id');
      table.index(['team_id', 'source_id', 'added_in']);
    },
    { clustered: true },
  );
  await knex.raw(`create index listings_replaced
    on listings (team_id, source_id, replaced_in) where replaced_in is not null`);
}
