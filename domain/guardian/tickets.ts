import { type IntegrationRow, integrations } from '../../db/connections.ts';
import * as numbers from '../../db/guardian/numbers.ts';
import { statesOf } from '../../db/guardian/occurrences.ts';
import { type TicketRow, tickets, toTicket } from '../../db/guardian/tickets.ts';
import { withValues } from '../../db/records.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { DAY, fromNow, now } from '../../platform/clock.ts';
import { conflict, invalid, notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { requireTime } from '../times.ts';
import { requireIntegration } from './integrations.ts';
import { connectorOf } from './notices.ts';
import { askForProof } from './rechecks.ts';
import { announceTicket, moveTicket, NO_PROOF, SYNC_TWIN } from './ticket-events.ts';
import { requireRows } from './triage.ts';

type Ticket = Schemas['Ticket'];

const NO_TWIN = {
  external_id: null,
  external_url: null,
  create_tried_at: null,
  synced_status: null,
  twin_status: null,
};

export function openTicket(db: TeamDb, request: Schemas['NewTicket']): Promise<Ticket> {
  const {
    description,
    priority,
    vulnerability_id = null,
    asset_id = null,
    deadline_days: days,
  } = request;
  return db.transaction(async (tx) => {
    const [vulnerability] =
      vulnerability_id === null ? [] : await requireRows(tx, [vulnerability_id]);
    if (asset_id !== null) await requireAffected(tx, vulnerability_id, asset_id);
    const tracker = await chooseTracker(tx, request.integration_id);
    const time = now();
    const row: TicketRow = {
      id: newId(),
      ticket_number: `REM-${await numbers.nextTicketNumber(tx)}`,
      title: request.title.trim(),
      description,
      vulnerability_id,
      asset_id,
      status: 'open',
      priority,
      assigned_to: request.assigned_to.trim(),
      progress: 0,
      deadline: days === undefined ? (vulnerability?.due_at ?? null) : fromNow(days * DAY),
      integration_id: tracker?.id ?? null,
      sync_status: tracker ? 'pending' : 'none',
      sync_error: null,
      ...NO_TWIN,
      ...NO_PROOF,
      created_at: time,
      updated_at: time,
      completed_at: null,
    };
    await tickets.create(tx, row);
    if (tracker) await tx.enqueue(SYNC_TWIN, { ticketId: row.id });
    await announceTicket(tx, 'created', row);
    return toTicket(row);
  });
}

export function updateTicket(
  db: TeamDb,
  id: string,
  { status, deadline, ...fields }: Schemas['TicketChanges'],
) {
  return db.transaction(async (tx): Promise<Ticket> => {
    const before = await holdTicket(tx, id);
    const changes = {
      ...withValues(fields),
      ...(deadline !== undefined && {
        deadline: deadline && requireTime(deadline, 'body', 'deadline'),
      }),
    };
    await moveTicket(tx, before, status ?? before.status, changes);
    if (status === 'resolved' && before.status !== status)
      await askForProof(tx, await requireTicket(tx, id));
    return toTicket(await requireTicket(tx, id));
  });
}

export function recheckTicket(db: TeamDb, id: string): Promise<Ticket> {
  return db.transaction(async (tx) => {
    const ticket = await holdTicket(tx, id);
    if (ticket.status === 'rejected')
      throw conflict('The ticket is rejected. Open it again first.');
    if (!(await askForProof(tx, ticket)))
      throw conflict('No finding of the ticket awaits proof that a scan could give.');
    return toTicket(await requireTicket(tx, id));
  });
}

export function syncTicket(
  db: TeamDb,
  id: string,
  request: Schemas['SyncRequest'],
): Promise<Ticket> {
  return db.transaction(async (tx) => {
    const ticket = await holdTicket(tx, id);
    const integration_id = request.integration_id ?? ticket.integration_id;
    if (integration_id === null)
      throw conflict('The ticket has no tracker. Name one with integration_id.');
    const isMoving = integration_id !== ticket.integration_id;
    if (isMoving && ticket.integration_id && (ticket.external_id ?? ticket.create_tried_at)) {
      throw conflict('The ticket has, or may have, a twin in another tracker.');
    }
    await chooseTracker(tx, integration_id);
    const startsAnew =
      request.create_anyway === true && (isMoving || ticket.sync_status === 'uncertain');
    // A released ticket may be back at the tracker that has its twin, so that is looked for.
    const search = isMoving && { ...NO_TWIN, create_tried_at: ticket.create_tried_at };
    await tickets.update(
      tx,
      { id },
      { integration_id, sync_status: 'pending', ...(startsAnew ? NO_TWIN : search) },
    );
    await tx.enqueue(SYNC_TWIN, { ticketId: id });
    return toTicket(await requireTicket(tx, id));
  });
}

export async function requireTicket(db: TeamDb, id: string): Promise<TicketRow> {
  const row = await tickets.find(db, id);
  if (!row) throw notFound('ticket');
  return row;
}

async function holdTicket(tx: TeamDb, id: string): Promise<TicketRow> {
  await tx.lock('tickets');
  return requireTicket(tx, id);
}

async function requireAffected(db: TeamDb, vulnerability_id: string | null, asset_id: string) {
  if (vulnerability_id === null) throw invalid('asset_id goes with a vulnerability_id.');
  if ((await statesOf(db, { vulnerability_id, asset_id })).length === 0)
    throw notFound('affected asset');
}

async function chooseTracker(db: TeamDb, id: string | null | undefined) {
  const isTracker = (row: IntegrationRow) =>
    row.status !== 'inactive' && connectorOf(row)?.tracker !== undefined;
  if (id === null) return undefined;
  if (id === undefined)
    return (await integrations.all(db, { integration_type: 'ticketing' })).find(isTracker);
  const row = await requireIntegration(db, id);
  if (!isTracker(row))
    throw invalid(`The integration ${row.name} is inactive, or is no ticket tracker.`);
  return row;
}
