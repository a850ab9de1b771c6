export type Fields = Record<string, unknown>;

/** Deeper data could overflow the stack of whatever walks it. */
export const MOST_DEPTH = 40;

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
