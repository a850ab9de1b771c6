// YAML and JSON whose values know their lines.
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter } from 'yaml';
import { isCollection, parseAllDocuments, visit } from 'yaml';
import { isFields } from '../../../../kernel/json.ts';

export type YamlDocument = { line: number; source: string } & (
  { root: YamlNode; fault?: undefined } | { fault: string }
);

/** A value that may be absent, in which case its line is that of the nearest thing above it. */
export class YamlNode {
  constructor(
    readonly value: unknown,
    private readonly lineOf: (path: string[]) => number,
    private readonly path: string[] = [],
  ) {}

  get line(): number {
    return this.lineOf(this.path);
  }

  get key(): string {
    return this.path.at(-1) ?? '';
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** Empty unless it is a scalar. */
  get text(): string {
    const { value } = this;
    if (typeof value === 'number' || typeof value === 'boolean') return String(value);
    return typeof value === 'string' ? value : '';
  }

  /** Of a list or a single scalar. */
  get texts(): string[] {
    return [this, ...this.items()].map(({ text }) => text).filter(Boolean);
  }

  get(...keys: string[]): YamlNode {
    let value = this.value;
    for (const key of keys)
      value = isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return new YamlNode(value, this.lineOf, [...this.path, ...keys]);
  }

  with(fields: object): YamlNode {
    return new YamlNode(Object.assign({}, this.value, fields), this.lineOf, this.path);
  }

  items(): YamlNode[] {
    if (!Array.isArray(this.value)) return [];
    return this.value.map((item, at) => new YamlNode(item, this.lineOf, [...this.path, `${at}`]));
  }

  fields(): YamlNode[] {
    return isFields(this.value) ? Object.keys(this.value).map((key) => this.get(key)) : [];
  }
}

/** The documents that are not empty. A fault never quotes the text, which may hold a secret. */
export function readYaml(content: string, version: '1.1' | '1.2'): YamlDocument[] {
  const text = content.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const options = { version, lineCounter, merge: true, prettyErrors: false };
  return parseAllDocuments(text, options).flatMap((document): YamlDocument | [] => {
    const [start, , end] = document.range;
    const line = lineAt(document.contents?.range[0] ?? start);
    const place = { line, source: text.slice(start, end) };
    const [error] = document.errors;
    if (error) {
      const cause = error.code.toLowerCase().replaceAll('_', ' ');
      return { ...place, fault: `It is not valid YAML: ${cause} at line ${lineAt(error.pos[0])}.` };
    }
    if (hasCollectionKey(document)) return { ...place, fault: 'It has a key that is not a name.' };
    try {
      const value: unknown = document.toJS({ maxAliasCount: 1000 });
      const root = new YamlNode(value, (path) => lineAt(offsetOf(document, path)));
      return root.exists ? { ...place, root } : [];
    } catch {
      return { ...place, fault: 'Its aliases are undefined, or expand too far.' };
    }
  });
}

/** This is how YAML reads an unquoted `{{ placeholder }}`. */
function hasCollectionKey(document: Document): boolean {
  let found = false;
  visit(document, { Pair: (_, { key }) => void (found ||= isCollection(key)) });
  return found;
}

function offsetOf({ contents }: Document, path: string[]): number {
  let node: unknown = contents;
  let offset = contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && key.source === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
