// When a team's occurrences were open. This is a scan, remembered until an occurrence changes.
import { VersionedCache } from '../../platform/versioned-cache.ts';
import type { TeamDb } from '../team-db.ts';
import { countOf } from './numbers.ts';
import type { FindingStatus } from './rows.ts';
import { filtered } from './vulnerability-filter.ts';

export interface Span {
  status: FindingStatus;
  severity: number;
  detected_at: string;
  reopened_at: string | null;
  closed_at: string | null;
  total: number;
}

const cache = new VersionedCache<{ size: number; spans: Span[] }>(200_000);

/** Occurrences above `info`, by when they were open. Those of one import share their times. */
export async function listSpans(db: TeamDb): Promise<readonly Span[]> {
  const columns = ['detected_at', 'reopened_at', 'closed_at', 'status', 'severity'];
  const scan = async () => {
    const spans = await db.scan<Span>(
      db
        .from('occurrences')
        // Asset by asset, SQLite reads the rows nearly in the order in which they lie.
        .whereIn('asset_id', db.from('assets').select('id'))
        .where('severity', '>', 0)
        // A check that passed from the start was never a finding.
        .whereRaw(`coalesce(closed_at, '') <> detected_at`)
        .select(columns)
        .count('* as total')
        .groupBy(columns),
    );
    return { size: spans.length, spans };
  };
  return (await cache.get(db.teamId, await countOf(db, 'revision'), scan)).spans;
}

export function countOverdue(db: TeamDb): Promise<number> {
  return db.count(filtered(db, { overdue: true }));
}
