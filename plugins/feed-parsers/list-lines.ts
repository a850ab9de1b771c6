// How people and programs write one line of a list of indicators.
import { type Indicator, normalise } from '../../kernel/normaliser.ts';

const COMMENT_OR_BLANK = /^[\s,"]*(?:[#;!]|\/\/|$)/;
const CLOSING_COMMENT = /\s(?:#|;|\/\/\s)/;
const QUOTED_CELL = /^(["'])(.*)\1[\s,;]*$/;
const BETWEEN_QUOTED_CELLS = /["'][\s,;]+["']/;

// Any slash but the one before a range's prefix length.
const URL_SLASH = /\/(?!\d{1,3}(?:[\s,;#"]|$))/;

// Commas and semicolons are ordinary within a URL, and its query can hold another URL.
const BETWEEN_VALUES = /[\s,;]+/;
const BETWEEN_URLS = /[,;]?\s+|[,;](?="?\w+:\/\/)/;
const BETWEEN_URLS_WITH_QUERIES = /[,;]?\s+|"[,;]"/;

const BEFORE_NOTE = /[\t,;#]/;
const BEFORE_NOTE_ON_URL = /\t|"[,;]/;

export function isCommentOrBlank(line: string): boolean {
  return COMMENT_OR_BLANK.test(line);
}

/** The line without a closing comment, or the quotes and empty cells that a spreadsheet adds. */
export function entryOf(line: string): string {
  const entry = (line.split(CLOSING_COMMENT, 1)[0] ?? '').trim();
  const quoted = QUOTED_CELL.exec(entry)?.[2];
  return quoted === undefined || BETWEEN_QUOTED_CELLS.test(quoted)
    ? entry
    : quoted.replaceAll('""', '"');
}

/** Several values, or a value and a note, or (`isWhole`) one value that fills the entry. */
export function indicatorsIn(entry: string): { indicators: Indicator[]; isWhole: boolean } {
  const split = /[\s,;#]/.test(entry) ? (severalValues(entry) ?? valueWithNote(entry)) : undefined;
  if (split) return { indicators: split, isWhole: false };
  // A URL parser would drop the tabs and join the cells.
  const whole = entry.includes('\t') ? undefined : normalise(entry);
  return { indicators: whole ? [whole] : [], isWhole: true };
}

function severalValues(entry: string): Indicator[] | undefined {
  const betweenUrls = entry.includes('?') ? BETWEEN_URLS_WITH_QUERIES : BETWEEN_URLS;
  const words = entry.split(URL_SLASH.test(entry) ? betweenUrls : BETWEEN_VALUES);
  if (words.length < 2) return undefined;
  const values = words.filter(Boolean).map(readCell);
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** Such as a count or a category. With a second value in it, it is not clear which one is meant. */
function valueWithNote(entry: string): Indicator[] | undefined {
  const isUrl = URL_SLASH.test(entry.split(BEFORE_NOTE, 1)[0] ?? '');
  const [first, ...note] = entry.split(isUrl ? BEFORE_NOTE_ON_URL : BEFORE_NOTE).map(readCell);
  return first && note.length > 0 && !note.some(Boolean) ? [first] : undefined;
}

function readCell(cell: string): Indicator | undefined {
  return normalise(cell.replace(/^"|"$/g, ''));
}
