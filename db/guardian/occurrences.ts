import type { Schemas } from '../../generated/exchanges.ts';
import { severityAt } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import type { PageWindow, Query } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';
import {
  ACTIVE_STATUSES,
  type ComparedOccurrence,
  type Decision,
  type FindingStatus,
  IS_ACTIVE,
  LEADING_FIRST,
  OBSERVATION_COLUMNS,
  type OccurrenceRow,
  type StoredOccurrence,
} from './rows.ts';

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
  'justification',
  'decision',
  'reason',
  'decided_by',
  'decided_at',
  'accepted_by',
  'accepted_until',
  'closed_at',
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
export const inScope = prepared<ComparedOccurrence>((db, assetId, scanner, target) =>
  db
    .from('occurrences')
    .select('id', 'vulnerability_id', 'scanned_as', 'port', 'protocol', 'package', 'location')
    .select(
      ...OBSERVATION_COLUMNS,
      'detected_at',
      'reopened_at',
      'closed_at',
      'decision',
      'decided_at',
    )
    .where({ asset_id: assetId, scanner, target }),
);

export function vulnerabilityIdsOn(db: TeamDb, assetId: string): Promise<string[]> {
  return db.column(
    db.from('occurrences').distinct().where({ asset_id: assetId }),
    'vulnerability_id',
  );
}

export function openVulnerabilityIdsOn(db: TeamDb, assetId: string): Promise<string[]> {
  const open = db
    .from('occurrences')
    .where({ asset_id: assetId })
    .whereIn('status', ACTIVE_STATUSES);
  return db.column(open.distinct(), 'vulnerability_id');
}

export type Selection = Pick<OccurrenceRow, 'vulnerability_id'> &
  Partial<Pick<OccurrenceRow, 'id' | 'asset_id'>>;
export type State = Pick<StoredOccurrence, 'id' | 'asset_id' | 'status' | 'decision'>;

export function statesOf(db: TeamDb, selection: Selection): Promise<State[]> {
  return db.all(
    db.from('occurrences').select('id', 'asset_id', 'status', 'decision').where(selection),
  );
}

export async function create(tx: TeamDb, row: OccurrenceRow): Promise<void> {
  await tx.insert('occurrences', [row]);
}

export async function decide(
  tx: TeamDb,
  ids: string[],
  status: FindingStatus,
  decision: Omit<Decision, 'decided_at'>,
) {
  const time = now();
  const times = ACTIVE_STATUSES.includes(status)
    ? {
        closed_at: null,
        reopened_at: tx.raw(`case when ${IS_ACTIVE} then reopened_at else ? end`, [time]),
      }
    : { closed_at: tx.raw('case when status = ? then closed_at else ? end', [status, time]) };
  const changes = { status, ...decision, ...times, decided_at: time, updated_at: time };
  await tx.update('occurrences', (rows) => rows.whereIn('id', ids), changes);
}

export function withLapsedAcceptance(db: TeamDb, most: number) {
  const lapsed = db.from('occurrences').where('accepted_until', '<=', now()).limit(most);
  return db.all<State & Selection>(
    lapsed.select('id', 'vulnerability_id', 'asset_id', 'status', 'decision'),
  );
}

/** For those that a scan has closed meanwhile: should they return, they are open. */
export async function forgetAcceptance(tx: TeamDb, ids: string[]): Promise<void> {
  const changes = {
    decision: null,
    reason: null,
    accepted_by: null,
    accepted_until: null,
    decided_at: now(),
  };
  await tx.update('occurrences', (rows: Query) => rows.whereIn('id', ids), changes);
}
