import type { PageWindow } from '../../db/handle.ts';
import { clamped, page } from '../paging.ts';

const MOST_RESULTS = 100;

/** Guardian's lists also say how many pages there are. */
export async function guardianPage<Query extends PageWindow, T>(
  query: Query,
  url: string,
  list: (query: Query) => Promise<{ total: number; results: T[] }>,
) {
  const window = clamped(query, MOST_RESULTS);
  const body = page(await list(window), window, url);
  const pages = Math.ceil(body.count / window.limit);
  return { status: 200, body: { ...body, pagination: { ...body.pagination, pages } } } as const;
}
