import { lasting } from '../outside-settings.ts';

/** A copy of a JSON value with every string and key rewritten. No depth overflows the stack. */
export function mapStrings<T>(value: T, rewrite: (text: string) => string): T {
  const unfilled: [original: object, copy: object][] = [];
  const begin = (inner: unknown): unknown => {
    if (typeof inner === 'string') return rewrite(inner);
    if (typeof inner !== 'object' || inner === null) return inner;
    const copy = Array.isArray(inner) ? [] : {};
    unfilled.push([inner, copy]);
    return copy;
  };
  const result = begin(value);
  for (const [original, copy] of unfilled) {
    for (const [key, inner] of Object.entries(original)) {
      // Assigning to a key named __proto__ would set the prototype.
      Object.defineProperty(copy, Array.isArray(copy) ? key : rewrite(key), {
        value: begin(inner),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    }
  }
  return result as T;
}

export function jsonText(value: unknown, field: string): string {
  try {
    return JSON.stringify(value);
  } catch {
    throw lasting(`${field} is nested too deeply, or holds something that JSON cannot.`);
  }
}
