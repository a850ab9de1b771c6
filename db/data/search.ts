// Filters and sorts indicators by what their sources say together. These are the rules of
// domain/data/combine.ts once more, in SQL; a test holds the two to each other.
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { rankOf } from '../../kernel/severity.ts';
import { DAY, fromNow, now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';
import { ownersOf, published } from './listings.ts';
import type { Source } from './sources.ts';

export type Filter = Omit<Exchanges['searchIndicators']['input']['query'], 'q' | 'source'>;

/** Each field that is given narrows the search. */
export interface Wanted {
  ids?: string[];
  /** The value holds one of these. */
  texts?: string[];
  listedBy?: Source[];
  /** The id is less than this. */
  below?: string;
}

const FEW_IDS = 200;
const LISTS = `status not in ('edited', 'vetoed')`;

/** What the team has set by hand. */
const decided = (column: string) => `max(case when is_manual = 1 then ${column} end)`;

/** One less the chance that all of these listings are wrong, to two decimals. */
const agreement = (condition: string) => `floor(100.500001 - 100 * exp(sum(case when ${condition}
  then ln(1.000000001 - reliability * coalesce(confidence, 1)) end))) / 100`;

const COMBINED: Record<string, string> = {
  last_seen: `max(case when ${LISTS} then last_seen end)`,
  first_seen: `min(case when ${LISTS} then first_seen end)`,
  value: 'min(value)',
  type: 'min(type)',
  threat_level: `coalesce(${decided('threat_level')}, min(nullif(threat_level, 'others')), 'others')`,
  severity: `coalesce(${decided('severity')}, max(severity), -1)`,
  confidence: `coalesce(${decided('confidence')}, ${agreement('is_live = 1')},
    ${agreement(`status in ('active', 'offline')`)}, -1)`,
};

const END = `max(case when status = 'edited' then expires_at end)`;
const IS_LISTED = `max(case when ${LISTS} then 1 else 0 end) = 1`;
const IS_ACTIVE = `coalesce(${decided('status')}, '') not in ('revoked', 'vetoed') and case
  when ${END} is null then max(is_live) = 1
  else ${END} > ? and max(case when status = 'active' then 1 else 0 end) = 1 end`;

interface Viewed {
  sources: Source[];
  settings: Schemas['DataSettings'];
}

// Ids are spread evenly, so each of these has sixteen times as many below it as the one before.
const ID_BOUNDS = ['001', '01', '1', 'g'];

/** One page of the ids of matching indicators. */
export async function search(db: TeamDb, view: Viewed, wanted: Wanted, filter: Filter) {
  if (ownersOf(view.sources).length === 0 || wanted.ids?.length === 0) return { total: 0, ids: [] };
  if (filter.sort === 'none') return firstByIds(db, view, wanted, filter);
  const direction = filter.sort.startsWith('-') ? 'desc' : 'asc';
  const query = matching(db, view, wanted, filter).orderByRaw(
    `${COMBINED[filter.sort.replace('-', '')] ?? 'min(value)'} ${direction}, indicator_id`,
  );
  const isScan = (wanted.ids?.length ?? Infinity) > FEW_IDS;
  const page = await db.page<{ indicator_id: string }>(query, filter, { isScan });
  return { total: page.total, ids: page.rows.map((row) => row.indicator_id) };
}

/** Reads only as far as the page needs, and one more to tell whether it is the last. */
async function firstByIds(db: TeamDb, view: Viewed, wanted: Wanted, filter: Filter) {
  const { limit, offset } = filter;
  let rows: { indicator_id: string }[] = [];
  for (const below of ID_BOUNDS) {
    const query = matching(db, view, { ...wanted, below }, filter).orderBy('indicator_id');
    rows = await db.scan(query.limit(offset + limit + 1));
    if (rows.length > offset + limit) break;
  }
  return {
    total: rows.length,
    ids: rows.slice(offset, offset + limit).map((row) => row.indicator_id),
  };
}

function matching(
  db: TeamDb,
  { sources, settings }: Viewed,
  wanted: Wanted,
  filter: Filter,
): Query {
  const parts = ownersOf(sources).map((owner) =>
    narrowed(db, judged(db, owner, settings.expiry_days), wanted, filter),
  );
  const listed = db.builder.from(db.builder.unionAll(parts).as('listed'));
  return filtered(listed.select('indicator_id').groupBy('indicator_id'), filter);
}

/** The published listings, each with whether it is active and unexpired. */
function judged(db: TeamDb, owner: number, expiryDays: Schemas['ExpiryDays']): Query {
  const lastSeen = 'coalesce(l.last_seen, s.seen_at)';
  const cutoffs = Object.entries(expiryDays).map(([type, days]) => [
    type,
    days ? fromNow(-days * DAY) : '',
  ]);
  const isLive = `case when l.status = 'active' and case when l.expires_at is null
    then ${lastSeen} > case l.type ${cutoffs.map(() => 'when ? then ?').join(' ')} end
    else l.expires_at > ? end then 1 else 0 end as is_live`;
  return published(db, owner)
    .select('indicator_id', 'type', 'value', 'status', 'threat_level', 'confidence', 'severity')
    .select('first_seen', 'expires_at', 'reliability', db.raw(`${lastSeen} as last_seen`))
    .select(db.raw(`case when s.kind = 'manual' then 1 else 0 end as is_manual`))
    .select(db.raw(isLive, [...cutoffs.flat(), now()]));
}

function narrowed(
  db: TeamDb,
  query: Query,
  { ids, texts, listedBy, below }: Wanted,
  { type }: Filter,
) {
  if (ids) query.where(db.oneOf('indicator_id', ids));
  if (type) query.where({ type });
  if (below) query.where('indicator_id', '<', below);
  if (listedBy) {
    const listed = listedBy.map((source) =>
      published(db, source.is_public)
        .select('indicator_id')
        .where({ source_id: source.id })
        .where('indicator_id', '<', below ?? 'g')
        .whereRaw(LISTS),
    );
    query.whereIn('indicator_id', db.builder.unionAll(listed));
  }
  return query.where((any) => texts?.forEach((text) => void orContains(any, 'value', text)));
}

function filtered(query: Query, { threat_level, confidence, severity, active_only }: Filter) {
  const demand = (column: string, test: string, value: string | number) =>
    query.havingRaw(`${COMBINED[column] ?? column} ${test} ?`, [value]);
  if (threat_level) demand('threat_level', '=', threat_level);
  if (confidence) demand('confidence', '>=', confidence);
  if (severity) demand('severity', '=', rankOf(severity));
  return active_only ? query.havingRaw(IS_ACTIVE, [now()]) : query.havingRaw(IS_LISTED);
}
