import type { Knex } from 'knex';
import { type Columns, createTable } from './columns.ts';

// An import stages its rows in tables that have the same columns as the live ones.

function assetColumns(columns: Columns): void {
  columns.text('id', 'name', 'asset_type', 'tags', 'scan_status', 'created_at', 'updated_at');
  columns.optionalText('ip_address', 'hostname', 'description', 'owner');
  columns.optionalText('import_key', 'last_scanned');
  columns.integer('critical_count', 'high_count', 'medium_count', 'low_count', 'info_count');
}

function scanColumns(columns: Columns): void {
  columns.text('id', 'asset_id', 'scanner', 'target', 'status', 'file_digest', 'imported_at');
  columns.optionalText('started_at', 'completed_at');
  columns.integer('vulnerabilities_found');
}

function vulnerabilityColumns(columns: Columns): void {
  columns.text('id', 'identifier', 'status', 'created_at', 'updated_at');
  columns.integer('severity', 'has_exploit');
  columns.optionalReal('cvss_score');
  columns.text('described_by', 'title', 'aliases', 'cwe_ids', 'links', 'exploit_links');
  columns.optionalText('cvss_vector', 'description');
}

function occurrenceColumns(columns: Columns): void {
  columns.text('id', 'vulnerability_id', 'asset_id', 'scanner', 'target', 'status');
  columns.integer('severity', 'needs_login');
  columns.optionalReal('cvss_score');
  columns.optionalInteger('port');
  columns.text('detected_at', 'updated_at');
  columns.optionalText('cvss_vector', 'protocol', 'package', 'installed_version', 'fixed_version');
  columns.optionalText('scanned_as', 'location', 'fix', 'evidence');
}

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'assets', (columns) => {
    assetColumns(columns);
    columns.teamKey('id');
    columns.belongsToTeam();
  });

  await createTable(knex, 'scans', (columns, table) => {
    scanColumns(columns);
    columns.teamKey('id');
    columns.belongsTo('assets', 'asset_id');
    table.index(['team_id', 'asset_id', 'id']);
  });

  await createTable(knex, 'vulnerabilities', (columns) => {
    vulnerabilityColumns(columns);
    columns.teamKey('id');
    columns.belongsToTeam();
  });
  await knex.raw(`create index vulnerabilities_by_rank
    on vulnerabilities (team_id, severity desc, (coalesce(cvss_score, -1)) desc, id)`);

  await createTable(knex, 'occurrences', (columns, table) => {
    occurrenceColumns(columns);
    columns.teamKey('id');
    columns.belongsTo('assets', 'asset_id');
    columns.belongsTo('vulnerabilities', 'vulnerability_id');
    table.index(['team_id', 'asset_id', 'vulnerability_id']);
    table.index(['team_id', 'vulnerability_id']);
  });

  for (const [name, sharedColumns] of [
    ['staged_assets', assetColumns],
    ['staged_scans', scanColumns],
    ['staged_vulnerabilities', vulnerabilityColumns],
    ['staged_occurrences', occurrenceColumns],
  ] as const) {
    await createTable(knex, name, (columns) => {
      columns.text('import_id');
      columns.integer('position', 'is_new');
      columns.teamKey('import_id', 'position');
      sharedColumns(columns);
      columns.belongsTo('imports', 'import_id');
    });
  }
}
