import type { Knex } from 'knex';
import { createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'users', (columns, table) => {
    columns.text('id', 'email', 'password_hash', 'created_at', 'updated_at');
    columns.integer('is_active', 'is_superuser', 'is_verified');
    table.primary(['id']);
    table.unique(['email']);
  });

  await createTable(knex, 'teams', (columns, table) => {
    columns.text('id', 'name', 'owner_id', 'created_at', 'updated_at');
    table.primary(['id']);
    table.foreign('owner_id').references('users.id');
  });

  await createTable(knex, 'memberships', (columns, table) => {
    columns.text('user_id', 'role', 'joined_at');
    columns.teamKey('user_id');
    columns.belongsToTeam();
    table.foreign('user_id').references('users.id').onDelete('cascade');
    table.index(['user_id', 'joined_at', 'team_id']);
  });

  await createTable(knex, 'invitations', (columns, table) => {
    columns.text('email', 'role', 'token_hash', 'expires_at');
    columns.teamKey('email');
    columns.belongsToTeam();
    table.index(['token_hash']);
  });

  await createTable(knex, 'logins', (columns, table) => {
    columns.text('id', 'user_id', 'created_at', 'expires_at');
    columns.optionalText('ended_at');
    table.primary(['id']);
    table.foreign('user_id').references('users.id').onDelete('cascade');
    table.index(['user_id']);
  });
}
