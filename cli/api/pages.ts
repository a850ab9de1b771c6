interface Page<Item> {
  body: { count: number; next: string | null; results: Item[] };
}

// The server cuts it down where a list has smaller pages.
const LARGEST_PAGE = 1000;

/** Reads a list to its end, or its first `most` items. `count` is of the whole list. */
export async function readPages<Item>(
  read: (window: { limit: number; offset: number }) => Promise<Page<Item>>,
  most = Infinity,
): Promise<{ count: number; results: Item[] }> {
  const results: Item[] = [];
  for (;;) {
    const limit = Math.min(LARGEST_PAGE, most - results.length);
    const { body } = await read({ limit, offset: results.length });
    results.push(...body.results);
    const isLast = body.next === null || body.results.length === 0;
    if (isLast || results.length >= most) return { count: body.count, results };
  }
}
