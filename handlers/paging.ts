import type { PageWindow } from '../db/handle.ts';

/** A limit above the maximum is read as the maximum. */
export function clamped<Query extends PageWindow>(query: Query, most: number): Query {
  return { ...query, limit: Math.min(query.limit, most) };
}

/** The list envelope. Its links keep the request's filters. */
export function page<T>(found: { total: number; results: T[] }, window: PageWindow, url: string) {
  const { total, results } = found;
  const { limit, offset } = window;
  const link = (to: number) => {
    const { pathname, searchParams } = new URL(url, 'https://localhost');
    searchParams.set('limit', String(limit));
    searchParams.set('offset', String(to));
    return `${pathname}?${searchParams.toString()}`;
  };
  return {
    count: total,
    next: offset + limit < total ? link(offset + limit) : null,
    previous: offset > 0 ? link(Math.max(offset - limit, 0)) : null,
    results,
    pagination: { limit, offset, total },
  };
}

/** The reply of a list that has the usual maximum. */
export async function pageReply<Query extends PageWindow, T>(
  query: Query,
  url: string,
  read: (filter: Query) => Promise<{ total: number; results: T[] }>,
) {
  const filter = clamped(query, 1000);
  return { status: 200, body: page(await read(filter), filter, url) } as const;
}
