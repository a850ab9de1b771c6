import { deliveries, type DeliveryRow, subscriptions } from '../../db/responder/records.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { fieldsIn } from '../../kernel/json.ts';
import { now } from '../../platform/clock.ts';
import type { Keyring } from '../../platform/keyring.ts';
import { sendSigned } from '../../plugins/connectors/webhook.ts';
import { hasStatus } from '../../plugins/outside-request.ts';
import { type Connection, OutsideError } from '../../plugins/outside.ts';
import { rethrowForJob } from '../connections.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { DELIVER } from './job-types.ts';
import { changeSubscription } from './subscriptions.ts';

/** Deliveries go in order, so a dead receiver's would pile up without end. */
const MOST_FAILURES_IN_A_ROW = 5;

export function deliveryJob(
  keyring: Keyring,
  net: Connection['net'],
): JobDefinition<{ id: string; subscription_id: string }> {
  return {
    ...DELIVER,
    weight: 'delivery',

    async run({ id, subscription_id }, { db, signal, step }) {
      const [row, subscription] = [
        await deliveries.find(db, id),
        await subscriptions.find(db, subscription_id),
      ];
      if (row?.status !== 'pending' || !subscription) return;
      if (!subscription.enabled)
        return step((tx) => end(tx, id, 'Its subscription is turned off.'));
      const way = keyring.openJson<Pick<Connection, 'url' | 'credentials'>>(
        'webhooks',
        `${db.teamId}/${subscription_id}`,
        subscription.sealed,
      );
      await step((tx) => deliveries.increment(tx, id, 'tries'));
      await send({ ...way, config: {}, net, signal }, row).catch(async (error: unknown) => {
        if (!(error instanceof OutsideError)) throw error;
        await step(async (tx) => {
          await deliveries.update(tx, { id }, { last_error: error.message });
          if (hasStatus(error, 410))
            await changeSubscription(tx, subscription_id, { enabled: false });
        });
        rethrowForJob(error);
      });
      await step(async (tx) => {
        await end(tx, id, null);
        await subscriptions.update(tx, { id: subscription_id }, { failures: 0, last_error: null });
      });
    },

    async onFailure({ id, subscription_id }, tx, { message }) {
      await end(tx, id, message);
      const failures = ((await subscriptions.find(tx, subscription_id))?.failures ?? 0) + 1;
      const isThere = await subscriptions.update(
        tx,
        { id: subscription_id },
        { failures, last_error: message },
      );
      if (isThere && failures >= MOST_FAILURES_IN_A_ROW)
        await changeSubscription(tx, subscription_id, { enabled: false });
    },
  };
}

/** The id starts with that of the run behind it, as a step's key does, should it ever come back. */
function send(
  connection: Connection,
  { id, origin, event, created_at, data }: DeliveryRow,
): Promise<void> {
  return sendSigned(connection, origin ? `${origin}_${id}` : id, {
    type: event,
    timestamp: created_at,
    data: fieldsIn(data),
  });
}

async function end(tx: TeamDb, id: string, last_error: string | null): Promise<void> {
  await deliveries.update(
    tx,
    { id },
    { status: last_error === null ? 'delivered' : 'failed', last_error, completed_at: now() },
  );
}
