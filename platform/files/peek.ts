/** Reads at least `length` units from the start, if there are that many, without using them up. */
export async function peek<Chunk extends { length: number }>(
  source: AsyncIterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; all: AsyncIterable<Chunk> }> {
  const iterator = source[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let size = 0; size < length;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    size += next.value.length;
  }
  async function* all() {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, all: all() };
}
