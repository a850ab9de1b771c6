import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { severityAt } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Query } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';
import { lowered, orContains } from '../text-search.ts';
import { type AssetRow, cloudOf, cveOf, LEADING_FIRST, type Rating } from './rows.ts';

export type Asset = Schemas['Asset'];
export type AssetIdentity = Pick<
  AssetRow,
  | 'id'
  | 'name'
  | 'asset_type'
  | 'ip_address'
  | 'hostname'
  | 'cloud'
  | 'import_key'
  | 'scan_status'
  | 'last_scanned'
>;

export const IS_GONE = '%"is_gone":true%';

const SCAN_HISTORY_LENGTH = 20;
const SERIOUS_COUNT = 'critical_count + high_count + medium_count + low_count';

export function newRow(fields: Schemas['NewAsset']): AssetRow {
  const time = now();
  return {
    id: newId(),
    name: fields.name,
    asset_type: fields.asset_type,
    ip_address: fields.ip_address ?? null,
    hostname: fields.hostname ?? null,
    description: fields.description ?? null,
    owner: fields.owner ?? null,
    tags: JSON.stringify(fields.tags ?? []),
    criticality: fields.criticality ?? null,
    exposure: fields.exposure ?? null,
    cloud: null,
    import_key: null,
    scan_status: 'pending',
    last_scanned: null,
    next_scan: null,
    critical_count: 0,
    high_count: 0,
    medium_count: 0,
    low_count: 0,
    info_count: 0,
    created_at: time,
    updated_at: time,
  };
}

export async function create(tx: TeamDb, fields: Schemas['NewAsset']): Promise<string> {
  const row = newRow(fields);
  await tx.insert('assets', [row]);
  return row.id;
}

export async function update(tx: TeamDb, id: string, changes: Schemas['AssetChanges']) {
  const tags = changes.tags && JSON.stringify(changes.tags);
  return (await tx.update('assets', { id }, { ...changes, tags, updated_at: now() })) === 1;
}

export function findRows(db: TeamDb, ids: string[]): Promise<AssetRow[]> {
  return db.all(db.from('assets').where(db.oneOf('id', ids)));
}

export async function updateRow(tx: TeamDb, id: string, changes: Partial<AssetRow>): Promise<void> {
  await tx.update('assets', { id }, { ...changes, updated_at: now() });
}

export async function noteFailedScan(tx: TeamDb, id: string): Promise<void> {
  await updateRow(tx, id, { scan_status: 'failed' });
}

/** Its scans and occurrences go with it. */
export async function remove(tx: TeamDb, id: string): Promise<boolean> {
  return (await tx.remove('assets', { id })) === 1;
}

const SEARCHED = ['name', 'hostname', 'ip_address', 'owner'];

export async function list(db: TeamDb, filter: Exchanges['listAssets']['input']['query']) {
  const query = db.from('assets').orderBy('id', 'desc');
  if (filter.asset_type) query.where({ asset_type: filter.asset_type });
  if (filter.scan_status) query.where({ scan_status: filter.scan_status });
  if (filter.scannable) onlyScannable(query);
  if (filter.address) query.where((any) => void atAddress(any, filter.address ?? ''));
  const { q } = filter;
  if (q) query.where((any) => SEARCHED.forEach((column) => void orContains(any, column, q)));
  if (filter.severity) query.where(`${filter.severity}_count`, '>', 0);
  if (filter.status) {
    query.whereRaw(`case when ${SERIOUS_COUNT} > 0 then 'vulnerable' else 'active' end = ?`, [
      filter.status,
    ]);
  }
  const { total, rows } = await db.page<AssetRow>(query, filter);
  return { total, results: rows.map(toAsset) };
}

/** What a scanner can look at. A bucket or a policy runs no software of the team's. */
export function onlyScannable(assets: Query): Query {
  const isInstance = (own: Query) => void liveResources(own, ['AWS::EC2::Instance']);
  return assets.where((any) => void any.whereNull('cloud').orWhere(isInstance));
}

export function liveResources(assets: Query, types: string[]): Query {
  return assets
    .whereNot('cloud', 'like', IS_GONE)
    .where((any) =>
      types.forEach((type) => void any.orWhere('cloud', 'like', `%"resource_type":"${type}"%`)),
    );
}

function atAddress(query: Query, written: string): Query {
  const address = normalise(written)?.value ?? lowered(written.trim());
  const own = query.where({ ip_address: address }).orWhere({ hostname: address });
  if (normaliseAddress(address)) return orContains(own, 'cloud', JSON.stringify(address));
  if (address.includes('.')) return own;
  // Sensors often give a machine's short name.
  const startsHostname = 'substr(hostname, 1, cast(? as integer)) = ?';
  return own
    .orWhereRaw('lower(name) = ?', [address])
    .orWhereRaw(startsHostname, [address.length + 1, `${address}.`]);
}

export function listIdentities(db: TeamDb): Promise<AssetIdentity[]> {
  const columns = [
    'id',
    'name',
    'asset_type',
    'ip_address',
    'hostname',
    'cloud',
    'import_key',
    'scan_status',
    'last_scanned',
  ];
  return db.all(db.from('assets').select(columns).orderBy('id'));
}

const byId = prepared<AssetRow>((db, id) => db.from('assets').where({ id }));

const findingsOf = prepared<Rating & { id: string; title: string; identifier: string }>((db, id) =>
  db
    .from('occurrences', 'o')
    .join(db.table('vulnerabilities', 'v'), 'v.id', 'o.vulnerability_id')
    .select('v.id', 'v.title', 'v.identifier', 'o.severity', 'o.cvss_score', 'o.status')
    .where('o.asset_id', id)
    .orderByRaw(LEADING_FIRST),
);

const scansOf = prepared<Schemas['AssetScan']>((db, id) =>
  db
    .from('scans')
    .select('id', 'scanner as scanner_name', 'target', 'status', 'vulnerabilities_found')
    .select('started_at', 'completed_at', 'imported_at')
    .where({ asset_id: id })
    .orderBy('id', 'desc')
    .limit(SCAN_HISTORY_LENGTH),
);

export async function find(db: TeamDb, id: string): Promise<Asset | undefined> {
  const [row] = await byId(db, id);
  return row && toAsset(row);
}

export async function findInDetail(db: TeamDb, id: string) {
  const asset = await find(db, id);
  if (!asset) return undefined;
  const leading = new Map<string, Schemas['AssetVulnerability']>();
  for (const finding of await findingsOf(db, id)) {
    if (leading.has(finding.id)) continue;
    leading.set(finding.id, {
      id: finding.id,
      title: finding.title,
      cve_id: cveOf(finding.identifier),
      severity: severityAt(finding.severity),
      cvss_score: finding.cvss_score,
      status: finding.status,
    });
  }
  return { ...asset, vulnerabilities: [...leading.values()], scan_history: await scansOf(db, id) };
}

export function toAsset(row: AssetRow): Asset {
  const serious = row.critical_count + row.high_count + row.medium_count + row.low_count;
  return {
    id: row.id,
    name: row.name,
    asset_type: row.asset_type,
    ip_address: row.ip_address,
    hostname: row.hostname,
    description: row.description,
    owner: row.owner,
    tags: JSON.parse(row.tags) as string[],
    criticality: row.criticality,
    exposure: row.exposure,
    ...(row.cloud !== null && { cloud: cloudOf(row)?.resource }),
    status: serious > 0 ? 'vulnerable' : 'active',
    scan_status: row.scan_status,
    vulnerability_count: serious + row.info_count,
    critical_count: row.critical_count,
    high_count: row.high_count,
    medium_count: row.medium_count,
    low_count: row.low_count,
    info_count: row.info_count,
    last_scanned: row.last_scanned,
    next_scan: row.next_scan,
    created_at: row.created_at,
    updated_at: row.updated_at,
  };
}
