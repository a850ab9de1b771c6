import type { Knex } from 'knex';
import { addColumns, type Columns, createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await addColumns(knex, 'integrations', (columns) => columns.optionalText('last_tested'));
  await knex.raw('create index jobs_in_turn on jobs (state, priority desc, run_at, id)');
  await createPlaybooks(knex);
  await createRuns(knex);
  await createWebhooks(knex);
  await createCases(knex);
}

function teamRecord(columns: Columns): void {
  columns.text('id');
  columns.teamKey('id');
  columns.belongsToTeam();
}

async function createPlaybooks(knex: Knex): Promise<void> {
  await createTable(knex, 'playbooks', (columns) => {
    teamRecord(columns);
    columns.text('version_id', 'created_by', 'created_at', 'updated_at');
    columns.integer('enabled');
    columns.optionalText('sponsor');
  });
  await createTable(knex, 'playbook_versions', (columns, table) => {
    teamRecord(columns);
    columns.text('source', 'definition', 'created_by', 'created_at');
    columns.optionalText('playbook_id');
    columns.integer('number');
    table.index(['team_id', 'playbook_id', 'number']);
  });
  await createTable(knex, 'listeners', (columns) => {
    columns.text('topic', 'kind', 'owner_id');
    columns.teamKey('topic', 'kind', 'owner_id');
    columns.belongsToTeam();
  });
}

async function createRuns(knex: Knex): Promise<void> {
  await createTable(knex, 'runs', (columns, table) => {
    teamRecord(columns);
    columns.text('playbook_id', 'playbook_name', 'playbook_version', 'version_id', 'status');
    columns.text('trigger', 'priority', 'principal', 'chain', 'created_at');
    columns.integer('resumes');
    columns.optionalText('job_id', 'trigger_source', 'alert_id', 'incident_id', 'undo_of');
    columns.optionalText(
      'started_at',
      'deadline',
      'completed_at',
      'error',
      'summary',
      'undo_steps',
    );
    columns.text('trigger_data');
    table.index(['team_id', 'playbook_id', 'status', 'undo_of', 'created_at']);
    table.index(['team_id', 'alert_id']);
    table.index(['completed_at']);
  });
  await createTable(knex, 'run_steps', (columns) => {
    columns.text('run_id', 'path', 'step', 'status', 'started_at');
    columns.integer('position', 'tries', 'interruptions');
    columns.optionalText('completed_at', 'waiting_for', 'wake_at', 'handle', 'try_began_at');
    columns.optionalText('doubt_since', 'undo', 'undo_due_at', 'undo_run_id');
    columns.optionalText('error', 'parameters', 'result');
    columns.teamKey('run_id', 'path');
    columns.belongsTo('runs', 'run_id');
  });
  await createTable(knex, 'approvals', (columns, table) => {
    teamRecord(columns);
    columns.text('run_id', 'playbook_id', 'step', 'message', 'details', 'role', 'status');
    columns.text('expires_at', 'created_at');
    columns.integer('by_another');
    columns.optionalText('requested_by', 'decided_by', 'decided_at', 'comment');
    columns.belongsTo('runs', 'run_id');
    table.index(['team_id', 'run_id']);
  });
}

async function createWebhooks(knex: Knex): Promise<void> {
  await createTable(knex, 'webhooks', (columns, table) => {
    teamRecord(columns);
    columns.text('name', 'sealed', 'created_at');
    columns.integer('raises_alerts');
    columns.optionalText('last_received_at');
    table.index(['id']);
  });
  await createTable(knex, 'webhook_messages', (columns, table) => {
    teamRecord(columns);
    columns.text('created_at');
    table.index(['created_at']);
  });
  await createTable(knex, 'subscriptions', (columns) => {
    teamRecord(columns);
    columns.text('name', 'url', 'sealed', 'events', 'created_at');
    columns.integer('enabled', 'failures');
    columns.optionalText('last_error');
  });
  await createTable(knex, 'deliveries', (columns, table) => {
    teamRecord(columns);
    columns.text('subscription_id', 'event', 'status', 'data', 'created_at');
    columns.integer('tries');
    columns.optionalText('origin', 'last_error', 'completed_at');
    columns.belongsTo('subscriptions', 'subscription_id');
    table.index(['team_id', 'subscription_id', 'id']);
    table.index(['completed_at']);
  });
}

async function createCases(knex: Knex): Promise<void> {
  await createTable(knex, 'alerts', (columns, table) => {
    teamRecord(columns);
    columns.text('title', 'severity', 'source', 'status', 'dedup_key', 'digest', 'worst_reported');
    columns.text('first_seen', 'last_seen', 'updated_at');
    columns.integer('occurrences');
    columns.optionalText('case_id');
    columns.text('description', 'indicators', 'asset_ids', 'data');
    table.index(['team_id', 'source', 'dedup_key']);
    table.index(['team_id', 'case_id']);
  });
  await createTable(knex, 'cases', (columns, table) => {
    teamRecord(columns);
    columns.text('title', 'description', 'status', 'severity', 'created_at', 'updated_at');
    columns.text('worst_reported');
    columns.integer('number');
    columns.optionalText('owner', 'resolution', 'dedup_key', 'created_by', 'closed_at');
    table.unique(['team_id', 'number']);
    table.index(['team_id', 'dedup_key']);
  });
  await createTable(knex, 'case_links', (columns, table) => {
    // An indicator can be too long for an index, so its `value` is a digest of what is `shown`.
    columns.text('case_id', 'kind', 'value', 'shown');
    columns.teamKey('case_id', 'kind', 'value');
    columns.belongsTo('cases', 'case_id');
    table.index(['team_id', 'value']);
  });
  await createTable(knex, 'case_entries', (columns) => {
    columns.text('case_id', 'id', 'kind', 'text', 'created_at');
    columns.optionalText('author', 'subject_id');
    columns.teamKey('case_id', 'id');
    columns.belongsTo('cases', 'case_id');
  });
}
