// Keeps tickets and their twins in a tracker in step.
import { integrations, inUse } from '../../db/connections.ts';
import { followedIn, type TicketRow, tickets } from '../../db/guardian/tickets.ts';
import type { JobType } from '../../db/job-types.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { DAY, fromNow, MINUTE, now } from '../../platform/clock.ts';
import { invalid, unavailable } from '../../platform/errors.ts';
import type { Tracker, TwinStatus } from '../../plugins/connectors/connector.ts';
import { type Connection, OutsideError } from '../../plugins/outside.ts';
import type { JobContext, JobDefinition } from '../jobs/definition.ts';
import { type Connections, outcomeOf, rethrowForJob } from '../connections.ts';
import { connectorOf, noteSuccess } from './notices.ts';
import { askForProof } from './rechecks.ts';
import { announceTicket, statusChanges, SYNC_TWIN } from './ticket-events.ts';

interface Link {
  tracker: Tracker;
  connection: Connection;
}

export const READ_TWINS: JobType<{ integrationId: string }> = {
  name: 'guardian.read-twins',
  timeoutMs: 30 * MINUTE,
  maxAttempts: 1, // its next turn is never far off
  serialKey: ({ integrationId }) => `twins:${integrationId}`,
};

const FOLLOWED_AFTER_CLOSING = 30 * DAY;

export function syncTwinJob(connections: Connections): JobDefinition<{ ticketId: string }> {
  return {
    ...SYNC_TWIN,
    weight: 'light',
    async run({ ticketId: id }, context) {
      const ticket = await tickets.find(context.db, id);
      if (!ticket?.integration_id) return;
      const link = await linkTo(connections, ticket.integration_id, context);
      if (!link) throw invalid('Its integration is turned off.');
      await syncTwin(link, ticket, ticket.integration_id, context).catch(async (error: unknown) => {
        if (error instanceof OutsideError)
          await context.step((tx) => tickets.update(tx, { id }, { sync_error: error.message }));
        rethrowForJob(error);
      });
    },
    async onFailure({ ticketId: id }, tx, { message }) {
      const ticket = await tickets.find(tx, id);
      if (!ticket?.integration_id) return;
      const isUncertain = ticket.create_tried_at !== null && ticket.external_id === null;
      await tickets.update(
        tx,
        { id },
        { sync_status: isUncertain ? 'uncertain' : 'failed', sync_error: message },
      );
      await integrations.update(tx, inUse(ticket.integration_id), outcomeOf(message));
    },
  };
}

export function readTwinsJob(connections: Connections): JobDefinition<{ integrationId: string }> {
  return {
    ...READ_TWINS,
    weight: 'light',
    async run({ integrationId }, context) {
      const link = await linkTo(connections, integrationId, context);
      const followed = await followedIn(
        context.db,
        integrationId,
        fromNow(-FOLLOWED_AFTER_CLOSING),
      );
      if (!link || followed.length === 0) return;
      const { readings, error } = await readTwins(link, followed, context);
      await context.step(async (tx) => {
        if (error) await integrations.update(tx, inUse(integrationId), outcomeOf(error));
        else await noteSuccess(tx, integrationId);
      });
      await context.finish(async (tx) => {
        for (const [ticket, status] of readings) await followTwin(tx, ticket, status);
      });
    },
  };
}

async function linkTo(connections: Connections, id: string, { db, signal }: JobContext) {
  const row = await integrations.find(db, id);
  const tracker = row && row.status !== 'inactive' ? connectorOf(row)?.tracker : undefined;
  return row && tracker && { tracker, connection: connections.connect(db, row, signal) };
}

/** A change that was made here goes out. If there is none, the twin's status comes in. */
async function syncTwin(link: Link, stored: TicketRow, integrationId: string, context: JobContext) {
  const { tracker, connection } = link;
  const ticket = stored.external_id ? stored : await makeTwin(link, stored, integrationId, context);
  const { id, status } = ticket;
  const key = ticket.external_id ?? '';
  const hasNews = status !== ticket.synced_status;
  const twin_status = await (hasNews
    ? tracker.setStatus(connection, key, status)
    : tracker.readStatus(connection, key));
  await context.step(async (tx) => {
    if (hasNews) await tickets.update(tx, { id }, { synced_status: status, twin_status });
    await noteSuccess(tx, integrationId);
  });
  await context.finish(async (tx) => {
    await tx.lock('tickets'); // before the row's own lock, as everyone takes them
    // If the ticket has moved on meanwhile, another of these jobs is waiting.
    await tickets.update(
      tx,
      { id, status, integration_id: integrationId },
      { sync_status: 'synced', sync_error: null },
    );
    if (!hasNews) await followTwin(tx, ticket, twin_status);
  });
}

async function makeTwin(link: Link, ticket: TicketRow, integrationId: string, context: JobContext) {
  const { id, create_tried_at } = ticket;
  const twin = create_tried_at
    ? await link.tracker.find(link.connection, id, create_tried_at)
    : await askForTwin(link, ticket, context);
  // Searches lag behind writes, so finding nothing is never a reason to ask again.
  if (!twin)
    throw unavailable('The tracker may have made the twin, but its search does not show it.');
  const made = {
    external_id: twin.key,
    external_url: twin.url,
    synced_status: 'open',
    twin_status: 'open',
  } as const;
  await context.step(async (tx) => {
    await tickets.update(tx, { id }, made);
    await noteSuccess(tx, integrationId, { isNewItem: true });
  });
  return { ...ticket, ...made };
}

/** The try is on record before it is made, so that not even a crash can lead to a second one. */
async function askForTwin({ tracker, connection }: Link, ticket: TicketRow, { step }: JobContext) {
  const { id, description, priority, deadline } = ticket;
  const draft = {
    id,
    title: `${ticket.ticket_number}: ${ticket.title}`,
    description,
    priority,
    deadline,
  };
  await step((tx) => tickets.update(tx, { id }, { create_tried_at: now() }));
  try {
    return await tracker.create(connection, draft);
  } catch (error) {
    if (!(error instanceof OutsideError)) throw error;
    if (error.outlook.mayHaveActed)
      throw new OutsideError(error.message, { ...error.outlook, isPassing: true });
    await step((tx) => tickets.update(tx, { id }, { create_tried_at: null }));
    throw error;
  }
}

/** One twin that is gone does not stop the others. A tracker that is down or throttling does. */
async function readTwins(
  { tracker, connection }: Link,
  followed: TicketRow[],
  { step }: JobContext,
) {
  const readings: [TicketRow, TwinStatus][] = [];
  let error: string | undefined;
  for (const ticket of followed) {
    let sync_error: string | null = null;
    try {
      readings.push([ticket, await tracker.readStatus(connection, ticket.external_id ?? '')]);
    } catch (fault) {
      if (!(fault instanceof OutsideError)) throw fault;
      if (fault.outlook.isPassing) return { readings, error: fault.message };
      error = sync_error = fault.message;
    }
    if (sync_error !== ticket.sync_error)
      await step((tx) => tickets.update(tx, { id: ticket.id }, { sync_error }));
  }
  return { readings, error: readings.length === 0 ? error : undefined };
}

/** Only a change of the twin counts, and only if the ticket has not changed since it was read. */
async function followTwin(tx: TeamDb, ticket: TicketRow, twin_status: TwinStatus): Promise<void> {
  if (twin_status === ticket.twin_status) return;
  await tx.lock('tickets');
  const unchanged = {
    id: ticket.id,
    status: ticket.status,
    twin_status: ticket.twin_status,
    sync_status: 'synced',
  };
  const changes = {
    ...statusChanges(ticket, twin_status),
    synced_status: twin_status,
    twin_status,
  };
  if (!(await tickets.update(tx, unchanged, changes))) return;
  await announceTicket(tx, 'updated', { ...ticket, ...changes });
  if (twin_status === 'resolved') await askForProof(tx, { ...ticket, ...changes });
}
