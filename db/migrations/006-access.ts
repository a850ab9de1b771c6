import type { Knex } from 'knex';
import { addColumns, createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await extendTables(knex);
  await createCredentialTables(knex);

  await createTable(knex, 'audit_entries', (columns, table) => {
    columns.integer('sequence');
    columns.teamKey('sequence');
    columns.text('created_at', 'service', 'action', 'fields', 'details', 'hash');
    columns.optionalText('user_id', 'email', 'key_prefix', 'address', 'request_id');
    columns.optionalText('resource_id', 'previous_hash');
    table.index(['team_id', 'user_id', 'sequence']);
    table.index(['team_id', 'resource_id', 'sequence']);
  });

  await createTable(knex, 'access_revision', (_, table) => {
    table.bigInteger('revision').notNullable();
  });
  await knex('access_revision').insert({ revision: 0 });
}

async function extendTables(knex: Knex): Promise<void> {
  await addColumns(knex, 'users', (columns, table) => {
    columns.optionalText('default_team_id', 'last_login_at');
    table.integer('credentials_version').notNullable().defaultTo(0);
  });
  await addColumns(knex, 'teams', (columns, table) => {
    columns.optionalText('deleted_at');
    table.integer('requires_second_factor').notNullable().defaultTo(0);
  });
  await addColumns(knex, 'logins', (columns, table) => {
    columns.optionalText('address', 'user_agent');
    table.text('method').notNullable().defaultTo('password');
  });
  await addColumns(knex, 'invitations', (columns) => columns.optionalText('invited_by'));
  await addColumns(knex, 'jobs', (columns) => columns.optionalText('cause'));
}

async function createCredentialTables(knex: Knex): Promise<void> {
  const belongsToUser = (table: Knex.CreateTableBuilder) =>
    table.foreign('user_id').references('users.id').onDelete('cascade');

  await createTable(knex, 'api_keys', (columns, table) => {
    columns.text('id', 'name', 'kind', 'prefix', 'key_hash', 'user_id', 'scopes', 'created_at');
    columns.optionalText('expires_at', 'last_used_at', 'revoked_at');
    columns.teamKey('id');
    columns.belongsToTeam();
    belongsToUser(table);
    table.unique(['prefix']);
    table.unique(['key_hash']);
    table.index(['user_id']);
  });

  await createTable(knex, 'login_failures', (columns, table) => {
    columns.text('email_hash', 'expires_at', 'tried_at');
    columns.integer('failures', 'is_locked');
    table.primary(['email_hash']);
  });

  await createTable(knex, 'one_time_tokens', (columns, table) => {
    columns.text('token_hash', 'purpose', 'user_id', 'expires_at');
    table.primary(['token_hash']);
    belongsToUser(table);
    table.index(['user_id']);
  });

  await createTable(knex, 'second_factors', (columns, table) => {
    columns.text('user_id', 'sealed_secret', 'created_at');
    columns.optionalText('confirmed_at');
    columns.integer('last_step');
    table.primary(['user_id']);
    belongsToUser(table);
  });

  await createTable(knex, 'recovery_codes', (columns, table) => {
    columns.text('user_id', 'code_hash');
    table.primary(['user_id', 'code_hash']);
    belongsToUser(table);
  });

  await createTable(knex, 'linked_identities', (columns, table) => {
    columns.text('issuer', 'subject', 'user_id', 'created_at');
    table.primary(['issuer', 'subject']);
    belongsToUser(table);
    table.index(['user_id']);
  });
}
