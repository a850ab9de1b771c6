// Tables as programs export them and as spreadsheets save them again.
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { invalid } from '../errors.ts';
import { peek } from './peek.ts';

/** Whether a line is the header, told by whether it has any of the given columns. */
export type HeaderTest = (has: (...names: string[]) => boolean) => boolean;

interface Header {
  names: string[];
  /** Where the columns of each name are. A name can stand twice. */
  positions: Map<string, number[]>;
  delimiter: string;
  line: number;
  offset: number;
}

const HEAD_LENGTH = 2 ** 16;
const MAX_HEADER_LINE = 50;
const MAX_ROW_MEGABYTES = 64;
const DELIMITERS = [',', ';', '\t'];
const XML_OR_JSON = /^\s*(<[?!\w]|\{|\[\s*[{["\]])/;
// A table pasted from a chat or a wiki ends in a code fence.
const BLANK = /^\s*(```\s*)?$/;
const LINE_BREAK = /\r\n?|\n/g;
const OPTIONS = {
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
} satisfies Options;

/** `IP Address`, `ip_address` and `ipAddress` are one column. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

// The names that parsers ask for, which are few and are asked for in every row.
const askedKeys = new Map<string, string>();

/** `columnKey`, remembered. Only for names in the code, never for those in a file. */
export function askedKey(name: string): string {
  let key = askedKeys.get(name);
  if (key === undefined) askedKeys.set(name, (key = columnKey(name)));
  return key;
}

export class CsvRow {
  constructor(
    private readonly header: Header,
    private readonly cells: string[],
    /** The line on which the row starts. */
    readonly line: number,
  ) {}

  get place(): string {
    return `Line ${this.line}`;
  }

  get columns(): string[] {
    return this.header.names;
  }

  /** An unquoted delimiter has moved cells to the right, so they may be under the wrong names. */
  get isShifted(): boolean {
    return this.cells.slice(this.header.names.length).some((cell) => cell.trim());
  }

  /** The trimmed text of the first of these columns that has any. */
  text(...names: string[]): string | undefined {
    for (const name of names) {
      for (const position of this.header.positions.get(askedKey(name)) ?? []) {
        const cell = this.cells[position]?.trim();
        if (cell) return cell.replace(/\r\n?/g, '\n');
      }
    }
    return undefined;
  }
}

export function hasCsvHeader(head: string, isHeader: HeaderTest): boolean {
  return !XML_OR_JSON.test(head) && findHeader(head, isHeader) !== undefined;
}

/** Streams the rows under the header, without the blank ones. `expected` describes the header. */
export async function* readCsv(
  text: AsyncIterable<string>,
  { isHeader, expected }: { isHeader: HeaderTest; expected: string },
): AsyncGenerator<CsvRow> {
  const { head, all } = await peek(text, HEAD_LENGTH);
  const header = findHeader(head.join('').slice(0, HEAD_LENGTH), isHeader);
  if (!header) throw invalid(`None of lines 1 to ${MAX_HEADER_LINE} is a header with ${expected}.`);
  for await (const { cells, line, isUnended } of recordsOf(all, header)) {
    // Joined exports repeat their header.
    const isHeaderAgain = header.names.every((name, at) => name === (cells[at]?.trim() ?? ''));
    if (isHeaderAgain || cells.every((cell) => BLANK.test(cell))) continue;
    if (isUnended && cells.length < header.names.length) {
      throw invalid(
        `The CSV is cut off at line ${line}: its last row has ${cells.length} of ${header.names.length} cells, and no line break.`,
      );
    }
    yield new CsvRow(header, cells, line);
  }
}

function findHeader(head: string, isHeader: HeaderTest): Header | undefined {
  let delimiters = DELIMITERS;
  let line = 0;
  for (const { 1: text = '', index: offset } of head.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++line > MAX_HEADER_LINE) break;
    const declared = /^"?sep=([^"])/i.exec(text)?.[1];
    if (declared) delimiters = [declared];
    for (const delimiter of delimiters) {
      const names = namesIn(text, delimiter);
      const positions = positionsOf(names);
      const has = (...asked: string[]) => asked.some((name) => positions.has(askedKey(name)));
      if (names.length > 1 && isHeader(has)) return { names, positions, delimiter, line, offset };
    }
  }
  return undefined;
}

function namesIn(line: string, delimiter: string): string[] {
  try {
    const names = (parse(line, { ...OPTIONS, delimiter })[0] ?? []).map((name) => name.trim());
    return names.slice(0, names.findLastIndex(Boolean) + 1);
  } catch {
    return []; // A title may leave a quote open.
  }
}

function positionsOf(names: string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  for (const [position, key] of names.map(columnKey).entries()) {
    const known = positions.get(key);
    if (known) known.push(position);
    else positions.set(key, [position]);
  }
  return positions;
}

/** Every record from the header on. Lines are counted here: csv-parse counts a quoted CRLF twice. */
async function* recordsOf(text: AsyncIterable<string>, { delimiter, offset, line }: Header) {
  const ready: { cells: string[]; line: number; isUnended: boolean }[] = [];
  const parser = new Parser({
    ...OPTIONS,
    delimiter,
    raw: true,
    max_record_size: MAX_ROW_MEGABYTES * 2 ** 20,
    on_record(parsed) {
      const { record: cells, raw } = parsed as unknown as { record: string[]; raw: string };
      if (cells.some((cell) => hasSwallowedRows(cell, raw))) throw unclosedQuote(line);
      ready.push({ cells, line, isUnended: !/[\r\n]$/.test(raw) });
      line += cells.reduce((sum, cell) => sum + (cell.match(LINE_BREAK)?.length ?? 0), 1);
      return null;
    },
  });
  // Faults arrive through the callbacks of `write` and `end`.
  parser.on('error', () => undefined).resume();
  const feed = (piece?: string) =>
    new Promise<void>((resolve, reject) => {
      const done = (error?: Error | null) => (error ? reject(explained(error, line)) : resolve());
      if (piece === undefined) parser.end(done);
      else parser.write(piece, done);
    });

  for await (const piece of text) {
    if (piece.length > offset) await feed(piece.slice(offset));
    offset = Math.max(0, offset - piece.length);
    yield* ready.splice(0);
  }
  await feed();
  yield* ready;
}

/** A stray quote within a line is harmless. One that opens a cell takes in all up to the next. */
function hasSwallowedRows(cell: string, raw: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell) && !raw.includes(cell.replaceAll('"', '""'));
}

function unclosedQuote(line: number): Error {
  return invalid(`The row at line ${line} has a quote that is neither closed nor doubled.`);
}

function explained(error: Error, line: number): Error {
  if (!(error instanceof CsvError)) return error;
  if (error.code === 'CSV_QUOTE_NOT_CLOSED') {
    return invalid(`The CSV is cut off: a quoted cell in the row at line ${line} never ends.`);
  }
  if (error.code === 'CSV_MAX_RECORD_SIZE') {
    return invalid(`The row at line ${line} is longer than ${MAX_ROW_MEGABYTES} MB.`);
  }
  return invalid(`The file is not valid CSV in the row at line ${line} (${error.code}).`);
}
