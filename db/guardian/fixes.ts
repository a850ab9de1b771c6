// A team's open occurrences, grouped by the work that would end them. This is a scan, so it does not
// hold up other requests, and each page is remembered until an occurrence changes.
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, groupedBy } from '../../kernel/collections.ts';
import { HIGHEST_SCORE } from '../../kernel/risk.ts';
import { severityAt } from '../../kernel/severity.ts';
import { VersionedCache } from '../../platform/versioned-cache.ts';
import type { PageWindow, Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { countOf } from './numbers.ts';
import { ACTIVE_STATUSES } from './rows.ts';
import { OPEN_RANK } from './summaries.ts';

type Filter = PageWindow & { asset_id?: string };

interface Ranked {
  work: string;
  title: string;
  risk_rank: number;
  /** With commas between them. */
  ids: string;
  total: number;
}

type Counted = Pick<
  Schemas['Fix'],
  'package' | 'unfixed_count' | 'occurrence_count' | 'asset_count'
> & { work: string; fix: string | null; severity: number };

// A letter in front keeps a package apart from a fix of the same text.
const WORK = `coalesce('p' || o.package, 'f' || o.fix, 'v' || o.vulnerability_id)`;
const MOST_IDS = 1000;

const cache = new VersionedCache<Awaited<ReturnType<typeof scanFixes>>>(200_000);

export async function listFixes(db: TeamDb, filter: Filter) {
  const key = [db.teamId, filter.asset_id, filter.offset, filter.limit].join();
  return (await cache.get(key, await countOf(db, 'revision'), () => scanFixes(db, filter))).page;
}

async function scanFixes(db: TeamDb, filter: Filter) {
  const { limit, offset } = filter;
  const page = await db.scan<Ranked>(ranking(db, filter).limit(limit).offset(offset));
  // A page past the end has no row to carry the count.
  const [first] = page.length > 0 ? page : await db.scan<Ranked>(ranking(db, filter).limit(1));
  const results = await describe(db, filter, page);
  const size = results.reduce((sum, fix) => sum + 1 + fix.vulnerability_ids.length, 0);
  return { size, page: { total: first?.total ?? 0, results } };
}

function open(db: TeamDb, { asset_id }: Filter): Query {
  const query = db
    .from('occurrences', 'o')
    .whereIn('o.status', ACTIVE_STATUSES)
    .where('o.severity', '>', 0);
  return asset_id === undefined ? query : query.where({ asset_id });
}

/** Only what the order needs is read of every occurrence. */
function ranking(db: TeamDb, filter: Filter): Query {
  const pairs = open(db, filter).distinct(db.raw(`${WORK} as work`), 'vulnerability_id');
  return db.builder
    .from(pairs.as('pairs'))
    .join(db.table('vulnerabilities', 'v'), 'v.id', 'pairs.vulnerability_id')
    .select('work', db.raw(`string_agg(v.id, ',') as ids, count(*) over () as total`))
    .max({ title: 'v.title', risk_rank: 'v.risk_rank' })
    .groupBy('work')
    .orderByRaw('risk_rank desc, count(*) desc, work');
}

async function describe(db: TeamDb, filter: Filter, page: Ranked[]): Promise<Schemas['Fix'][]> {
  const works = page.map(({ work }) => work);
  const onPage = () =>
    open(db, filter)
      .where(db.oneOf('vulnerability_id', distinct(page.flatMap(({ ids }) => ids.split(',')))))
      .where(db.oneOf(db.raw(WORK), works))
      .select(db.raw(`${WORK} as work`));
  const counted = await db.scan<Counted>(
    onPage()
      .select(db.raw('count(*) - count(coalesce(o.fixed_version, o.fix)) as unfixed_count'))
      .max({ package: 'o.package', fix: 'o.fix', severity: 'o.severity' })
      .count('* as occurrence_count')
      .countDistinct('asset_id as asset_count')
      .groupByRaw(WORK),
  );
  const versions = await db.scan<{ work: string; fixed_version: string | null }>(
    onPage().distinct('fixed_version'),
  );
  const [countsOf, versionsOf] = [groupedBy(counted, 'work'), groupedBy(versions, 'work')];
  // Work that was finished between these reads has no counts, and is left out.
  return page.flatMap(({ work, title, risk_rank, ids }) =>
    (countsOf.get(work) ?? []).map(({ work: _, fix, severity, ...counts }) => ({
      ...counts,
      title: counts.package ? `Upgrade ${counts.package}` : (fix ?? title),
      severity: severityAt(severity),
      risk_score: Math.min(risk_rank % OPEN_RANK, HIGHEST_SCORE),
      fixed_versions: distinct(versionsOf.get(work)?.map((row) => row.fixed_version) ?? []).sort(),
      vulnerability_count: ids.split(',').length,
      vulnerability_ids: ids.split(',').sort().slice(0, MOST_IDS),
    })),
  );
}
