import type { Connectors } from '../../domain/responder/connectors.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function connectorHandlers(connectors: Connectors) {
  return {
    listConnectors: ({ query }, { db, url }) =>
      pageReply(query, url, (filter) => connectors.list(db, filter)),

    async createConnector({ body }, { db }) {
      return { status: 201, body: await connectors.create(db, body) };
    },

    async updateConnector({ path, body }, { db }) {
      return { status: 200, body: await connectors.update(db, path.id, body) };
    },

    async deleteConnector({ path }, { db }) {
      await connectors.remove(db, path.id);
      return { status: 204 };
    },

    async testConnector({ path }, { db }) {
      return { status: 200, body: await connectors.test(db, path.id) };
    },
  } satisfies Partial<Handlers>;
}
