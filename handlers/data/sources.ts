import * as sources from '../../db/data/sources.ts';
import type { Handlers } from '../handler.ts';
import { clamped, page } from '../paging.ts';

export const sourceHandlers = {
  async listSources({ query }, { db, url }) {
    const window = clamped(query, 1000);
    return { status: 200, body: page(await sources.list(db, window), window, url) };
  },
} satisfies Partial<Handlers>;
