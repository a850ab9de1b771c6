import type { Exchanges } from '../../generated/exchanges.ts';
import { rankOf } from '../../kernel/severity.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';
import { published } from './listings.ts';

export type Filter = Omit<Exchanges['searchIndicators']['input']['query'], 'q'>;

/** One indicator, or those whose value holds any of some texts, or all. */
export interface Wanted {
  id?: string;
  texts?: string[];
}

const SORT_KEYS: Record<string, string> = {
  last_seen: 'max(last_seen)',
  first_seen: 'min(first_seen)',
  value: 'min(value)',
  type: 'min(type)',
  confidence: 'coalesce(max(confidence), -1)',
  severity: 'coalesce(max(severity), -1)',
};

/** One page of the ids of matching indicators. */
export async function search(db: TeamDb, wanted: Wanted, filter: Filter) {
  const direction = filter.sort.startsWith('-') ? 'desc' : 'asc';
  const sortKey = SORT_KEYS[filter.sort.replace('-', '')];
  const query = filtered(published(db), filter)
    .select('indicator_id')
    .groupBy('indicator_id')
    .orderByRaw(`${sortKey ?? 'indicator_id'} ${direction}, indicator_id`);
  if (wanted.id) query.where({ indicator_id: wanted.id });
  query.where((any) => wanted.texts?.forEach((text) => void orContains(any, 'value', text)));
  const { total, rows } = await db.page<{ indicator_id: string }>(query, filter, {
    isScan: !wanted.id,
  });
  return { total, ids: rows.map((row) => row.indicator_id) };
}

function filtered(query: Query, filter: Filter): Query {
  const { type, threat_level, confidence, severity, source, active_only } = filter;
  if (type) query.where({ type });
  if (threat_level) query.where({ threat_level });
  if (confidence) query.where('confidence', '>=', confidence);
  if (severity) query.where({ severity: rankOf(severity) });
  if (source) query.where((either) => void either.where('s.name', source).orWhere('s.id', source));
  return active_only ? query.where({ status: 'active' }) : query;
}
