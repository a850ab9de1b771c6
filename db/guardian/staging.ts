// An import writes only what it changes to the staging tables, in short batches. One transaction
// then moves it all into place.
import type { Query, Row } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import * as history from './history.ts';
import * as inventory from './inventory.ts';
import { type Merge, merge } from './merges.ts';
import {
  type AssetRow,
  DESCRIPTION_COLUMNS,
  FACT_COLUMNS,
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
    'criticality',
    'exposure',
    'cloud',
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
    ...FACT_COLUMNS,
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
    'reopened_at',
    'closed_at',
    'updated_at',
  ],
} satisfies { [Table in keyof StagedRows]: (keyof StagedRows[Table])[] };

export const STAGED_TABLES = Object.keys(COLUMNS) as (keyof StagedRows)[];

const LARGE_IMPORT = 500;
const ROWS_PER_DELETE = 1000;

/** An attempt that is cut short starts anew, so the largest table need not survive a crash. */
export function begin(tx: TeamDb): Promise<void> {
  return tx.useAsScratch('staged_occurrences');
}

export function stage(
  tx: TeamDb,
  importId: string,
  table: keyof StagedRows,
  changes: readonly Changes[keyof StagedRows][number][],
  firstPosition: number,
): Promise<void> {
  // The rows are marked in place, since copies would double the cost.
  const rows = changes.map(({ row, isNew }, index) =>
    Object.assign(row, { position: firstPosition + index, is_new: Number(isNew) }),
  );
  // Most reports leave a third of the columns empty, and binding values is most of the cost.
  const isUsed = (column: string) => rows.some((row) => (row as unknown as Row)[column] !== null);
  const columns = ['position', 'is_new', ...COLUMNS[table]].filter(isUsed);
  return tx.insert(`staged_${table}`, rows, { import_id: importId }, columns);
}

/** The small parts of an import, which need no staging. */
export interface Extras {
  /** When the report was compared with what was stored. */
  plannedAt: string;
  hasAssetDetails: boolean;
  merges: Merge[];
  history: history.Note[];
  inventory: inventory.Changes;
}

export async function publish(tx: TeamDb, importId: string, extras: Extras): Promise<void> {
  const staged = (table: keyof StagedRows) =>
    tx.from(`staged_${table}`, 'staged').where('staged.import_id', importId);
  // Since the comparison, someone may have deleted an asset or decided on an occurrence.
  const onLiveAssets = (rows: Query) =>
    rows.whereIn('asset_id', tx.from('assets').select('assets.id'));
  const decidedSince = tx
    .from('occurrences', 'o')
    .select('o.id')
    .where('decided_at', '>=', extras.plannedAt);
  const stagedIds = (table: keyof StagedRows) => staged(table).select('staged.id');

  await summaries.lock(tx);
  if ((await tx.count(staged('occurrences').limit(LARGE_IMPORT))) === LARGE_IMPORT)
    await tx.expectLargeJoins();
  await tx.insertFrom('assets', COLUMNS.assets, staged('assets').where({ is_new: 1 }));
  await tx.updateFrom('assets', ['import_key', 'scan_status', 'last_scanned'], staged('assets'));
  await tx.insertFrom('scans', COLUMNS.scans, onLiveAssets(staged('scans')));
  await tx.insertFrom('vulnerabilities', COLUMNS.vulnerabilities, staged('vulnerabilities'));
  const described = ['identifier', ...DESCRIPTION_COLUMNS, ...FACT_COLUMNS];
  await tx.updateFrom('vulnerabilities', described, staged('vulnerabilities').where({ is_new: 0 }));
  for (const each of extras.merges) await merge(tx, each);

  const occurrences = onLiveAssets(staged('occurrences')).whereNotIn('staged.id', decidedSince);
  const observed = [...OBSERVATION_COLUMNS, 'reopened_at', 'closed_at', 'updated_at'];
  await tx.insertFrom('occurrences', COLUMNS.occurrences, occurrences, observed);
  await history.add(tx, 'import', extras.history);
  await inventory.apply(tx, extras.inventory);
  await summaries.refreshVulnerabilities(tx, stagedIds('vulnerabilities'));
  await summaries.refreshAssets(tx, stagedIds('assets'));
  if (extras.hasAssetDetails) await fillAssetDetails(tx, staged('assets'));
}

/** Only where nobody has set them. */
async function fillAssetDetails(tx: TeamDb, staged: Query): Promise<void> {
  const fields = ['description', 'owner', 'criticality', 'exposure'];
  const filled = staged
    .clone()
    .join(tx.table('assets', 'live'), 'live.id', 'staged.id')
    .select(
      'live.id',
      ...fields.map((name) => tx.raw(`coalesce(live.${name}, staged.${name}) as ${name}`)),
    )
    .select(tx.raw(`case when live.tags = '[]' then staged.tags else live.tags end as tags`));
  await tx.updateFrom('assets', [...fields, 'tags'], filled);
  const onThem = tx.from('occurrences').whereIn('asset_id', staged.select('staged.id'));
  await summaries.refreshVulnerabilities(tx, onThem.select('vulnerability_id'));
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
