import { isFields } from '../../kernel/json.ts';
import { storable } from '../../kernel/text.ts';
import { invalid } from '../errors.ts';
import { faultIn } from './json-faults.ts';

const MAX_JSON_LENGTH = 400 * 2 ** 20;
const MAX_PATH_DEPTH = 5;

/** Parses a whole JSON document, or says at which line and column it goes wrong. */
export async function readJson(text: AsyncIterable<string>): Promise<unknown> {
  let source = '';
  for await (const piece of text) {
    source += piece;
    if (source.length > MAX_JSON_LENGTH) throw invalid('The JSON is larger than 400 MB.');
  }
  try {
    return JSON.parse(source);
  } catch (error) {
    throw faultIn(source, { start: { line: 1, column: 1 }, endsFile: true, error });
  }
}

/**
 * The paths of the keys in the start of a document, such as `runs[].tool`, down to `MAX_PATH_DEPTH`.
 * Formats are told apart by these, since a word in a value or deep in a record proves nothing.
 */
export function keyPaths(head: string): Set<string> {
  const paths = new Set<string>();
  if (!/^\s*[[{]/.test(head)) return paths;
  const steps: string[] = [];
  for (const [token, key, colon] of head.matchAll(
    /"((?:[^"\\]|\\.)*)(?:"(\s*:)?|\\?$)|[[\]{}]/gs,
  )) {
    if (token === '[') steps.push('[]');
    else if (token === '{') steps.push('');
    else if (key === undefined) steps.pop();
    else if (colon && steps.length > 0 && steps.length <= MAX_PATH_DEPTH) {
      steps[steps.length - 1] = `.${key}`;
      paths.add(steps.join('').replace(/^\./, ''));
    }
  }
  return paths;
}

/** A value in a parsed document that knows its place, so that a wrong shape can be pointed at. */
export class JsonNode {
  constructor(
    readonly value: unknown,
    private readonly parent?: JsonNode,
    private readonly step = '',
  ) {}

  get place(): string {
    return ((this.parent?.place ?? '') + this.step).replace(/^\./, '');
  }

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get isObject(): boolean {
    return isFields(this.value);
  }

  get(key: string): JsonNode {
    return new JsonNode(this.#fields()[key], this, `.${key}`);
  }

  /** The items of a list field. Under another letter case it would pass for empty, so that throws. */
  list(key: string): JsonNode[] {
    const field = this.get(key);
    const recased =
      field.value === undefined &&
      this.keys().find((other) => other.toLowerCase() === key.toLowerCase());
    if (recased) throw this.get(recased).#mustBe(`spelled ${key}`);
    return field.items();
  }

  /** An absent list is an empty one. */
  items(): JsonNode[] {
    if (this.isAbsent) return [];
    if (!Array.isArray(this.value)) throw this.#mustBe('a list');
    return this.value.map((item, index) => new JsonNode(item, this, `[${index}]`));
  }

  keys(): string[] {
    return Object.keys(this.#fields());
  }

  /** A field's trimmed text, or nothing if it has none. */
  text(key: string): string | undefined {
    return asText(this.#fields()[key]);
  }

  texts(key: string): string[] {
    return [this.#fields()[key]].flat().flatMap((value) => asText(value) ?? []);
  }

  number(key: string): number | undefined {
    const value = Number(this.text(key));
    return Number.isFinite(value) ? value : undefined;
  }

  #fields(): Record<string, unknown> {
    if (this.isAbsent) return {};
    if (!isFields(this.value)) throw this.#mustBe('an object');
    return this.value;
  }

  #mustBe(shape: string): Error {
    return invalid(`${this.place || 'The document'} must be ${shape}.`);
  }
}

function asText(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value.trim() ? storable(value.trim()) : undefined;
}
