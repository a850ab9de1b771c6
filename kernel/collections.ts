export function* inBatches<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** The distinct values, in order of first appearance, without the empty ones. */
export function distinct(values: Iterable<string | null | undefined>): string[] {
  return [...new Set(values)].filter((value): value is string => Boolean(value));
}

/** The map's entry for the key, made first if there is none. */
export function entryIn<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Only the named fields, so that no other can leak into a reply. */
export function pick<Row, Name extends keyof Row>(row: Row, ...names: Name[]): Pick<Row, Name> {
  return Object.fromEntries(names.map((name) => [name, row[name]])) as Pick<Row, Name>;
}

export function groupedBy<Row, Name extends keyof Row>(rows: Iterable<Row>, name: Name) {
  const groups = new Map<Row[Name], Row[]>();
  for (const row of rows) entryIn(groups, row[name], () => []).push(row);
  return groups;
}
