// A playbook's text, as YAML or JSON, and the line on which each of its parts is written.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Schemas } from '../../../generated/exchanges.ts';
import { isShallow } from '../../../kernel/json.ts';
import { messageOf } from '../../../platform/errors.ts';

export type Place = (string | number)[];
export type Fault = Schemas['PlaybookFault'];

const MOST_ALIASES = 100;
const LONGEST_EXPANDED = 512 * 1024;

/** What comes along from a web page or a chat, and makes the parser complain of something else. */
const PASTED: [pattern: RegExp, message: string][] = [
  [/^```/m, 'has the ``` of a Markdown code block. Remove those lines.'],
  [/^[ -]*(?:"?\w+"?:)?\u00a0/m, 'has a no-break space where a plain one must be.'],
];

export class Source {
  readonly faults: Fault[] = [];
  /** Undefined if the text cannot be read. */
  readonly value: unknown;
  readonly #lines = new LineCounter();
  readonly #document;

  constructor(written: string) {
    // YAML takes a lone CR for a line break, but the library does not.
    const text = written.replace(/\r(?!\n)/g, '\n');
    // The library's own check for repeated keys takes quadratic time.
    const options = { lineCounter: this.#lines, prettyErrors: false, uniqueKeys: false };
    this.#document = parseDocument(text, { ...options, merge: true, logLevel: 'error' });
    const errors = [...this.#document.errors, ...this.#document.warnings];
    const pasted = errors.length > 0 && PASTED.find(([pattern]) => pattern.test(text));
    if (pasted) this.#add(text.search(pasted[0]), [], pasted[1]);
    else if (text.trim() === '') this.#add(0, [], 'is empty.');
    for (const { code, pos, message } of pasted ? [] : errors) {
      const reason = code === 'MULTIPLE_DOCS' ? 'A file can hold only one playbook' : message;
      this.#add(pos[0], [], `is not valid YAML or JSON: ${reason}.`);
    }
    if (this.faults.length === 0) this.value = this.#read();
  }

  /** At the part itself, or at the nearest one around it that is written. */
  fault(place: Place, message: string): void {
    let node: unknown = this.#document.contents;
    let offset = startOf(node) ?? 0;
    for (const name of place) {
      if (isAlias(node)) break;
      const isNamed = ({ key }: { key: unknown }) =>
        isScalar(key) && String(key.value) === String(name);
      const pair = isMap(node) ? node.items.find(isNamed) : undefined;
      node = isSeq(node) ? node.items[Number(name)] : pair?.value;
      offset = startOf(pair?.key ?? node) ?? offset;
    }
    this.#add(offset, place, message);
  }

  #read(): unknown {
    try {
      this.#checkNodes();
      if (this.faults.length > 0) return undefined;
      const value: unknown = this.#document.toJS({ maxAliasCount: MOST_ALIASES });
      if (!isShallow(value)) throw new Error('it is nested too deeply');
      const json = JSON.stringify(value);
      if (json.length > LONGEST_EXPANDED) throw new Error('its aliases make it too long');
      return JSON.parse(json);
    } catch (error) {
      this.#add(0, [], `cannot be read: ${messageOf(error)}.`);
      return undefined;
    }
  }

  #checkNodes(): void {
    let aliases = 0;
    const refuse = (node: unknown, message: string) => this.#add(startOf(node) ?? 0, [], message);
    visit(this.#document, {
      Alias: (_, alias, around) => {
        if (++aliases > MOST_ALIASES) throw new Error(`it has more than ${MOST_ALIASES} aliases`);
        const target = alias.resolve(this.#document);
        if (!target) refuse(alias, `has no anchor named ${alias.source}.`);
        else if (around.includes(target)) refuse(alias, 'holds itself, through an alias.');
      },
      Scalar: (_, node) => {
        const { value, source = '' } = node;
        if (typeof value !== 'number') return;
        // Such as a long id, an account's number with a leading zero, or a phone number.
        const isChanged = /^[-+]?\d+$/.test(source) && String(value) !== source;
        if (isChanged || !Number.isFinite(value))
          refuse(
            node,
            `has ${source.slice(0, 100)}, which a number cannot hold as written. Put it in quotes.`,
          );
      },
      Map: (_, { items }) => {
        const seen = new Set<string>();
        for (const { key } of items) {
          const name = isScalar(key) ? String(key.value) : undefined;
          if (name === undefined)
            refuse(
              key,
              'has a key that is not text. An expression inside [ ] or { } needs quotes.',
            );
          else if (seen.has(name)) refuse(key, `has the key ${name.slice(0, 100)} twice.`);
          else seen.add(name);
        }
      },
    });
  }

  #add(offset: number, place: Place, message: string): void {
    const { line, col } = this.#lines.linePos(offset);
    this.faults.push({ line: Math.max(line, 1), column: col, path: place.join('.'), message });
  }
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
