// What the team is known to run, and where that is not known.
import type { Schemas } from '../../generated/exchanges.ts';
import { VersionedCache } from '../../platform/versioned-cache.ts';
import type { PageWindow, Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';
import { IS_GONE, liveResources, onlyScannable } from './assets.ts';
import { countOf } from './numbers.ts';
import { type Proof, PROOF_COLUMNS } from './proofs.ts';
import { CLOUD_SCANNER } from './scans.ts';

export type Installed = Omit<Schemas['ExposureMatch'], 'basis'>;
export type Found = Installed & Proof;

const ASSET_COLUMNS = ['asset_id', 'assets.name as asset_name', 'owner', 'exposure'];
const NAMED_IN = { software: 'name', services: 'product' };
const WORKLOADS = [
  'AWS::Lambda::Function',
  'AWS::ECS::Service',
  'AWS::EKS::Cluster',
  'AWS::ECR::Repository',
];

const wholeCache = new VersionedCache<Set<string>>(200_000);

function scannable(db: TeamDb): Query {
  return onlyScannable(db.from('assets'));
}

function onAssets(db: TeamDb, table: string): Query {
  return db.from(table, 'item').join(db.table('assets'), 'assets.id', 'item.asset_id');
}

export function findingsOf(db: TeamDb, vulnerability_id: string): Promise<Found[]> {
  return db.all(
    onAssets(db, 'occurrences')
      .distinct(
        ...ASSET_COLUMNS,
        'package as component',
        'installed_version as version',
        ...PROOF_COLUMNS,
      )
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
    query.whereRaw(`coalesce(cloud, '') not like ?`, [IS_GONE]);
    rows.push(await db.scan(query.where(db.oneOf(`item.${column}`, names))));
  }
  return rows.flat();
}

/** How many assets there are, and how many of them have no whole list of their software. Likewise the cloud's workloads. */
export async function countInventoried(db: TeamDb) {
  const whole = await wholeCache.get(db.teamId, await countOf(db, 'revision'), () =>
    withWholeList(db),
  );
  const ids = await db.column(scannable(db), 'id');
  const workloads = await db.column(liveResources(db.from('assets'), WORKLOADS), 'id');
  const lacking = (some: string[]) => some.filter((id) => !whole.has(id)).length;
  return { all: ids.length, without: lacking(ids), workloads: lacking(workloads) };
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
  const latest = (status: string, column: string, name: string) =>
    db.raw(`max(case when status = '${status}' then ${column} end) as ${name}`);
  const reports = db
    .from('scans')
    .select('asset_id', latest('completed', 'coalesce(completed_at, imported_at)', 'last_scanned'))
    .select(
      latest('completed', 'imported_at', 'succeeded_at'),
      latest('failed', 'imported_at', 'failed_at'),
    )
    .whereNot({ scanner: CLOUD_SCANNER })
    .groupBy('asset_id');
  const jobs = db
    .from('scan_jobs')
    .select('asset_id', latest('failed', 'completed_at', 'broke_at'))
    .groupBy('asset_id');
  const hasFailed = `(coalesce(failed_at, '') >= coalesce(succeeded_at, '0') or coalesce(broke_at, '') >= coalesce(succeeded_at, '0'))`;
  const reason = `case when ${hasFailed} then 'failed' when reports.last_scanned is null then 'never' else 'stale' end as reason`;
  const query = scannable(db)
    .leftJoin(reports.as('reports'), 'reports.asset_id', 'id')
    .leftJoin(jobs.as('jobs'), 'jobs.asset_id', 'id')
    .select('id', 'name', 'owner', 'reports.last_scanned', db.raw(reason))
    .whereRaw(`(${hasFailed} or coalesce(reports.last_scanned, '') < ?)`, [since])
    .orderBy(['name', 'id']);
  const { total, rows } = await db.page<Schemas['UnscannedAsset']>(query, window, { isScan: true });
  return { total, results: rows };
}
