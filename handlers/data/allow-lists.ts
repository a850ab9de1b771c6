import * as lists from '../../db/data/allow-lists.ts';
import * as changes from '../../domain/data/allowing/changes.ts';
import { requireIndicator } from '../../domain/data/stored-values.ts';
import { viewOf } from '../../domain/data/view.ts';
import type { Handlers } from '../handler.ts';
import { clamped, page } from '../paging.ts';

export const allowListHandlers = {
  async listAllowed({ query }, { db, url }) {
    const filter = clamped(query, 1000);
    return { status: 200, body: page(await lists.listValues(db, filter), filter, url) };
  },

  async checkAllowLists({ query }, { db }) {
    const indicator = requireIndicator(query.value, 'query');
    return { status: 200, body: { lists: (await viewOf(db)).allowList.check(indicator) } };
  },

  async allowValue({ body }, { db }) {
    return { status: 201, body: await changes.allowValue(db, body) };
  },

  async disallowValue({ path }, { db }) {
    await changes.disallowValue(db, path.id);
    return { status: 204 };
  },

  async listWarninglists({ query }, { db, url }) {
    const window = clamped(query, 1000);
    return { status: 200, body: page(await lists.listWarninglists(db, window), window, url) };
  },

  async importWarninglist({ body }, { db }) {
    return { status: 201, body: await changes.importWarninglist(db, body) };
  },

  async deleteWarninglist({ path }, { db }) {
    await changes.deleteWarninglist(db, path.id);
    return { status: 204 };
  },
} satisfies Partial<Handlers>;
