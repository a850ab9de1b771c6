import type { Schemas } from '../../generated/exchanges.ts';
import { severityAt } from '../../kernel/severity.ts';
import type { PageWindow } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';
import { LEADING_FIRST, type OccurrenceRow } from './rows.ts';

type ListedRow = Omit<Schemas['Occurrence'], 'severity'> & { severity: number };

const LISTED_COLUMNS = [
  'id',
  'asset_id',
  'scanner',
  'target',
  'status',
  'severity',
  'scanned_as',
  'port',
  'protocol',
  'package',
  'installed_version',
  'fixed_version',
  'location',
  'evidence',
  'fix',
  'detected_at',
  'updated_at',
].map((column) => `o.${column}`);

export async function list(db: TeamDb, vulnerabilityId: string, window: PageWindow) {
  const query = db
    .from('occurrences', 'o')
    .join(db.table('assets'), 'assets.id', 'o.asset_id')
    .select(...LISTED_COLUMNS, 'assets.name as asset_name')
    .where('o.vulnerability_id', vulnerabilityId)
    .orderByRaw(LEADING_FIRST);
  const { total, rows } = await db.page<ListedRow>(query, window);
  return { total, results: rows.map((row) => ({ ...row, severity: severityAt(row.severity) })) };
}

/** What one scanner has found on an asset under one target: all that its next report may close. */
export const inScope = prepared<OccurrenceRow>((db, assetId, scanner, target) =>
  db.from('occurrences').where({ asset_id: assetId, scanner, target }),
);

export function vulnerabilityIdsOn(db: TeamDb, assetId: string): Promise<string[]> {
  return db.column(
    db.from('occurrences').distinct().where({ asset_id: assetId }),
    'vulnerability_id',
  );
}
