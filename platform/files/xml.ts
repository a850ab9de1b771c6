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

const MAX_DEPTH = 100;

// Scanners copy stray control characters from their targets, and editors add a blank first line.
const TOLERATED =
  /disallowed character\.|malformed character entity|declaration must be at the start/;

/**
 * Streams a document and yields each element named `record`, whole. Nothing else is kept, and no
 * entity that the document declares is ever expanded.
 */
export async function* readXml(
  text: AsyncIterable<string>,
  { root, record }: { root: string; record: string },
): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  let depth = 0;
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
    if (depth === 0 && name !== root) {
      throw invalid(`The root element, at ${place()}, is <${name}> and not <${root}>.`);
    }
    if (++depth > MAX_DEPTH) throw invalid(`The XML nests over ${MAX_DEPTH} deep at ${place()}.`);
    if (open.length === 0 && name !== record) return;
    const element = { name, attributes, text: '', children: [], line: parser.line };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    depth--;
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
