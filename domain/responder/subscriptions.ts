// Signed events for other systems.
import * as listeners from '../../db/responder/listeners.ts';
import {
  deliveries,
  type DeliveryRow,
  type SubscriptionRow,
  subscriptions,
} from '../../db/responder/records.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, pick } from '../../kernel/collections.ts';
import { fieldsIn } from '../../kernel/json.ts';
import { now } from '../../platform/clock.ts';
import { conflict, notFound } from '../../platform/errors.ts';
import type { EventBatch } from '../../platform/events.ts';
import { newId } from '../../platform/ids.ts';
import type { Keyring } from '../../platform/keyring.ts';
import { newSigningSecret } from '../../platform/signatures.ts';
import { requireWebUrl } from '../connections.ts';
import { DELIVER } from './job-types.ts';

const MOST_SUBSCRIPTIONS = 50;

export async function subscribe(db: TeamDb, keyring: Keyring, given: Schemas['NewSubscription']) {
  const [id, secret, url] = [newId(), newSigningSecret(), requireWebUrl(given.url, 'url')];
  const row: SubscriptionRow = {
    ...{
      id,
      name: given.name.trim(),
      url: url.origin,
      events: JSON.stringify(distinct(given.events)),
    },
    sealed: keyring.sealJson('webhooks', `${db.teamId}/${id}`, {
      url: url.href,
      credentials: { secret },
    }),
    ...{ enabled: 1, failures: 0, last_error: null, created_at: now() },
  };
  await db.transaction(async (tx) => {
    if ((await subscriptions.all(tx)).length >= MOST_SUBSCRIPTIONS)
      throw conflict(`A team can have at most ${MOST_SUBSCRIPTIONS} subscriptions.`);
    await subscriptions.create(tx, row);
    await changeSubscription(tx, id, { enabled: true });
  });
  return { ...showSubscription(row), secret };
}

export function changeSubscription(
  db: TeamDb,
  id: string,
  { name, events, enabled }: Schemas['SubscriptionChanges'],
) {
  return db.transaction(async (tx) => {
    const changes = {
      id,
      name: name?.trim(),
      events: events && JSON.stringify(distinct(events)),
      ...(enabled !== undefined && { enabled: Number(enabled) }),
      ...(enabled && { failures: 0, last_error: null }),
    };
    await subscriptions.update(tx, { id }, changes);
    const shown = showSubscription(await requireSubscription(tx, id));
    await listeners.replace(
      tx,
      { kind: 'subscription', owner_id: id },
      shown.enabled ? shown.events : [],
    );
    return shown;
  });
}

export function unsubscribe(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await changeSubscription(tx, id, { enabled: false });
    await subscriptions.remove(tx, id);
  });
}

export async function queueDeliveries(
  tx: TeamDb,
  subscription_id: string,
  { name, time, events }: EventBatch,
  origin?: string,
) {
  for (const { payload } of events) {
    const id = newId();
    await deliveries.create(tx, {
      ...{ id, subscription_id, event: name, status: 'pending', data: JSON.stringify(payload) },
      ...{
        tries: 0,
        origin: origin ?? null,
        last_error: null,
        created_at: time,
        completed_at: null,
      },
    });
    await tx.enqueue(DELIVER, { id, subscription_id });
  }
}

export function deliverAgain(db: TeamDb, id: string): Promise<Schemas['Delivery']> {
  return db.transaction(async (tx) => {
    const row = await deliveries.find(tx, id);
    if (!row) throw notFound('delivery');
    const { subscription_id, status } = row;
    if (!(await requireSubscription(tx, subscription_id)).enabled)
      throw conflict('Its subscription is turned off.');
    const changes = { status: 'pending', completed_at: null } as const;
    if (status === 'pending' || !(await deliveries.update(tx, { id, status }, changes)))
      throw conflict('It is still being tried.');
    await tx.enqueue(DELIVER, { id, subscription_id });
    return showDelivery({ ...row, ...changes });
  });
}

export function showSubscription(row: SubscriptionRow): Schemas['Subscription'] {
  const events = JSON.parse(row.events) as string[];
  return {
    ...pick(row, 'id', 'name', 'url', 'last_error', 'created_at'),
    events,
    enabled: row.enabled === 1,
  };
}

export function showDelivery(row: DeliveryRow): Schemas['Delivery'] {
  return {
    ...pick(
      row,
      'id',
      'subscription_id',
      'event',
      'status',
      'tries',
      'last_error',
      'created_at',
      'completed_at',
    ),
    data: fieldsIn(row.data),
  };
}

async function requireSubscription(db: TeamDb, id: string): Promise<SubscriptionRow> {
  const row = await subscriptions.find(db, id);
  if (!row) throw notFound('subscription');
  return row;
}
