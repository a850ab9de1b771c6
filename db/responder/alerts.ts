import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { recordsOf, withValues } from '../records.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';

export interface AlertRow extends Omit<Schemas['Alert'], 'indicators' | 'asset_ids' | 'data'> {
  indicators: string;
  asset_ids: string;
  data: string;
  /** Of its last occurrence. */
  digest: string;
  /** Only something worse than this raises the severity, which a person may have lowered. */
  worst_reported: Schemas['Severity'];
}

export const { create, find, all, update } = recordsOf<AlertRow>('alerts');

/** One that is not closed comes first, and then the newest. */
export function withKey(db: TeamDb, source: string, dedup_key: string) {
  return db.one<AlertRow>(
    db.from('alerts').where({ source, dedup_key }).orderByRaw(`status = 'closed', id desc`),
  );
}

export function idsInCase(db: TeamDb, case_id: string): Promise<string[]> {
  return db.column(db.from('alerts').where({ case_id }).orderBy('id'), 'id');
}

export function list(db: TeamDb, filter: Exchanges['listAlerts']['input']['query']) {
  const { search, limit, offset, ...where } = filter;
  const query = db.from('alerts').where(withValues(where)).orderBy('id', 'desc');
  if (search) query.where((any) => void orContains(any, 'title', search));
  return db.page<AlertRow>(query, { limit, offset });
}
