// Text from reports, feeds and servers, made harmless to a terminal.
import { defang } from '../../kernel/normaliser.ts';

// ECMA-48's control sequences and control strings. What this misses loses its ESC below.
// eslint-disable-next-line no-control-regex
const ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
// Controls, and the invisible characters that reorder or hide text.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const URL_START = /(?:https?|ftps?):\/\/[^\s/?#]*/gi;
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/u;

/** Keeps lines and tabs. */
export function harmless(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replace(UNSEEN, (unseen) => (/[\n\t]/.test(unseen) ? unseen : ''));
}

export function oneLine(text: string): string {
  return harmless(text).replace(/\s+/g, ' ').trim();
}

/** Terminals make links of URLs. */
export function unlinked(text: string): string {
  return text.replace(URL_START, defang);
}

/** On one line, and with no live link. */
export function inert(text: string): string {
  return unlinked(oneLine(text));
}

/** The same value to a parser, though JSON itself lets C1 controls and bidi marks through. */
export function harmlessJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(UNSEEN, (unseen) =>
    unseen === '\n' ? unseen : unseen.split('').map(escape).join(''),
  );
}

/** In a terminal's columns. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const letter of text) width += /\p{M}/u.test(letter) ? 0 : WIDE.test(letter) ? 2 : 1;
  return width;
}

export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let [kept, used] = ['', 0];
  for (const letter of text) {
    used += widthOf(letter);
    if (used >= width) break;
    kept += letter;
  }
  return `${kept}…`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
