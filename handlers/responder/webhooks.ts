import { webhooks } from '../../db/responder/records.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { addWebhook, receive, showWebhook } from '../../domain/responder/webhooks.ts';
import { notFound } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Handlers, PublicContext } from '../handler.ts';
import { pageReply } from '../paging.ts';

/** `ownerOf` gives the handle of a webhook's team, or rejects. */
export function webhookHandlers(
  keyring: Keyring,
  ownerOf: (id: string, context: PublicContext) => Promise<TeamDb>,
) {
  return {
    listWebhooks: ({ query }, { db, url }) =>
      pageReply(query, url, (window) => webhooks.page(db, window, showWebhook)),

    async createWebhook({ body }, { db }) {
      return { status: 201, body: await addWebhook(db, keyring, body) };
    },

    async deleteWebhook({ path }, { db }) {
      if (!(await webhooks.remove(db, path.id))) throw notFound('webhook');
      return { status: 204 };
    },

    async receiveWebhook({ path, body }, context) {
      const {
        'webhook-id': id,
        'webhook-timestamp': time,
        'webhook-signature': signature,
      } = context.headers;
      const db = await ownerOf(path.id, context);
      return {
        status: 202,
        body: await receive(db, keyring, path.id, { id, time, signature, body }),
      };
    },
  } satisfies Partial<Handlers>;
}
