export function* inBatches<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** The distinct values, in order of first appearance, without the empty ones. */
export function distinct(values: Iterable<string | null | undefined>): string[] {
  return [...new Set(values)].filter((value): value is string => Boolean(value));
}
