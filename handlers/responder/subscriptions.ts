import { deliveries, subscriptions } from '../../db/responder/records.ts';
import {
  changeSubscription,
  deliverAgain,
  showDelivery,
  showSubscription,
  subscribe,
  unsubscribe,
} from '../../domain/responder/subscriptions.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function subscriptionHandlers(keyring: Keyring) {
  return {
    listSubscriptions: ({ query }, { db, url }) =>
      pageReply(query, url, (window) => subscriptions.page(db, window, showSubscription)),

    async createSubscription({ body }, { db }) {
      return { status: 201, body: await subscribe(db, keyring, body) };
    },

    async updateSubscription({ path, body }, { db }) {
      return { status: 200, body: await changeSubscription(db, path.id, body) };
    },

    async deleteSubscription({ path }, { db }) {
      await unsubscribe(db, path.id);
      return { status: 204 };
    },

    listDeliveries: ({ query }, { db, url }) =>
      pageReply(query, url, (filter) => deliveries.page(db, filter, showDelivery)),

    async retryDelivery({ path }, { db }) {
      return { status: 202, body: await deliverAgain(db, path.id) };
    },
  } satisfies Partial<Handlers>;
}
