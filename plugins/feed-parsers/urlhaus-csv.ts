// URLhaus's CSV dumps. The header is itself a comment, and older dumps have fewer columns.
import { distinct } from '../../kernel/collections.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { excerpt } from '../../platform/files/text.ts';
import { cellsOf, DELIMITERS, eachRow } from './csv-rows.ts';
import type { FeedParser, FeedSink } from './feed.ts';

interface Layout {
  delimiter: string;
  columns: string[];
  isHeader: boolean;
}

type Outcome = 'read' | 'skipped' | 'cut off';

// For a file whose comments were stripped, by its number of columns.
const OLDEST_COLUMNS = ['id', 'dateadded', 'url', 'urlstatus', 'threat', 'tags', 'urlhauslink'];
const HEADERLESS: Record<number, string[]> = {
  7: OLDEST_COLUMNS,
  8: [...OLDEST_COLUMNS, 'reporter'],
  9: [...OLDEST_COLUMNS.toSpliced(4, 0, 'lastonline'), 'reporter'],
};

export const urlhausCsv: FeedParser = {
  format: 'urlhaus-csv',

  recognises: (head) => head.split(/[\r\n]+/, 50).some((line) => layoutOf(line)),

  async parse(text, feed) {
    let layout: Layout | undefined;
    let hasGoodRow = false as boolean;
    let lastRow: { line: number; outcome: Outcome } | undefined;
    await eachRow(text, (line, number) => {
      if (/^[\s,;|]*$|^""(?:[,;|\t]"")*$/.test(line)) return;
      // Dumps that were joined together have a header each.
      const found = !layout || /url.?status/i.test(line) ? layoutOf(line) : undefined;
      layout = found ?? layout;
      if (found?.isHeader || /^\s*"?#/.test(line)) return;
      if (layout) {
        lastRow = { line: number, outcome: readRow(line, number, layout, feed) };
        hasGoodRow ||= lastRow.outcome === 'read';
      } else if (line.includes('://')) {
        feed.skip(number, `${excerpt(line)} stands above the header`);
      }
    });
    if (!layout) throw invalid('No line is a URLhaus header, with the columns url and url_status.');
    if (lastRow?.outcome === 'cut off') {
      throw invalid(`The file is cut off: its last row, line ${lastRow.line}, is not whole.`);
    }
    if (lastRow && !hasGoodRow)
      throw invalid(`No row fits the header, up to line ${lastRow.line}.`);
  },
};

function layoutOf(line: string): Layout | undefined {
  if (!/url.?(status|haus)/i.test(line)) return undefined;
  for (const delimiter of DELIMITERS) {
    const cells = cellsOf(line.replace(/^\s*#\s*/, ''), delimiter) ?? [];
    const names = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
    if (names.includes('url') && (names.includes('urlstatus') || names.includes('urlhauslink'))) {
      return {
        delimiter,
        columns: names.slice(0, names.findLastIndex(Boolean) + 1),
        isHeader: true,
      };
    }
    const columns = HEADERLESS[cells.length];
    if (columns && cells[columns.indexOf('urlhauslink')]?.includes('//urlhaus.abuse.ch/url/')) {
      return { delimiter, columns, isHeader: false };
    }
  }
  return undefined;
}

function readRow(
  line: string,
  number: number,
  { delimiter, columns }: Layout,
  feed: FeedSink,
): Outcome {
  const cells = cellsOf(line, delimiter);
  if (!cells || cells.length < columns.length) {
    feed.skip(number, `${excerpt(line)} does not have ${columns.length} whole columns`);
    const isNote = cells?.length === 1 && !/^"?\d+"?$/.test(line.trim());
    return isNote ? 'skipped' : 'cut off';
  }
  if (cells.slice(columns.length).some(Boolean)) {
    feed.skip(number, `${excerpt(line)} has more than ${columns.length} columns; quote its cells`);
    return 'skipped';
  }
  const cell = (name: string) => cells[columns.indexOf(name)] ?? '';
  const indicator = normalise(cell('url'));
  if (!indicator) {
    feed.skip(number, `${excerpt(cell('url'))} is not a URL`);
    return 'skipped';
  }
  const firstSeen = parseTime(cell('dateadded'));
  if (cell('dateadded') && !firstSeen) {
    feed.warn(number, `the date ${excerpt(cell('dateadded'))} is ignored; write it year first`);
  }
  const tags = cell('tags')
    .split(',')
    .map((tag) => tag.trim());
  feed.add(number, indicator, {
    status: cell('urlstatus').toLowerCase() === 'offline' ? 'offline' : 'active',
    threat: 'malware',
    tags: distinct(tags).filter((tag) => tag !== 'None'),
    firstSeen,
  });
  return 'read';
}
