import { groupedBy } from '../../kernel/collections.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { IS_ACTIVE, type StoredOccurrence, type StoredVulnerability } from './rows.ts';
import { type Filter, filtered } from './vulnerability-filter.ts';

export type ExportedOccurrence = StoredOccurrence & {
  asset_name: string;
  ip_address: string | null;
};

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
    const occurrencesOf = groupedBy(occurrences, 'vulnerability_id');
    for (const row of rows) {
      const own = occurrencesOf.get(row.id);
      if (own) yield { row, occurrences: own };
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
