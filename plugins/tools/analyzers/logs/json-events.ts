// Streams events from JSON lines, from lists, and from documents that wrap a list.
import { type Fields, isFields } from '../../../../kernel/json.ts';
import { Refusal } from '../../../../platform/errors.ts';
import { JsonCursor, type Reading } from '../../../../platform/files/json-cursor.ts';
import { peek } from '../../../../platform/files/peek.ts';
import type { ToolFile } from '../../tool-file.ts';
import type { Coverage } from './coverage.ts';
import { parseFields } from './json-fields.ts';

/** Says whether the event is of the expected kind. */
type Visit = (event: Fields, position: number) => boolean;

const HEAD_LENGTH = 2 ** 16;
const LINES_TRIED = 20;

/** `lists` names the fields that wrap events, such as `Records`. */
export async function readJsonEvents(
  file: ToolFile,
  coverage: Coverage,
  lists: string[],
  visit: Visit,
): Promise<void> {
  const take = (value: unknown, position: number) => {
    if (isFields(value) && visit(value, position)) coverage.read++;
    else coverage.skip(position);
  };
  const { head, all } = await peek(await file.pieces(), HEAD_LENGTH);
  if (isDocuments(head.join('').trimStart(), lists))
    return readDocuments(all, coverage, lists, take);
  await coverage.readLines(all, (line, number) => {
    const event = parseFields(line);
    const wrapped = lists.map((name) => event?.[name]).find(Array.isArray);
    for (const each of wrapped ?? [event]) take(each, number);
    return true;
  });
}

/** Lines are preferred, since a broken one then costs only itself. */
function isDocuments(head: string, lists: string[]): boolean {
  const firstKey = /^\{\s*"(\w+)"/.exec(head)?.[1] ?? '';
  if (/^(?:\[\s*[{\]]|\{[ \t]*[\r\n])/.test(head) || lists.includes(firstKey)) return true;
  return head.startsWith('{') && !head.split(/\r\n|[\r\n]/, LINES_TRIED).some(parseFields);
}

async function readDocuments(
  text: AsyncIterable<string>,
  coverage: Coverage,
  lists: string[],
  take: (value: unknown, position: number) => void,
): Promise<void> {
  let count = 0;
  coverage.unit = 'record';
  const reading = documents(new JsonCursor(), lists, (value) => take(value, ++count));
  try {
    reading.next();
    for await (const piece of text) reading.next(piece);
    reading.next(undefined);
  } catch (error) {
    if (!(error instanceof Refusal) || coverage.read === 0) throw error;
    coverage.note(`Everything after record ${count}`, error.message);
  }
}

/** Any number of documents, as `cat` and `jq` leave them. */
function* documents(cursor: JsonCursor, lists: string[], take: (value: unknown) => void) {
  while (yield* cursor.peek()) {
    if (yield* cursor.skip('[')) yield* items(cursor, take);
    else if (yield* cursor.skip('{')) yield* wrapperOrEvent(cursor, lists, take);
    else throw cursor.unexpected('object or list expected');
    cursor.held = 0;
  }
}

function* items(cursor: JsonCursor, take: (value: unknown) => void): Reading<void> {
  if (yield* cursor.skip(']')) return;
  const { held } = cursor;
  do {
    take(yield* cursor.value(1));
    cursor.held = held;
  } while (yield* cursor.skip(','));
  if (!(yield* cursor.skip(']'))) throw cursor.unexpected('comma or close bracket expected');
}

function* wrapperOrEvent(
  cursor: JsonCursor,
  lists: string[],
  take: (value: unknown) => void,
): Reading<void> {
  const fields: [string, unknown][] = [];
  let isWrapper = false;
  while ((yield* cursor.peek()) === '"') {
    const key = (yield* cursor.value(1)) as string;
    if (!(yield* cursor.skip(':'))) throw cursor.unexpected('colon expected');
    if (lists.includes(key) && (yield* cursor.skip('['))) {
      isWrapper = true;
      yield* items(cursor, take);
    } else fields.push([key, yield* cursor.value(1)]);
    if (!(yield* cursor.skip(','))) break;
  }
  if (!(yield* cursor.skip('}'))) throw cursor.unexpected('property name or close brace expected');
  if (!isWrapper) take(Object.fromEntries(fields));
}
