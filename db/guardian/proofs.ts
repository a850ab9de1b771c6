// Which occurrences a scan has shown to be fixed, as against those that a person only called so.
import { now } from '../../platform/clock.ts';
import type { TeamDb } from '../team-db.ts';
import type { StoredOccurrence } from './rows.ts';
import type { TicketRow } from './tickets.ts';

export type Proof = Pick<StoredOccurrence, 'status' | 'decision' | 'decided_at' | 'closed_at'> & {
  /** When a scan last confirmed what a person had resolved. */
  proved_at: string | null;
};

export type Covered = Proof & Pick<StoredOccurrence, 'asset_id' | 'scanner' | 'target'>;

export const PROOF_COLUMNS = ['status', 'decision', 'decided_at', 'closed_at', 'proved_at'];

export function coveredBy(
  db: TeamDb,
  { vulnerability_id, asset_id }: TicketRow,
): Promise<Covered[]> {
  return db.all(
    db
      .from('occurrences')
      .select('asset_id', 'scanner', 'target', ...PROOF_COLUMNS)
      .where({ vulnerability_id, ...(asset_id !== null && { asset_id }) })
      .whereNot({ status: 'false_positive' }),
  );
}

export function isResolvedByHand(occurrence: Omit<Proof, 'proved_at'>): boolean {
  const { status, decision, decided_at, closed_at } = occurrence;
  return (
    status === 'resolved' && decision === 'resolved' && (closed_at ?? '') <= (decided_at ?? '')
  );
}

export function isProved(occurrence: Proof): boolean {
  if (!isResolvedByHand(occurrence)) return occurrence.status === 'resolved';
  return (occurrence.proved_at ?? '') > (occurrence.decided_at ?? '');
}

/** Resolves to whether that is news. */
export async function noteProof(tx: TeamDb, id: string): Promise<boolean> {
  const isUnproved = `coalesce(proved_at, '') <= decided_at`;
  const changed = await tx.update(
    'occurrences',
    (rows) => rows.where({ id }).whereRaw(isUnproved),
    { proved_at: now() },
  );
  return changed > 0;
}
