import { SaxesParser } from 'saxes';
import { invalid } from '../errors.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
  line: number;
}

export interface XmlLayout {
  root: string | string[];
  /** The elements to yield whole, each as `name` or as `parent/name`. */
  record: string | string[];
  /** The elements to yield as they open, with their attributes alone; `*` for all outside records. */
  headings?: string[];
}

const MAX_DEPTH = 100;

// Scanners copy stray control characters from their targets, and editors add a blank first line.
const TOLERATED =
  /disallowed character\.|malformed character entity|declaration must be at the start/;

/**
 * Streams a document and yields its records and headings in order. Nothing else is kept, and no
 * entity that the document declares is ever expanded.
 */
export async function* readXml(
  text: AsyncIterable<string>,
  { root, record, headings = [] }: XmlLayout,
): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  const roots = [root].flat();
  const records = new Set([record].flat());
  const path: string[] = [];
  let hasEnded = false;
  const place = () => `line ${parser.line}, column ${parser.column}`;
  const addText = (piece: string) => {
    const current = open.at(-1);
    if (current) current.text += piece;
  };

  parser.on('error', ({ message }) => {
    if (TOLERATED.test(message)) return;
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    throw invalid(
      hasEnded
        ? `The XML is cut off at ${place()}: ${cause}.`
        : `The file is not valid XML at ${place()}: ${cause}.`,
    );
  });
  parser.on('opentag', ({ name: written, attributes }) => {
    const name = written.slice(written.indexOf(':') + 1);
    if (path.length === 0 && !roots.includes(name)) {
      throw invalid(
        `The root element, at ${place()}, is <${name}> and not <${roots.join('> or <')}>.`,
      );
    }
    const isKept =
      open.length > 0 || records.has(name) || records.has(`${path.at(-1) ?? ''}/${name}`);
    if (path.push(name) > MAX_DEPTH) {
      throw invalid(`The XML nests over ${MAX_DEPTH} deep at ${place()}.`);
    }
    const element = { name, attributes, text: '', children: [], line: parser.line };
    if (isKept) {
      open.at(-1)?.children.push(element);
      open.push(element);
    } else if (headings.includes(name) || headings.includes('*')) finished.push(element);
  });
  parser.on('closetag', () => {
    path.pop();
    const element = open.pop();
    if (element && open.length === 0) finished.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);

  for await (const piece of text) {
    parser.write(piece);
    yield* finished.splice(0);
  }
  hasEnded = true;
  parser.close();
}

/** The name of the root element, told from the start of a document. */
export function rootNameIn(head: string): string | undefined {
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:[\w.-]+:)?([a-z_][\w.-]*)/i.exec(head.replace(/<!--.*?(?:-->|$)/gs, ''))?.[1];
}

/** The elements at the end of a path of names. */
export function elementsAt(element: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (parents, name) => parents.flatMap((parent) => childrenNamed(parent, name)),
    [element],
  );
}

/** The first text at the end of a path of names. */
export function textAt(element: XmlElement, ...path: string[]): string | undefined {
  return elementsAt(element, ...path)
    .map(({ text }) => text.trim())
    .find(Boolean);
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

export function childTexts(element: XmlElement, name: string): string[] {
  return childrenNamed(element, name)
    .map((child) => child.text.trim())
    .filter(Boolean);
}

/** The text of the first of these children that has any. */
export function childText(element: XmlElement, ...names: string[]): string | undefined {
  return names.flatMap((name) => childTexts(element, name))[0];
}
