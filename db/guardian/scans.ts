import type { TeamDb } from '../team-db.ts';

export interface ScanHistory {
  asset_id: string;
  /** The file that was imported last. */
  file_digest: string;
  /** The latest time at which a report says that its scan ended. */
  newest_end: string | null;
}

/** One row for each asset that this scanner has scanned under this target. */
export function historiesInScope(db: TeamDb, scanner: string, target: string) {
  const latest = db
    .from('scans')
    .max({ last_id: 'id', newest_end: 'completed_at' })
    .where({ scanner, target })
    .groupBy('asset_id');
  return db.all<ScanHistory>(
    db.builder
      .from(latest.as('latest'))
      .join(db.table('scans'), 'scans.id', 'last_id')
      .select('asset_id', 'file_digest', 'newest_end'),
  );
}
