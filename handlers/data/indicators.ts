import { searchIndicators } from '../../domain/data/indicators.ts';
import { lookUp } from '../../domain/data/lookup.ts';
import type { Handlers } from '../handler.ts';
import { clamped, page } from '../paging.ts';

export const indicatorHandlers = {
  async searchIndicators({ query }, { db, url }) {
    const filter = clamped(query, 10_000);
    return { status: 200, body: page(await searchIndicators(db, filter), filter, url) };
  },

  async lookUpIndicators({ body }, { db }) {
    return { status: 200, body: { results: await lookUp(db, body) } };
  },
} satisfies Partial<Handlers>;
