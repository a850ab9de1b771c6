// Reads over all of a team's occurrences. Each is a scan, so it does not hold up other requests,
// and what pages ask for again and again is remembered until an occurrence changes.
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { HIGHEST_SCORE } from '../../kernel/risk.ts';
import { severityAt } from '../../kernel/severity.ts';
import { VersionedCache } from '../../platform/versioned-cache.ts';
import type { PageWindow, Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { countOf } from './numbers.ts';
import {
  ACTIVE_STATUSES,
  type FindingStatus,
  IS_ACTIVE,
  type StoredOccurrence,
  type StoredVulnerability,
} from './rows.ts';
import { OPEN_RANK } from './summaries.ts';
import { type Filter, filtered } from './vulnerability-filter.ts';

type GroupRow = Pick<
  Schemas['Fix'],
  'package' | 'unfixed_count' | 'vulnerability_count' | 'occurrence_count' | 'asset_count'
> & {
  work: string;
  fix: string | null;
  title: string;
  severity: number;
  risk_rank: number;
  total: number;
};

type FixFilter = PageWindow & { asset_id?: string };

export interface Span {
  status: FindingStatus;
  severity: number;
  detected_at: string;
  reopened_at: string | null;
  closed_at: string | null;
  total: number;
}

export type ExportedOccurrence = StoredOccurrence & {
  asset_name: string;
  ip_address: string | null;
};

// A letter in front keeps a package apart from a fix of the same text.
const WORK = `coalesce('p' || o.package, 'f' || o.fix, 'v' || o.vulnerability_id)`;
const MOST_IDS = 1000;

const MOST_CACHED_ITEMS = 200_000;

const fixCache = new VersionedCache<Awaited<ReturnType<typeof scanFixes>>>(MOST_CACHED_ITEMS);
const spanCache = new VersionedCache<{ size: number; spans: Span[] }>(MOST_CACHED_ITEMS);

export async function listFixes(db: TeamDb, filter: FixFilter) {
  const key = [db.teamId, filter.asset_id, filter.offset, filter.limit].join();
  return (await fixCache.get(key, await countOf(db, 'revision'), () => scanFixes(db, filter))).page;
}

async function scanFixes(db: TeamDb, filter: FixFilter) {
  const open = () => {
    const query = db
      .from('occurrences', 'o')
      .whereIn('o.status', ACTIVE_STATUSES)
      .where('o.severity', '>', 0);
    return filter.asset_id === undefined ? query : query.where({ asset_id: filter.asset_id });
  };
  const groups = open()
    .join(db.table('vulnerabilities', 'v'), 'v.id', 'o.vulnerability_id')
    .select(
      db.raw(`${WORK} as work`),
      db.raw('count(*) - count(coalesce(o.fixed_version, o.fix)) as unfixed_count'),
      db.raw('count(*) over () as total'),
    )
    .max({
      package: 'o.package',
      fix: 'o.fix',
      title: 'v.title',
      severity: 'o.severity',
      risk_rank: 'v.risk_rank',
    })
    .count('* as occurrence_count')
    .countDistinct('vulnerability_id as vulnerability_count')
    .countDistinct('asset_id as asset_count')
    .groupByRaw(WORK)
    .orderByRaw('risk_rank desc, vulnerability_count desc, work');
  const rows = await db.scan<GroupRow>(groups.clone().limit(filter.limit).offset(filter.offset));
  // A page past the end has no row to carry the count.
  const [counted] = rows.length > 0 ? rows : await db.scan<GroupRow>(groups.limit(1));
  const members = await db.scan<{ work: string; id: string; fixed_version: string | null }>(
    open()
      .distinct(db.raw(`${WORK} as work`), 'vulnerability_id as id', 'fixed_version')
      .whereIn(
        db.raw(WORK) as never,
        rows.map(({ work }) => work),
      ),
  );
  const results = rows.map(
    ({ work, fix, title, severity, risk_rank, total: _, ...counts }): Schemas['Fix'] => {
      const own = members.filter((member) => member.work === work);
      return {
        ...counts,
        title: counts.package ? `Upgrade ${counts.package}` : (fix ?? title),
        severity: severityAt(severity),
        risk_score: Math.min(risk_rank % OPEN_RANK, HIGHEST_SCORE),
        fixed_versions: distinct(own.map((member) => member.fixed_version)).sort(),
        vulnerability_ids: distinct(own.map((member) => member.id))
          .sort()
          .slice(0, MOST_IDS),
      };
    },
  );
  const size = results.reduce((sum, fix) => sum + 1 + fix.vulnerability_ids.length, 0);
  return { size, page: { total: counted?.total ?? 0, results } };
}

/** Occurrences above `info`, by when they were open. Those of one import share their times. */
export async function listSpans(db: TeamDb): Promise<readonly Span[]> {
  const columns = ['detected_at', 'reopened_at', 'closed_at', 'status', 'severity'];
  const scan = async () => {
    const spans = await db.scan<Span>(
      db
        .from('occurrences')
        .where('severity', '>', 0)
        // A check that passed from the start was never a finding.
        .whereRaw(`coalesce(closed_at, '') <> detected_at`)
        .select(columns)
        .count('* as total')
        .groupBy(columns),
    );
    return { size: spans.length, spans };
  };
  return (await spanCache.get(db.teamId, await countOf(db, 'revision'), scan)).spans;
}

export function countOverdue(db: TeamDb): Promise<number> {
  return db.count(filtered(db, { overdue: true }));
}

/** Each vulnerability that matches, with its occurrences, a few at a time. */
export async function* readForExport(db: TeamDb, filter: Filter) {
  const { status, is_open, asset_id, package: name } = filter;
  const chosen = Object.entries({ 'o.status': status, asset_id, package: name }).filter(
    ([, value]) => value,
  );
  const matching = filtered(db, { ...filter, status: undefined, is_open: undefined }).select('id');
  const ids = (await db.scan<{ id: string }>(matching.orderByRaw('risk_rank desc, id'))).map(
    ({ id }) => id,
  );
  for (let start = 0; start < ids.length; start += 100) {
    const batch = ids.slice(start, start + 100);
    const rows = await db.all<StoredVulnerability>(
      db.from('vulnerabilities').whereIn('id', batch).orderByRaw('risk_rank desc, id'),
    );
    const occurrences = await db.scan<ExportedOccurrence>(
      db
        .from('occurrences', 'o')
        .join(db.table('assets'), 'assets.id', 'o.asset_id')
        .select('o.*', 'assets.name as asset_name', 'assets.ip_address')
        .whereIn('vulnerability_id', batch)
        .where(Object.fromEntries(chosen))
        .where((rows) => void (filter.period && openDuring(rows, filter.period)))
        .whereRaw(is_open === undefined ? '1 = 1' : `${is_open ? '' : 'not'} o.${IS_ACTIVE}`)
        .orderBy(['assets.name', 'o.id']),
    );
    for (const row of rows) {
      const own = occurrences.filter((each) => each.vulnerability_id === row.id);
      if (own.length > 0) yield { row, occurrences: own };
    }
  }
}

/** Only its latest spell is stored, so one that has been open before that counts from its first day. */
function openDuring(rows: Query, { since, until }: NonNullable<Filter['period']>): Query {
  return rows
    .where('detected_at', '<', until)
    .whereRaw(`coalesce(closed_at, '') <> detected_at`)
    .whereRaw(`(closed_at is null or closed_at >= ? or o.status = 'risk_accepted')`, [since]);
}
