import type { Knex } from 'knex';
import { createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'jobs', (columns, table) => {
    columns.text('id', 'name', 'payload', 'state', 'run_at', 'created_at');
    columns.optionalText('serial_key', 'user_id', 'lease_until', 'error', 'ended_at');
    columns.integer('priority', 'attempt', 'failures', 'max_attempts', 'timeout_ms');
    columns.teamKey('id');
    table.index(['state', 'run_at']);
    table.index(['team_id', 'serial_key', 'state']);
  });

  await createTable(knex, 'events', (columns, table) => {
    columns.text('id', 'name', 'payload', 'created_at');
    columns.teamKey('id');
    table.index(['created_at']);
  });

  await createTable(knex, 'schedules', (columns, table) => {
    columns.text('id', 'job_name', 'payload', 'cron', 'time_zone', 'next_run_at');
    columns.teamKey('id');
    table.index(['next_run_at']);
  });
}
