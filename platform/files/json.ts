import jsonc from 'jsonc-parser';
import { storable } from '../../kernel/text.ts';
import { invalid, messageOf } from '../errors.ts';

const MAX_JSON_LENGTH = 400 * 2 ** 20;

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
    throw invalid(locateFault(source) ?? `The file is not valid JSON: ${messageOf(error)}.`);
  }
}

/** JSON.parse is fast, but does not always say where it stopped. */
function locateFault(source: string): string | undefined {
  let fault: string | undefined;
  const onError: jsonc.JSONVisitor['onError'] = (code, offset, length, line, column) => {
    const place = `line ${line + 1}, column ${column + 1}`;
    const words = jsonc
      .printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const isLast = offset + length >= source.trimEnd().length;
    const isCloser = /^[\]}]$/.test(source.slice(offset, offset + length));
    const isCut = isLast && !isCloser && words !== 'end of file expected';
    fault = isCut
      ? `The JSON is cut off: it ends early, at ${place}.`
      : `The file is not valid JSON: ${words} at ${place}.`;
    throw new Error(fault);
  };
  try {
    jsonc.visit(source, { onError }, { disallowComments: true });
  } catch {
    // The first fault stops the visit, and so does nesting too deep for the stack.
  }
  return fault;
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
    if (typeof this.value !== 'object' || Array.isArray(this.value))
      throw this.#mustBe('an object');
    return this.value as Record<string, unknown>;
  }

  #mustBe(shape: string): Error {
    return invalid(`${this.place || 'The document'} must be ${shape}.`);
  }
}

function asText(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value.trim() ? storable(value.trim()) : undefined;
}
