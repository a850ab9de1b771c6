// One indicator on each line, as OpenPhish, FireHOL and most hand-kept lists have it.
import { type Indicator, normalise } from '../../kernel/normaliser.ts';
import { invalid } from '../../platform/errors.ts';
import { eachLine, excerpt } from '../../platform/files/text.ts';
import { cellsOf, DELIMITERS } from './csv-rows.ts';
import type { Claim, FeedParser } from './feed.ts';

const LISTED: Claim = { status: 'active', threat: 'others', tags: [] };
const COMMENT_OR_BLANK = /^[\s,"]*(?:[#;!]|\/\/|$)/;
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
      if (COMMENT_OR_BLANK.test(line)) return;
      const indicators = indicatorsIn(line);
      for (const indicator of indicators) feed.add(number, indicator, LISTED);
      if (indicators.length > 0) {
        good++;
        if (
          indicators[0]?.type === 'url' &&
          indicators.length === 1 &&
          /\S\s+\S/.test(entryOf(line))
        ) {
          feed.warn(number, `${excerpt(line)} has a space, and is read as one URL`);
        }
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

/** The line without a closing comment, or the quotes and empty cells that a spreadsheet adds. */
function entryOf(line: string): string {
  const comment = line.search(/\s[#;](?:\s|\w)|\s\/\/\s/);
  const entry = (comment < 0 ? line : line.slice(0, comment)).trim();
  const quoted = /^(["'])(.*)\1[\s,;]*$/.exec(entry)?.[2];
  return quoted === undefined || /["'][\s,;]+["']/.test(quoted)
    ? entry
    : quoted.replaceAll('""', '"');
}

/** A line is one value, or several values and nothing else. */
function indicatorsIn(line: string): Indicator[] {
  const entry = entryOf(line);
  if (/[\s,;]/.test(entry)) {
    const words = entry.split(separatorIn(entry)).filter(Boolean);
    const values = words.flatMap((word) => normalise(word.replace(/^"|"$/g, '')) ?? []);
    if (values.length === words.length) return values;
  }
  const whole = normalise(entry);
  return whole ? [whole] : [];
}

/** Commas and semicolons are ordinary within a URL, and its query can hold another URL. */
function separatorIn(entry: string): RegExp {
  const hasUrl = /\/(?!\d{1,3}(?:[\s,;"]|$))/.test(entry); // any slash but that of a range
  if (!hasUrl) return /[\s,;]+/;
  return entry.includes('?') ? /[,;]?\s+|"[,;]"/ : /[,;]?\s+|[,;](?="?\w+:\/\/)/;
}

/** A header of several columns, and rows to match. Read as a list, its cells would run together. */
function isTable(head: string): boolean {
  const lines = head.split(/[\r\n]+/, 200).filter((line) => !COMMENT_OR_BLANK.test(line));
  const [header, ...rows] = lines.slice(0, 4);
  if (!header || rows.length === 0 || indicatorsIn(header).length > 0) return false;
  return DELIMITERS.some((delimiter) => {
    const names = cellsOf(header, delimiter) ?? [];
    const fits = (row: string) => cellsOf(row, delimiter)?.length === names.length;
    return names.filter(Boolean).length > 1 && rows.every(fits);
  });
}
