// What the team is known to run, and where that is not known.
import type { Schemas } from '../../generated/exchanges.ts';
import { VersionedCache } from '../../platform/versioned-cache.ts';
import type { PageWindow, Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';
import { countOf } from './numbers.ts';
import type { FindingStatus } from './rows.ts';
import { CLOUD_SCANNER } from './scans.ts';

export type Installed = Omit<Schemas['ExposureMatch'], 'basis'>;
export type Found = Installed & { status: FindingStatus };

const ASSET_COLUMNS = ['asset_id', 'assets.name as asset_name', 'owner', 'exposure'];
const NAMED_IN = { software: 'name', services: 'product' };
const IS_GONE = '%"is_gone":true%';

const wholeCache = new VersionedCache<Set<string>>(200_000);

/** Machines, images and applications. A bucket or a policy runs no software of the team's. */
function scannable(db: TeamDb): Query {
  return db
    .from('assets')
    .whereRaw(`(cloud is null or (asset_type = 'server' and cloud not like ?))`, [IS_GONE]);
}

function onAssets(db: TeamDb, table: string): Query {
  return db
    .from(table, 'item')
    .join(db.table('assets'), 'assets.id', 'item.asset_id')
    .whereRaw(`coalesce(cloud, '') not like ?`, [IS_GONE]);
}

export function findingsOf(db: TeamDb, vulnerability_id: string): Promise<Found[]> {
  return db.all(
    onAssets(db, 'occurrences')
      .distinct(...ASSET_COLUMNS, 'package as component', 'installed_version as version', 'status')
      .where({ vulnerability_id }),
  );
}

/** The names of components and services that hold one of the parts. */
export async function namesWith(db: TeamDb, parts: string[]): Promise<string[]> {
  if (parts.length === 0) return [];
  const names: string[][] = [];
  for (const [table, column] of Object.entries(NAMED_IN)) {
    const query = db.from(table).distinct({ name: column });
    query.where((any) => parts.forEach((part) => void orContains(any, column, part)));
    names.push((await db.scan<{ name: string }>(query)).map(({ name }) => name));
  }
  return names.flat();
}

export async function installed(db: TeamDb, names: string[]): Promise<Installed[]> {
  if (names.length === 0) return [];
  const rows: Installed[][] = [];
  for (const [table, column] of Object.entries(NAMED_IN)) {
    const query = onAssets(db, table).distinct(
      ...ASSET_COLUMNS,
      `item.${column} as component`,
      'version',
    );
    rows.push(await db.scan(query.where(db.oneOf(`item.${column}`, names))));
  }
  return rows.flat();
}

/** How many assets there are, and how many of them have no whole list of their software. */
export async function countInventoried(db: TeamDb) {
  const whole = await wholeCache.get(db.teamId, await countOf(db, 'revision'), () =>
    withWholeList(db),
  );
  const ids = await db.column(scannable(db), 'id');
  return { all: ids.length, without: ids.filter((id) => !whole.has(id)).length };
}

/** Many reports list only the vulnerable packages. A list that is longer than those is taken to be whole. */
async function withWholeList(db: TeamDb): Promise<Set<string>> {
  const blamed = db
    .from('occurrences')
    .countDistinct('package')
    .whereRaw('asset_id = listed.asset_id');
  const listed = db
    .from('software')
    .select('asset_id')
    .countDistinct('name as total')
    .groupBy('asset_id');
  const rows = await db.scan<{ asset_id: string }>(
    db.builder.from(listed.as('listed')).select('asset_id').where('total', '>', blamed),
  );
  return new Set(rows.map(({ asset_id }) => asset_id));
}

export async function hasInventory(db: TeamDb): Promise<boolean> {
  const anyIn = async (table: string) => (await db.one(db.from(table).select('id'))) !== undefined;
  return (await anyIn('software')) || anyIn('services');
}

export async function listUnscanned(db: TeamDb, since: string, window: PageWindow) {
  const latest = db
    .from('scans')
    .select(db.raw('max(coalesce(completed_at, imported_at))'))
    .whereRaw('asset_id = assets.id')
    .where({ status: 'completed' })
    .whereNot({ scanner: CLOUD_SCANNER });
  const assets = scannable(db).select(
    'id',
    'name',
    'owner',
    'scan_status',
    latest.as('last_scanned'),
  );
  const query = db.builder
    .from(assets.as('dated'))
    .whereRaw(`scan_status = 'failed' or coalesce(last_scanned, '') < ?`, [since])
    .orderBy(['name', 'id']);
  type Row = Omit<Schemas['UnscannedAsset'], 'reason'> & { scan_status: string };
  const { total, rows } = await db.page<Row>(query, window, { isScan: true });
  const results = rows.map(({ scan_status, ...asset }): Schemas['UnscannedAsset'] => ({
    ...asset,
    reason: scan_status === 'failed' ? 'failed' : asset.last_scanned ? 'stale' : 'never',
  }));
  return { total, results };
}
