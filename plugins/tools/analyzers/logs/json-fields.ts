import { type Fields, isFields } from '../../../../kernel/json.ts';

export function parseFields(text: string): Fields | undefined {
  // Errors are slow to make, and a log may have millions of lines that are not JSON.
  if (!text.startsWith('{') || !text.endsWith('}')) return undefined;
  try {
    return JSON.parse(text) as Fields;
  } catch {
    return undefined;
  }
}

/** Every value at a path. Lists on the way and at the end are opened. */
export function valuesAt(value: unknown, ...path: string[]): unknown[] {
  let values = [value];
  for (const step of path)
    values = values.flatMap((each) => (isFields(each) ? (each[step] ?? []) : []));
  return values;
}

/** The first string, number or boolean at a path, as text. Empty if there is none. */
export function textAt(value: unknown, ...path: string[]): string {
  let found = value;
  for (const step of path) {
    found = isFields(found) ? found[step] : undefined;
    if (Array.isArray(found)) found = found[0];
  }
  if (typeof found === 'string') return found;
  return typeof found === 'number' || typeof found === 'boolean' ? String(found) : '';
}
