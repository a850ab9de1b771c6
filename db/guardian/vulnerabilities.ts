import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { rankOf, severityAt } from '../../kernel/severity.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { ACTIVE_STATUSES, cveOf, LEADING_FIRST, type VulnerabilityRow } from './rows.ts';

type Vulnerability = Schemas['Vulnerability'];
type Filter = Exchanges['listVulnerabilities']['input']['query'];
type AffectedRow = Schemas['AffectedAsset'] & { vulnerability_id: string; total: number };

const ASSETS_IN_A_LIST = 100;
const ALL_ASSETS = 2 ** 31 - 1;
const MITIGATION_STEPS = 20;
const PRIORITIES = {
  critical: 'immediate',
  high: 'high',
  medium: 'medium',
  low: 'low',
  info: 'low',
} as const;

export async function list(db: TeamDb, filter: Filter) {
  const query = db
    .from('vulnerabilities')
    .orderByRaw('severity desc, coalesce(cvss_score, -1) desc, id');
  if (filter.severity) query.where({ severity: rankOf(filter.severity) });
  if (filter.has_exploit !== undefined) query.where({ has_exploit: Number(filter.has_exploit) });
  if (filter.cvss_score_min !== undefined) query.where('cvss_score', '>=', filter.cvss_score_min);
  if (filter.cvss_score_max !== undefined) query.where('cvss_score', '<=', filter.cvss_score_max);
  if (filter.asset_id !== undefined) {
    const onAsset = perAsset(db, (occurrences) => occurrences.where('asset_id', filter.asset_id));
    if (filter.status) onAsset.where('leader.status', filter.status);
    query.whereIn('id', onAsset.select('vulnerability_id'));
  } else if (filter.status) {
    query.where({ status: filter.status });
  }
  const { total, rows } = await db.page<VulnerabilityRow>(query, filter);
  return { total, results: await complete(db, rows, ASSETS_IN_A_LIST) };
}

export async function find(db: TeamDb, id: string): Promise<Vulnerability | undefined> {
  return (await complete(db, await rowsOf(db, [id]), ALL_ASSETS))[0];
}

export function rowsOf(db: TeamDb, ids: string[]): Promise<VulnerabilityRow[]> {
  return db.all(db.from('vulnerabilities').whereIn('id', ids));
}

/** Of the chosen occurrences, the leading one for each vulnerability and asset. */
function perAsset(db: TeamDb, choose: (occurrences: Query) => Query): Query {
  const place = `row_number() over (partition by vulnerability_id, asset_id order by ${LEADING_FIRST})`;
  const ranked = choose(db.from('occurrences', 'o'))
    .select('vulnerability_id', 'asset_id', 'status')
    .select(db.raw(`${place} as place`));
  return db.builder.from(ranked.as('leader')).where('leader.place', 1);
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

async function complete(db: TeamDb, rows: VulnerabilityRow[], mostAssets: number) {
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
  return [...byId.values()];
}

function toVulnerability(row: VulnerabilityRow): Vulnerability {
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
    priority: PRIORITIES[severity],
    affected_asset_count: 0,
    affected_assets: [],
    detected_at: row.created_at,
    remediation_deadline: null,
    assigned_to: null,
    remediation_notes: null,
    has_exploit: row.has_exploit === 1,
    exploit_references: texts(row.exploit_links),
    references: texts(row.links),
    mitigation_steps: [],
    tags: [],
    created_at: row.created_at,
    updated_at: row.updated_at,
  };
}
