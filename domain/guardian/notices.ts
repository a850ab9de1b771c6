import { integrations, inUse } from '../../db/connections.ts';
import type { JobType } from '../../db/job-types.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { MINUTE, now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Connector, Notice } from '../../plugins/connectors/connector.ts';
import { connectors } from '../../plugins/connectors/index.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { type Connections, outcomeOf, rethrowForJob } from '../connections.ts';

interface Delivery {
  integrationId: string;
  notice: Notice;
}

/** An integration gets its notices in order. */
const DELIVER: JobType<Delivery> = {
  name: 'guardian.deliver-notice',
  timeoutMs: 2 * MINUTE,
  maxAttempts: 15, // about an hour of trying
  serialKey: ({ integrationId }) => `notices:${integrationId}`,
};

export function connectorOf({ connector }: { connector: string | null }): Connector | undefined {
  return connectors.find(({ platform }) => platform === connector);
}

/** Queues the notice for each integration that takes notices, and whose `events` do not leave it out. */
export async function notify(tx: TeamDb, content: Omit<Notice, 'id' | 'time'>): Promise<void> {
  const notice = { ...content, id: newId(), time: now() };
  for (const row of await integrations.all(tx)) {
    const { events } = JSON.parse(row.config) as { events?: unknown };
    const isWanted = !Array.isArray(events) || events.includes(notice.event);
    if (row.status === 'inactive' || !connectorOf(row)?.notify || !isWanted) continue;
    await tx.enqueue(DELIVER, { integrationId: row.id, notice });
  }
}

export function deliveryJob(connections: Connections): JobDefinition<Delivery> {
  return {
    ...DELIVER,
    weight: 'light',
    async run({ integrationId: id, notice }, { db, signal, step }) {
      const row = await integrations.find(db, id);
      if (!row || row.status === 'inactive') return;
      await connectorOf(row)
        ?.notify?.(connections.connect(db, row, signal), notice)
        .catch(rethrowForJob);
      await step((tx) => noteSuccess(tx, id, { isNewItem: true }));
    },
    async onFailure({ integrationId }, tx, { message }) {
      await integrations.update(tx, inUse(integrationId), outcomeOf(message));
    },
  };
}

export async function noteSuccess(
  tx: TeamDb,
  id: string,
  { isNewItem = false } = {},
): Promise<void> {
  await integrations.update(tx, inUse(id), { ...outcomeOf(null), last_sync: now() });
  if (isNewItem) await integrations.increment(tx, id, 'synced_items');
}
