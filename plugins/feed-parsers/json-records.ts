// Records in JSON: a list, an abuse.ch API reply, a dump keyed by id, or one object on each line.
import { isFields } from '../../kernel/json.ts';
import { storable } from '../../kernel/text.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { keyPaths, readJson } from '../../platform/files/json.ts';
import { peek } from '../../platform/files/peek.ts';
import { eachLine, excerpt } from '../../platform/files/text.ts';
import type { FeedParser, FeedSink, Place } from './feed.ts';
import { Fields, type RecordReader } from './fields.ts';
import { isCommentOrBlank } from './list-lines.ts';

interface JsonFeed {
  format: string;
  /** Whether a record with such fields is one of this format's. */
  isRecord: (has: (name: string) => boolean) => boolean;
  /** The `query_status` of the replies that are this format's although they hold no record. */
  ownStatus?: RegExp;
  read: RecordReader;
}

type JsonObject = Record<string, unknown>;

const HEAD_LENGTH = 2 ** 16;
const REPLY_LISTS = ['data', 'urls', 'payloads'];
const LISTS = ['[]', '#[]', ...REPLY_LISTS.map((name) => `${name}[]`)];
const LIST_STEP = new RegExp(String.raw`^(?:\d*|${REPLY_LISTS.join('|')})\[\]\.`);
const NO_RESULTS = /^(?:no_results?|(?:hash|tag|signature)_not_found)$/;
const JSON_LINES = /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/;

export function jsonFeed(layout: JsonFeed): FeedParser {
  return {
    format: layout.format,

    recognises(head) {
      const paths = [...keyPaths(head)];
      const names = new Set(paths.map((path) => path.replace(LIST_STEP, '')));
      if (layout.isRecord((name) => names.has(name))) return true;
      const status = statusIn(head);
      const hasRecords = paths.some((path) => LIST_STEP.test(path));
      return status !== undefined && !hasRecords && layout.ownStatus?.test(status) === true;
    },

    async parse(text, feed) {
      const { head: pieces, all } = await peek(text, HEAD_LENGTH);
      const head = pieces.join('');
      // Such a reply has words where the list would be.
      if ((statusIn(head) ?? 'ok') !== 'ok') {
        refuseError(await readJson(all));
        return;
      }
      let [good, bad] = [0, 0];
      const read = (fields: Fields) => (layout.read(fields) ? good++ : bad++);
      if (JSON_LINES.test(head)) await eachJsonLine(all, feed, read);
      else await eachRecord(all, feed, layout, read);
      if (bad > 0 && good === 0) throw invalid(`None of the ${bad} records is ${layout.format}.`);
    },
  };
}

/** Visits the object on each line, and counts the lines that are none. The last must be one. */
export async function eachJsonLine(
  text: AsyncIterable<string>,
  feed: FeedSink,
  visit: (fields: Fields) => void,
): Promise<number> {
  let [badLines, unfinishedLine] = [0, 0];
  await eachLine(text, (line, number) => {
    if (isCommentOrBlank(line)) return;
    const record = objectIn(line);
    unfinishedLine = record ? 0 : number;
    if (record) visit(fieldsOf(record, number, feed));
    else {
      badLines++;
      feed.skip(number, `${excerpt(line)} is not a JSON object`);
    }
  });
  if (unfinishedLine > 0) {
    throw invalid(
      `The file is cut off, or is not JSON lines: line ${unfinishedLine} is no whole object.`,
    );
  }
  return badLines;
}

async function eachRecord(
  text: AsyncIterable<string>,
  feed: FeedSink,
  { format, isRecord }: JsonFeed,
  visit: (fields: Fields) => void,
): Promise<void> {
  let count = 0;
  for await (const { path, node } of streamJson(text, LISTS)) {
    const record = isFields(node.value) ? node.value : {};
    if (path === '') refuseError(record);
    // The reply about one URL or file is itself the record.
    if (path !== '' || isRecord((name) => name in record)) {
      visit(fieldsOf(record, `Record ${++count}`, feed));
    } else if (count === 0 && !isEmptyFeed(node.value)) {
      throw invalid(`The file is not ${format}: it reads ${excerpt(JSON.stringify(node.value))}.`);
    }
  }
}

function isEmptyFeed(document: unknown): boolean {
  if (!isFields(document)) return Array.isArray(document);
  return (
    Object.keys(document).length === 0 || REPLY_LISTS.some((name) => Array.isArray(document[name]))
  );
}

function statusIn(head: string): string | undefined {
  const status = /"query_status"\s*:\s*"([^"]*)"/.exec(head)?.[1]?.trim().toLowerCase();
  return status !== undefined && keyPaths(head).has('query_status') ? status : undefined;
}

function refuseError(reply: unknown): void {
  const status = isFields(reply) ? textOf(reply.query_status)?.toLowerCase() : undefined;
  if (status && status !== 'ok' && !NO_RESULTS.test(status)) {
    throw invalid(
      `The file is an error reply, not a feed: its query_status is ${excerpt(status)}.`,
    );
  }
}

function fieldsOf(record: JsonObject, place: Place, feed: FeedSink): Fields {
  return new Fields(place, (name) => textOf(record[name]), feed);
}

/** As a table would have it: a list of tags is one text, with commas. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return storable(value.trim());
  if (Array.isArray(value)) return value.map(textOf).join(',');
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

function objectIn(line: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
