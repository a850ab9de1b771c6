// One indicator on each line, as OpenPhish, FireHOL and most hand-kept lists have it.
import { invalid } from '../../platform/errors.ts';
import { eachLine, excerpt } from '../../platform/files/text.ts';
import { cellsOf, DELIMITERS } from './csv-rows.ts';
import type { Claim, FeedParser } from './feed.ts';
import { entryOf, indicatorsIn, isCommentOrBlank } from './list-lines.ts';

const LISTED: Claim = { status: 'active', threat: 'others', tags: [] };
const MARKUP = /^\s*(?:<|\{|\[\s*[{"\]])/;

// Below this share of good lines, the file is something else that happens to hold a few values.
const LEAST_GOOD_SHARE = 0.25;

export const plainList: FeedParser = {
  format: 'plain-list',

  recognises: (head) => !MARKUP.test(head) && !isTable(head),

  async parse(text, feed) {
    let [good, bad] = [0, 0];
    let firstFault = '';
    await eachLine(text, (line, number) => {
      if (isCommentOrBlank(line)) return;
      const entry = entryOf(line);
      const { indicators, isWhole } = indicatorsIn(entry);
      for (const indicator of indicators) feed.add(number, indicator, LISTED);
      if (isWhole && indicators[0]?.type === 'url' && entry.includes(' ')) {
        feed.warn(number, `${excerpt(line)} has a space, and is read as one URL`);
      }
      if (indicators.length > 0) {
        good++;
        return;
      }
      if (bad++ === 0) firstFault = `line ${number}, ${excerpt(line)}`;
      feed.skip(
        number,
        `${excerpt(line)} is not an address, range, domain, URL, hash or email address`,
      );
    });
    if (good < (good + bad) * LEAST_GOOD_SHARE) {
      throw invalid(
        `The file is not a list of indicators: ${bad} of its ${good + bad} lines hold none, from ${firstFault}.`,
      );
    }
  },
};

/**
 * Rows of equal width that start with a header, or whose cells would run together into one URL.
 * Only its columns say which values of a table are the indicators.
 */
function isTable(head: string): boolean {
  const lines = head.split(/[\r\n]+/, 200).filter((line) => !isCommentOrBlank(line));
  const [first, ...rows] = lines.slice(0, 4);
  if (!first || rows.length === 0) return false;
  const { indicators, isWhole } = indicatorsIn(entryOf(first));
  if (indicators.length > 0 && !isWhole) return false;
  return DELIMITERS.some((delimiter) => {
    const cells = cellsOf(entryOf(first), delimiter) ?? [];
    const fits = (row: string) => cellsOf(entryOf(row), delimiter)?.length === cells.length;
    return cells.filter(Boolean).length > 1 && rows.every(fits);
  });
}
