import * as lists from '../../db/data/allow-lists.ts';
import * as changes from '../../domain/data/allowing/changes.ts';
import { requireIndicator } from '../../domain/data/stored-values.ts';
import { viewOf } from '../../domain/data/view.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export const allowListHandlers = {
  listAllowed({ query }, { db, url }) {
    return pageReply(query, url, (filter) => lists.listValues(db, filter));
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

  listWarninglists({ query }, { db, url }) {
    return pageReply(query, url, (window) => lists.listWarninglists(db, window));
  },

  async importWarninglist({ body }, { db }) {
    return { status: 201, body: await changes.importWarninglist(db, body) };
  },

  async deleteWarninglist({ path }, { db }) {
    await changes.deleteWarninglist(db, path.id);
    return { status: 204 };
  },
} satisfies Partial<Handlers>;
