import type { TeamDb } from '../team-db.ts';
import type { ScanRow } from './rows.ts';

/** The scanner of a finding that a person recorded, and that of a cloud scan's. */
export const BY_HAND = 'manual';
export const CLOUD_SCANNER = 'merlon:cspm';

export interface ScanHistory extends Pick<
  ScanRow,
  'asset_id' | 'scanner' | 'file_digest' | 'imported_at'
> {
  /** The latest time at which a report says that its scan ended. */
  newest_end: string | null;
}

/** For each asset and scanner under this target, the scan that was imported last. */
export function historiesOfTarget(db: TeamDb, target: string) {
  const latest = db
    .from('scans')
    .max({ last_id: 'id', newest_end: 'completed_at' })
    .where({ target })
    .groupBy('asset_id', 'scanner');
  return db.all<ScanHistory>(
    db.builder
      .from(latest.as('latest'))
      .join(db.table('scans'), 'scans.id', 'last_id')
      .select('asset_id', 'scanner', 'file_digest', 'imported_at', 'newest_end'),
  );
}

/** One report can hold several scans of an asset, such as Nmap's of ports and by scripts. */
export function statusesOf(
  db: TeamDb,
  where: Pick<ScanRow, 'asset_id' | 'target' | 'file_digest'>,
) {
  return db.column<ScanRow['status']>(db.from('scans').distinct().where(where), 'status');
}
