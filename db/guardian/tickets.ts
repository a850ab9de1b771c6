import type { Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import type { Query } from '../handle.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

type Status = Schemas['TicketStatus'];

export type TicketRow = Schemas['Ticket'] & {
  /** Set before the tracker is asked for a twin, and cleared only if it certainly made none. */
  create_tried_at: string | null;
  /** The statuses of the ticket and of its twin when they were last in step. */
  synced_status: Status | null;
  twin_status: Status | null;
  /** A scan that began before this says nothing against a claimed fix. */
  proof_asked_at: string | null;
};

export const tickets = recordsOf<TicketRow>('tickets');

/** Those whose twin is worth a look: the unfinished ones, and those finished since a time. */
export function followedIn(db: TeamDb, integrationId: string, since: string): Promise<TicketRow[]> {
  return db.all(
    db
      .from('tickets')
      .where({ integration_id: integrationId, sync_status: 'synced' })
      .whereRaw('coalesce(completed_at, ?) >= ?', [since, since])
      .orderBy('id'),
  );
}

/** Those that a scan can close or reopen. */
function provable(db: TeamDb): Query {
  return db.from('tickets').whereNotNull('vulnerability_id').whereNot({ status: 'rejected' });
}

export function ticketedVulnerabilityIds(db: TeamDb): Promise<string[]> {
  return db.column(provable(db).distinct(), 'vulnerability_id');
}

export function provableAbout(db: TeamDb, vulnerabilityIds: string[]): Promise<TicketRow[]> {
  return db.all(provable(db).where(db.oneOf('vulnerability_id', vulnerabilityIds)).orderBy('id'));
}

export function toTicket(row: TicketRow): Schemas['Ticket'] {
  return {
    ...pick(row, 'id', 'ticket_number', 'title', 'description', 'vulnerability_id', 'asset_id'),
    ...pick(row, 'status', 'priority', 'assigned_to', 'progress', 'deadline'),
    ...pick(row, 'integration_id', 'external_id', 'external_url', 'sync_status', 'sync_error'),
    ...pick(row, 'proof', 'proof_note', 'created_at', 'updated_at', 'completed_at'),
  };
}
