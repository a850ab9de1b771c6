import * as history from '../../db/guardian/history.ts';
import type { TicketRow } from '../../db/guardian/tickets.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { now } from '../../platform/clock.ts';
import { notify } from './notices.ts';

/** What goes with a new status, whether a person or the twin gave it. */
export function statusChanges(before: TicketRow, status: TicketRow['status']): Partial<TicketRow> {
  const isFinished = status === 'resolved' || status === 'rejected';
  const progress = status === 'resolved' ? 100 : before.status === 'resolved' ? 0 : before.progress;
  return { status, progress, completed_at: isFinished ? now() : null, updated_at: now() };
}

export async function announceTicket(tx: TeamDb, what: 'created' | 'updated', ticket: TicketRow) {
  const {
    id: ticket_id,
    ticket_number,
    title,
    status,
    priority,
    assigned_to,
    vulnerability_id,
  } = ticket;
  const event = `guardian.ticket.${what}` as const;
  const headline = `Ticket ${ticket_number} is ${what === 'created' ? 'new' : status}`;
  await tx.emit(event, { ticket_id });
  const stored = await vulnerabilities.rowsOf(tx, vulnerability_id ? [vulnerability_id] : []);
  await history.add(
    tx,
    'change',
    stored.map(({ id }) => ({ vulnerability_id: id, text: `${headline}.` })),
  );
  await notify(tx, {
    event,
    title: headline,
    text: `${title}\nPriority ${priority}, assigned to ${assigned_to}.`,
    data: { ticket_id, ticket_number, status, priority, assigned_to, vulnerability_id },
  });
}
