import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { assessRisk, FACES_INTERNET, priorityOfRisk } from '../../kernel/risk.ts';
import { severityAt } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import type { TeamDb } from '../team-db.ts';
import {
  ACTIVE_STATUSES,
  type AssetRow,
  cloudOf,
  type CveFacts,
  cveOf,
  type Handling,
  isActive,
  type StoredVulnerability,
  type VulnerabilityRow,
} from './rows.ts';
import { filtered, isScan, perAsset } from './vulnerability-filter.ts';

type Vulnerability = Schemas['Vulnerability'];
type ListQuery = Exchanges['listVulnerabilities']['input']['query'];
type AffectedRow = Schemas['AffectedAsset'] & { vulnerability_id: string; total: number };

export type Names = Pick<VulnerabilityRow, 'id' | 'identifier' | 'aliases'>;

const ASSETS_IN_A_LIST = 100;
const ALL_ASSETS = 2 ** 31 - 1;
const MITIGATION_STEPS = 20;
const ORDERS: Record<ListQuery['sort'], string> = {
  severity: 'severity desc, coalesce(cvss_score, -1) desc, id',
  risk: 'risk_rank desc, id',
  deadline: `case when open_since is null then 1 else 0 end, coalesce(due_at, '9'), id`,
  newest: 'created_at desc, id',
  oldest: 'created_at, id',
};

export async function list(db: TeamDb, filter: ListQuery) {
  const query = filtered(db, filter).orderByRaw(ORDERS[filter.sort]);
  const { total, rows } = await db.page<StoredVulnerability>(query, filter, {
    isScan: isScan(filter),
  });
  return { total, results: await complete(db, rows, ASSETS_IN_A_LIST) };
}

export async function find(db: TeamDb, id: string): Promise<Vulnerability | undefined> {
  return (await complete(db, await rowsOf(db, [id]), ALL_ASSETS))[0];
}

export function rowsOf(db: TeamDb, ids: string[]): Promise<StoredVulnerability[]> {
  return db.all(db.from('vulnerabilities').whereIn('id', ids));
}

/** Oldest first. */
export function allNames(db: TeamDb): Promise<Names[]> {
  return db.all(
    db.from('vulnerabilities').select('id', 'identifier', 'aliases').orderBy(['created_at', 'id']),
  );
}

export async function findId(db: TeamDb, identifier: string): Promise<string | undefined> {
  return (await db.column(db.from('vulnerabilities').where({ identifier }), 'id'))[0];
}

/** A batch in the order of the ids, for a walk through them all. */
export function factsAfter(db: TeamDb, id: string, most: number) {
  const query = db
    .from('vulnerabilities')
    .select('id', 'identifier', 'kev', 'epss', 'record_score');
  return db.all<Omit<Names, 'aliases'> & CveFacts>(
    query.where('id', '>', id).orderBy('id').limit(most),
  );
}

export async function create(tx: TeamDb, row: VulnerabilityRow): Promise<void> {
  await tx.insert('vulnerabilities', [row]);
}

export function update(
  tx: TeamDb,
  ids: string[],
  changes: Partial<Handling & CveFacts>,
): Promise<number> {
  return tx.update('vulnerabilities', (rows) => rows.whereIn('id', ids), {
    ...changes,
    updated_at: now(),
  });
}

function affectedAssets(db: TeamDb, ids: string[], most: number): Promise<AffectedRow[]> {
  const activeFirst = `leader.status in ('open', 'in_progress') desc, asset_id`;
  const ranked = perAsset(db, (occurrences) => occurrences.whereIn('vulnerability_id', ids))
    .select('vulnerability_id', 'asset_id', 'status')
    .select(db.raw('count(*) over (partition by vulnerability_id) as total'))
    .select(
      db.raw(`row_number() over (partition by vulnerability_id order by ${activeFirst}) as turn`),
    );
  return db.all(
    db.builder
      .from(ranked.as('affected'))
      .join(db.table('assets'), 'assets.id', 'asset_id')
      .select('vulnerability_id', 'total', 'id', 'name', 'ip_address', 'status')
      .where('turn', '<=', most)
      .orderBy('turn'),
  );
}

/** The distinct fixes that are still to be made. */
function openFixes(db: TeamDb, ids: string[]) {
  return db.all<{ vulnerability_id: string; fix: string }>(
    db
      .from('occurrences')
      .distinct('vulnerability_id', 'fix')
      .whereIn('vulnerability_id', ids)
      .whereIn('status', ACTIVE_STATUSES)
      .whereNotNull('fix')
      .orderBy('fix'),
  );
}

async function complete(db: TeamDb, rows: StoredVulnerability[], mostAssets: number) {
  if (rows.length === 0) return [];
  const byId = new Map(rows.map((row) => [row.id, toVulnerability(row)]));
  const ids = [...byId.keys()];
  for (const { vulnerability_id, total, ...asset } of await affectedAssets(db, ids, mostAssets)) {
    const vulnerability = byId.get(vulnerability_id);
    vulnerability?.affected_assets.push(asset);
    if (vulnerability) vulnerability.affected_asset_count = total;
  }
  for (const { vulnerability_id, fix } of await openFixes(db, ids)) {
    const steps = byId.get(vulnerability_id)?.mitigation_steps;
    if (steps && steps.length < MITIGATION_STEPS) steps.push(fix);
  }
  const seenBy = db
    .from('occurrences')
    .distinct('vulnerability_id', 'scanner')
    .whereIn('vulnerability_id', ids);
  for (const row of await db.all<{ vulnerability_id: string; scanner: string }>(
    seenBy.orderBy('scanner'),
  )) {
    byId.get(row.vulnerability_id)?.scanners.push(row.scanner);
  }
  const exposed = rows.filter(({ is_exposed }) => is_exposed).map(({ id }) => id);
  for (const { vulnerability_id, ...asset } of await exposedAssets(db, exposed)) {
    const reasons = byId.get(vulnerability_id)?.risk_reasons ?? [];
    const reason = reasons.find((each) => each.reason === FACES_INTERNET);
    if (reason) reason.detail = exposureOf(asset);
  }
  return [...byId.values()];
}

type ExposedAsset = Pick<AssetRow, 'name' | 'cloud'> & { total: number };

/** For each vulnerability, one of the assets that face the internet and on which it is open. */
async function exposedAssets(db: TeamDb, ids: string[]) {
  if (ids.length === 0) return [];
  const facing = db.from('assets').select('assets.id').where({ exposure: 'internet' });
  const first = db
    .from('occurrences')
    .select('vulnerability_id')
    .min({ asset_id: 'asset_id' })
    .countDistinct({ total: 'asset_id' })
    .whereIn('vulnerability_id', ids)
    .whereIn('status', ACTIVE_STATUSES)
    .whereExists(facing.whereRaw('assets.id = occurrences.asset_id'))
    .groupBy('vulnerability_id');
  return db.all<ExposedAsset & { vulnerability_id: string }>(
    db.builder
      .from(first.as('first'))
      .join(db.table('assets'), 'assets.id', 'asset_id')
      .select('vulnerability_id', 'total', 'name', 'cloud'),
  );
}

function exposureOf(asset: ExposedAsset): string {
  const resource = cloudOf(asset)?.resource;
  const how = (resource?.is_reachable && resource.reachability) || 'It is marked so.';
  return `${asset.name}: ${how}${asset.total > 1 ? ` ${asset.total - 1} more asset(s) face it too.` : ''}`;
}

/** Without what takes a look at its occurrences. */
export function toVulnerability(row: StoredVulnerability): Vulnerability {
  const risk = assessRisk(row);
  const severity = severityAt(row.severity);
  const texts = (json: string) => JSON.parse(json) as string[];
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    severity,
    cvss_score: row.cvss_score,
    cvss_vector: row.cvss_vector,
    cve_id: cveOf(row.identifier),
    identifier: row.identifier,
    aliases: texts(row.aliases),
    cwe_ids: texts(row.cwe_ids),
    status: row.status,
    priority: row.chosen_priority ?? priorityOfRisk(risk.score),
    risk_score: risk.score,
    risk_reasons: risk.reasons,
    is_kev: row.kev && row.kev !== 'absent',
    epss_score: row.epss,
    scanners: [],
    affected_asset_count: 0,
    affected_assets: [],
    detected_at: row.created_at,
    remediation_deadline: row.due_at,
    is_overdue: isActive(row) && row.due_at !== null && row.due_at < now(),
    assigned_to: row.assigned_to,
    remediation_notes: row.remediation_notes,
    has_exploit: row.has_exploit === 1,
    exploit_references: texts(row.exploit_links),
    references: texts(row.links),
    mitigation_steps: [],
    tags: texts(row.tags),
    created_at: row.created_at,
    updated_at: row.updated_at,
  };
}
