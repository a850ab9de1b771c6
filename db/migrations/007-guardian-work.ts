import type { Knex } from 'knex';
import { newId } from '../../platform/ids.ts';
import { addColumns, type Columns, createTable } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await extendFindings(knex);
  await createInventory(knex);
  await createScanning(knex);
  await createTicketing(knex);
  await createCveFacts(knex);
  await rankWhatIsStored(knex);
}

function teamRecord(columns: Columns): void {
  columns.text('id');
  columns.teamKey('id');
  columns.belongsToTeam();
}

async function extendFindings(knex: Knex): Promise<void> {
  for (const prefix of ['', 'staged_']) {
    await addColumns(knex, `${prefix}assets`, (columns) =>
      columns.optionalText('criticality', 'exposure'),
    );
    await addColumns(knex, `${prefix}vulnerabilities`, (columns) => {
      columns.optionalText('kev');
      columns.optionalReal('epss', 'record_score');
    });
    await addColumns(knex, `${prefix}occurrences`, (columns) => {
      columns.optionalText('justification', 'reopened_at', 'closed_at');
    });
  }
  await addColumns(knex, 'imports', (columns) => columns.optionalText('options'));
  await addColumns(knex, 'assets', (columns) => columns.optionalText('next_scan'));
  await addColumns(knex, 'occurrences', (columns) => {
    columns.optionalText(
      'decision',
      'reason',
      'decided_by',
      'decided_at',
      'accepted_by',
      'accepted_until',
    );
  });
  await addColumns(knex, 'vulnerabilities', (columns, table) => {
    columns.optionalText('assigned_to', 'chosen_priority', 'chosen_deadline', 'remediation_notes');
    columns.optionalText('open_since', 'due_at');
    table.text('tags').notNullable().defaultTo('[]');
    table.integer('asset_criticality').notNullable().defaultTo(1);
    table.integer('is_exposed').notNullable().defaultTo(0);
    table.integer('risk_rank').notNullable().defaultTo(0);
  });
  await knex.raw(
    'create index vulnerabilities_by_risk on vulnerabilities (team_id, risk_rank desc, id)',
  );
  await knex.raw(`create index occurrences_decided
    on occurrences (team_id, decided_at) where decided_at is not null`);
  await knex.raw(`create index occurrences_accepted
    on occurrences (team_id, accepted_until) where accepted_until is not null`);

  await createTable(knex, 'vulnerability_history', (columns) => {
    columns.text('id', 'vulnerability_id', 'kind', 'text', 'created_at');
    columns.optionalText('user_id', 'email');
    columns.teamKey('vulnerability_id', 'id');
    columns.belongsTo('vulnerabilities', 'vulnerability_id');
  });
  await createTable(knex, 'guardian_numbers', (columns) => {
    teamRecord(columns);
    columns.integer('value');
  });
}

async function createInventory(knex: Knex): Promise<void> {
  await createTable(knex, 'software', (columns) => {
    columns.text('asset_id', 'id', 'scanner', 'target', 'name', 'first_seen');
    columns.optionalText('version', 'type', 'purl');
    columns.teamKey('asset_id', 'id');
    columns.belongsTo('assets', 'asset_id');
  });
  await createTable(knex, 'services', (columns) => {
    columns.text('asset_id', 'id', 'scanner', 'target', 'protocol', 'first_seen');
    columns.integer('port');
    columns.optionalText('name', 'product', 'version');
    columns.teamKey('asset_id', 'id');
    columns.belongsTo('assets', 'asset_id');
  });
}

function connectionColumns(columns: Columns): void {
  teamRecord(columns);
  columns.text('name', 'sealed', 'config', 'status', 'created_at', 'updated_at');
  columns.optionalText('api_url', 'last_error');
}

async function createScanning(knex: Knex): Promise<void> {
  await createTable(knex, 'scan_scope', (columns, table) => {
    teamRecord(columns);
    columns.text('target', 'created_at');
    columns.optionalText('note', 'approved_by');
    table.unique(['team_id', 'target']);
  });
  await createTable(knex, 'scanners', (columns) => {
    connectionColumns(columns);
    columns.text('scanner_type', 'vendor');
    columns.optionalText(
      'description',
      'driver',
      'version',
      'last_scan',
      'license_status',
      'license_expires',
    );
    columns.integer('total_scans');
  });
  await createTable(knex, 'scan_schedules', (columns) => {
    teamRecord(columns);
    columns.text('asset_id', 'scanner_id', 'scan_profile', 'schedule', 'user_id', 'created_at');
    columns.belongsTo('assets', 'asset_id');
    columns.belongsTo('scanners', 'scanner_id');
  });
  // A job outlives its asset, so that it can still stop the scan.
  await createTable(knex, 'scan_jobs', (columns, table) => {
    teamRecord(columns);
    columns.text('asset_id', 'scanner_id', 'status', 'scan_profile', 'user_id', 'started_at');
    columns.optionalText(
      'schedule_id',
      'host',
      'job_id',
      'state',
      'import_id',
      'error',
      'completed_at',
    );
    columns.integer('turn', 'estimated_duration_minutes');
    columns.optionalInteger('progress');
    table.index(['team_id', 'scanner_id', 'status']);
    table.index(['team_id', 'import_id']);
  });
}

async function createTicketing(knex: Knex): Promise<void> {
  await createTable(knex, 'integrations', (columns) => {
    connectionColumns(columns);
    columns.text('integration_type', 'platform');
    columns.optionalText('connector', 'last_sync');
    columns.integer('synced_items');
  });
  await createTable(knex, 'tickets', (columns, table) => {
    teamRecord(columns);
    columns.text('ticket_number', 'title', 'description', 'status', 'priority', 'assigned_to');
    columns.text('sync_status', 'created_at', 'updated_at');
    columns.integer('progress');
    columns.optionalText(
      'vulnerability_id',
      'deadline',
      'completed_at',
      'integration_id',
      'sync_error',
    );
    columns.optionalText(
      'external_id',
      'external_url',
      'create_tried_at',
      'synced_status',
      'twin_status',
    );
    table.index(['team_id', 'integration_id']);
  });
}

async function createCveFacts(knex: Knex): Promise<void> {
  await createTable(
    knex,
    'cve_facts',
    (columns) => {
      columns.text('source', 'cve_id', 'facts');
      columns.teamKey('source', 'cve_id');
    },
    { clustered: true },
  );
  await createTable(knex, 'cve_sources', (columns) => {
    columns.text('id');
    columns.teamKey('id');
    columns.integer('enabled', 'records');
    columns.optionalText('url', 'as_of', 'last_success', 'last_error', 'synced_until');
  });
}

/** Risk and deadlines are worked out by a job, which each team that has findings gets. */
async function rankWhatIsStored(knex: Knex): Promise<void> {
  await knex('occurrences')
    .whereNot({ status: 'open' })
    .update({ closed_at: knex.ref('updated_at') });
  const time = new Date().toISOString();
  for (const team_id of await knex('vulnerabilities').distinct().pluck<string[]>('team_id')) {
    const job = {
      name: 'guardian.rank',
      payload: '{}',
      state: 'queued',
      serial_key: 'guardian:reports',
    };
    const limits = { priority: 0, attempt: 0, failures: 0, max_attempts: 8, timeout_ms: 3_600_000 };
    await knex('jobs').insert({
      team_id,
      id: newId(),
      ...job,
      ...limits,
      run_at: time,
      created_at: time,
    });
  }
}
