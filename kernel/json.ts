export type Fields = Record<string, unknown>;

/** Deeper data could overflow the stack of whatever walks it. */
const MOST_DEPTH = 40;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether lists and objects are nested at most so deep. */
export function isShallow(value: unknown, depth = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((each) => isShallow(each, depth - 1));
}

/** A column that holds an object as JSON, or nothing yet. */
export function fieldsIn(json: string | null): Fields {
  return json === null ? {} : (JSON.parse(json) as Fields);
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Like `JSON.parse`, but a whole number that it would round, such as a 64-bit id, becomes text. */
export function parseExactly(json: string): unknown {
  const parsed: unknown = JSON.parse(json);
  if (!/\d{16}/.test(json)) return parsed;
  const isRounded = (token: string) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(
    json.replace(STRING_OR_NUMBER, (token) => (isRounded(token) ? `"${token}"` : token)),
  );
}
