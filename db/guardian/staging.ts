// An import writes only what it changes to the staging tables, in short batches. One transaction
// then moves it all into place.
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import {
  type AssetRow,
  DESCRIPTION_COLUMNS,
  OBSERVATION_COLUMNS,
  type OccurrenceRow,
  RATING_COLUMNS,
  type ScanRow,
  type VulnerabilityRow,
} from './rows.ts';
import * as summaries from './summaries.ts';

export interface StagedRows {
  assets: AssetRow;
  scans: ScanRow;
  vulnerabilities: VulnerabilityRow;
  occurrences: OccurrenceRow;
}

export type Changes = {
  [Table in keyof StagedRows]: { row: StagedRows[Table]; isNew: boolean }[];
};

const COLUMNS = {
  assets: [
    'id',
    'name',
    'asset_type',
    'ip_address',
    'hostname',
    'description',
    'owner',
    'tags',
    'import_key',
    'scan_status',
    'last_scanned',
    'critical_count',
    'high_count',
    'medium_count',
    'low_count',
    'info_count',
    'created_at',
    'updated_at',
  ],
  scans: [
    'id',
    'asset_id',
    'scanner',
    'target',
    'status',
    'file_digest',
    'vulnerabilities_found',
    'started_at',
    'completed_at',
    'imported_at',
  ],
  vulnerabilities: [
    'id',
    'identifier',
    ...RATING_COLUMNS,
    ...DESCRIPTION_COLUMNS,
    'created_at',
    'updated_at',
  ],
  occurrences: [
    'id',
    'vulnerability_id',
    'asset_id',
    'scanner',
    'target',
    'scanned_as',
    'port',
    'protocol',
    'package',
    'location',
    ...OBSERVATION_COLUMNS,
    'detected_at',
    'updated_at',
  ],
} satisfies { [Table in keyof StagedRows]: (keyof StagedRows[Table])[] };

export const STAGED_TABLES = Object.keys(COLUMNS) as (keyof StagedRows)[];

const LARGE_IMPORT = 500;
const ROWS_PER_DELETE = 1000;

export function stage(
  tx: TeamDb,
  importId: string,
  table: keyof StagedRows,
  changes: readonly Changes[keyof StagedRows][number][],
  firstPosition: number,
): Promise<void> {
  const rows = changes.map(({ row, isNew }, index) => {
    const staged: Record<string, unknown> = {
      import_id: importId,
      position: firstPosition + index,
      is_new: Number(isNew),
    };
    for (const column of COLUMNS[table]) staged[column] = row[column as keyof typeof row];
    return staged;
  });
  return tx.insert(`staged_${table}`, rows);
}

export async function publish(tx: TeamDb, importId: string): Promise<void> {
  const staged = (table: keyof StagedRows) =>
    tx.from(`staged_${table}`, 'staged').where('staged.import_id', importId);
  // Someone may have deleted an asset since the report was compared with it.
  const onLiveAssets = (rows: Query) =>
    rows.whereIn('asset_id', tx.from('assets').select('assets.id'));

  await summaries.lock(tx);
  if ((await tx.count(staged('occurrences').limit(LARGE_IMPORT))) === LARGE_IMPORT)
    await tx.expectLargeJoins();
  await tx.insertFrom('assets', COLUMNS.assets, staged('assets').where({ is_new: 1 }));
  await tx.updateFrom('assets', ['import_key', 'scan_status', 'last_scanned'], staged('assets'));
  await tx.insertFrom('scans', COLUMNS.scans, onLiveAssets(staged('scans')));
  await tx.insertFrom('vulnerabilities', COLUMNS.vulnerabilities, staged('vulnerabilities'));
  await tx.updateFrom(
    'vulnerabilities',
    DESCRIPTION_COLUMNS,
    staged('vulnerabilities').where({ is_new: 0 }),
  );
  await tx.insertFrom('occurrences', COLUMNS.occurrences, onLiveAssets(staged('occurrences')), [
    ...OBSERVATION_COLUMNS,
    'updated_at',
  ]);
  await summaries.refreshVulnerabilities(tx, staged('vulnerabilities').select('staged.id'));
  await summaries.refreshAssets(tx, staged('assets').select('staged.id'));
}

/** Deletes one short batch of an import's staged rows, and resolves to their number. */
export async function removeSome(tx: TeamDb, importId: string): Promise<number> {
  let removed = 0;
  for (const table of STAGED_TABLES.map((name) => `staged_${name}`)) {
    const ofImport = { import_id: importId };
    const lowest = tx.from(table).where(ofImport).orderBy('position').limit(1);
    const [first] = await tx.column<number>(lowest, 'position');
    if (first === undefined) continue;
    removed += await tx.remove(table, (rows) =>
      rows.where(ofImport).where('position', '<', first + ROWS_PER_DELETE),
    );
  }
  return removed;
}
