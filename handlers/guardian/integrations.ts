import { integrations as stored, toIntegration } from '../../db/connections.ts';
import { type Integrations, requireIntegration } from '../../domain/guardian/integrations.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export function integrationHandlers(integrations: Integrations) {
  return {
    listIntegrations({ query }, { db, url }) {
      return guardianPage(query, url, (filter) => stored.page(db, filter, toIntegration));
    },

    async createIntegration({ body }, { db }) {
      return { status: 201, body: await integrations.create(db, body) };
    },

    async getIntegration({ path }, { db }) {
      return { status: 200, body: toIntegration(await requireIntegration(db, path.id)) };
    },

    async updateIntegration({ path, body }, { db }) {
      return { status: 200, body: await integrations.update(db, path.id, body) };
    },

    async deleteIntegration({ path }, { db }) {
      await integrations.remove(db, path.id);
      return { status: 204 };
    },

    async testIntegration({ path }, { db }) {
      return { status: 200, body: await integrations.test(db, path.id) };
    },
  } satisfies Partial<Handlers>;
}
