import type { PageWindow } from '../../db/handle.ts';
import { clamped, page } from '../paging.ts';

export async function responderPage<Query extends PageWindow, T>(
  query: Query,
  url: string,
  read: (filter: Query) => Promise<{ total: number; results: T[] }>,
) {
  const filter = clamped(query, 1000);
  return { status: 200, body: page(await read(filter), filter, url) } as const;
}
