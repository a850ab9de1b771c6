import * as history from '../../db/guardian/history.ts';
import { type TicketRow, tickets } from '../../db/guardian/tickets.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { JobType } from '../../db/job-types.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { distinct } from '../../kernel/collections.ts';
import { MINUTE, now } from '../../platform/clock.ts';
import { notify } from './notices.ts';

export const SYNC_TWIN: JobType<{ ticketId: string }> = {
  name: 'guardian.sync-twin',
  timeoutMs: 5 * MINUTE,
  maxAttempts: 15, // about an hour of trying
  serialKey: ({ ticketId }) => `twin:${ticketId}`,
};

export const NO_PROOF = { proof: 'none', proof_note: null, proof_asked_at: null } as const;

/** Makes the changes, and if the status is a new one, tells the twin and everyone else. */
export async function moveTicket(
  tx: TeamDb,
  before: TicketRow,
  status: TicketRow['status'],
  changes: Partial<TicketRow>,
): Promise<void> {
  const isMoved = status !== before.status;
  const mustSync = isMoved && before.integration_id !== null;
  const all = {
    ...(isMoved && statusChanges(before, status)),
    ...changes,
    ...(mustSync && { sync_status: 'pending' as const }),
    updated_at: now(),
  };
  await tickets.update(tx, { id: before.id }, all);
  if (mustSync) await tx.enqueue(SYNC_TWIN, { ticketId: before.id });
  if (isMoved) await announceTicket(tx, 'updated', { ...before, ...all });
}

/** What goes with a new status, whoever gave it. */
export function statusChanges(before: TicketRow, status: TicketRow['status']): Partial<TicketRow> {
  const isFinished = status === 'resolved' || status === 'rejected';
  const progress = status === 'resolved' ? 100 : before.status === 'resolved' ? 0 : before.progress;
  const completed_at = isFinished ? now() : null;
  return { status, progress, completed_at, ...NO_PROOF, updated_at: now() };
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
    stored.map(({ id }) => ({
      vulnerability_id: id,
      text: distinct([`${headline}.`, ticket.proof_note]).join(' '),
    })),
  );
  await notify(tx, {
    event,
    title: headline,
    text: distinct([
      title,
      `Priority ${priority}, assigned to ${assigned_to}.`,
      ticket.proof_note,
    ]).join('\n'),
    data: { ticket_id, ticket_number, status, priority, assigned_to, vulnerability_id },
  });
}
