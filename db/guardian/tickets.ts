import type { Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

type Status = Schemas['TicketStatus'];

export type TicketRow = Schemas['Ticket'] & {
  /** Set before the tracker is asked for a twin, and cleared only if it certainly made none. */
  create_tried_at: string | null;
  /** The statuses of the ticket and of its twin when they were last in step. */
  synced_status: Status | null;
  twin_status: Status | null;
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

export function toTicket(row: TicketRow): Schemas['Ticket'] {
  return {
    ...pick(row, 'id', 'ticket_number', 'title', 'description', 'vulnerability_id'),
    ...pick(row, 'status', 'priority', 'assigned_to', 'progress', 'deadline'),
    ...pick(row, 'integration_id', 'external_id', 'external_url', 'sync_status', 'sync_error'),
    ...pick(row, 'created_at', 'updated_at', 'completed_at'),
  };
}
