import { parse } from 'csv-parse/sync';

export const DELIMITERS = [',', ';', '\t', '|'];

/**
 * The trimmed cells of one line, or nothing if its quotes do not close. Feeds are read a line at a
 * time so that one stray quote cannot swallow the lines after it.
 */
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
    return parse(line, { delimiter, relax_quotes: true, trim: delimiter !== '\t' })[0];
  } catch {
    return undefined;
  }
}
