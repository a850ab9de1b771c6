import { parse } from 'csv-parse/sync';
import { eachLine } from '../../platform/files/text.ts';

export const DELIMITERS = [',', ';', '\t', '|'];

const MOST_LINES_IN_A_ROW = 10;

/**
 * Like `eachLine`, but a quoted cell may hold line breaks. Lines are joined only if the quote closes
 * soon, at the end of a cell, so that one stray quote cannot swallow the rows after it.
 */
export async function eachRow(
  text: AsyncIterable<string>,
  visit: (row: string, line: number) => void,
): Promise<void> {
  const held: string[] = [];
  let firstLine = 0;
  const releaseHeld = () => held.splice(0).forEach((line, n) => visit(line, firstLine + n));
  await eachLine(text, (line, number) => {
    if (held.length > 0 && /^[^"]*"(?:[,;|\t]|$)/.test(line) && hasOpenQuote(line)) {
      visit([...held.splice(0), line].join(' '), firstLine);
      return;
    }
    if (line.includes('"') || held.length >= MOST_LINES_IN_A_ROW) releaseHeld();
    if (held.length === 0) firstLine = number;
    if (held.length > 0 || hasOpenQuote(line)) held.push(line);
    else visit(line, number);
  });
  releaseHeld();
}

function hasOpenQuote(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

/** The trimmed cells of one row, or nothing if its quotes do not close. */
export function cellsOf(line: string, delimiter: string): string[] | undefined {
  return (splitSimply(line, delimiter) ?? splitCarefully(line, delimiter))?.map((cell) =>
    cell.trim(),
  );
}

/** Nearly every line has no quotes, or just a pair around each cell. */
function splitSimply(line: string, delimiter: string): string[] | undefined {
  if (!line.includes('"')) return line.split(delimiter);
  if (line.length < 2 || !line.startsWith('"') || !line.endsWith('"')) return undefined;
  const cells = line.slice(1, -1).split(`"${delimiter}"`);
  return cells.some((cell) => cell.includes('"')) ? undefined : cells;
}

function splitCarefully(line: string, delimiter: string): string[] | undefined {
  try {
    // Some exports escape a quote with a backslash.
    return parse(line.replace(/\\"(?![,;|\t]|$)/g, '""'), {
      delimiter,
      relax_quotes: true,
      trim: delimiter !== '\t',
    })[0];
  } catch {
    return undefined;
  }
}
