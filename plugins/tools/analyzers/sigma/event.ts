import { entryIn } from '../../../../kernel/collections.ts';
import { type Fields, isFields } from '../../../../kernel/json.ts';

export type Test = (event: SigmaEvent) => boolean;

/** Why a rule cannot be run. It costs that rule, and no other. */
export class Unusable extends Error {}

/** One value of a field. */
export interface Value {
  text: string;
  lower: string;
}

const MAX_DEPTH = 50;
// Where exporters put the fields that rules for Windows name bare.
const WRAPPER = /^(?:(?:Event\.)?(?:System|EventData|UserData\.\w+)|winlog\.event_data)\./;
const ALIASES = new Map([
  ['winlog.event_id', 'EventID'],
  ['winlog.channel', 'Channel'],
  ['winlog.provider_name', 'Provider_Name'],
]);

/** An event's values by dotted path. A field that is null, or holds others, has none. */
export class SigmaEvent {
  readonly fields = new Map<string, Value[]>();
  readonly everyValue: Value[] = [];
  isTooDeep = false;

  constructor(event: Fields) {
    for (const [name, value] of Object.entries(event)) this.#add(name, value, 0);
    for (const [path, values] of [...this.fields]) {
      const alias = ALIASES.get(path) ?? (WRAPPER.test(path) && bareName(path));
      if (alias && !this.fields.get(alias)?.length) this.fields.set(alias, values);
    }
  }

  valuesOf(field: string): Value[] {
    return this.fields.get(field) ?? [];
  }

  #add(path: string, value: unknown, depth: number): void {
    const values = entryIn(this.fields, path, () => []);
    if (depth > MAX_DEPTH) this.isTooDeep = true;
    else if (Array.isArray(value)) for (const item of value) this.#add(path, item, depth + 1);
    else if (isFields(value)) {
      for (const [name, item] of Object.entries(value))
        this.#add(name === '#text' ? path : `${path}.${name}`, item, depth + 1);
    } else if (value !== null) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      const entry = { text, lower: text.toLowerCase() };
      values.push(entry);
      this.everyValue.push(entry);
    }
  }
}

/** `Event.System.Provider.#attributes.Name` is `Provider_Name`. */
function bareName(path: string): string {
  return path.replace(WRAPPER, '').replace(/\.(?:#attributes\.)?/, '_');
}
