// A place in JSON text that arrives in pieces. It only finds where a value ends, and leaves the
// reading and checking of that value to JSON.parse.
import { invalid } from '../errors.ts';
import {
  cutOff,
  faultIn,
  inWords,
  malformed,
  type Position,
  positionAfter,
} from './json-faults.ts';

/** Work that pauses whenever it needs the next piece, and is given nothing once the text ends. */
export type Reading<Result> = Generator<undefined, Result, string | undefined>;

const MAX_DEPTH = 200;
const MAX_HELD_LENGTH = 100 * 2 ** 20;

const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const NOT_BLANK = /[^ \t\r\n]/g;
const AFTER_WORD = /[ \t\r\n,\]}]/g;

export class JsonCursor {
  /** The length of the values that are read and still in use. */
  held = 0;
  #piece = '';
  #at = 0;
  #hasEnded = false;
  /** Lines are counted late and in bulk: this is the position of `#counted` in the piece. */
  #position: Position = { line: 1, column: 1 };
  #counted = 0;

  /** The next character that is not blank, without taking it. Nothing at the end of the text. */
  *peek(): Reading<string | undefined> {
    do {
      const found = search(NOT_BLANK, this.#piece, this.#at);
      if (found >= 0) return this.#piece[(this.#at = found)];
    } while (yield* this.#refill());
    return undefined;
  }

  /** Takes the next character if it is this one. */
  *skip(character: string): Reading<boolean> {
    const isThere = (yield* this.peek()) === character;
    if (isThere) this.#at++;
    return isThere;
  }

  unexpected(cause: string): Error {
    return this.#hasEnded ? cutOff(this.#here()) : malformed(cause, this.#here());
  }

  /** Reads one whole value, which lies within `depth` others. */
  *value(depth: number): Reading<unknown> {
    const first = yield* this.peek();
    if (!first || ',:]}'.includes(first)) throw this.unexpected('value expected');
    const end = '"[{'.includes(first) ? new ValueEnd(depth) : undefined;
    let source = '';
    let start: Position | undefined;
    for (;;) {
      const [piece, from] = [this.#piece, this.#at];
      const stop = end ? end.find(piece, from) : search(AFTER_WORD, piece, from);
      source += piece.slice(from, stop < 0 ? undefined : stop);
      this.#checkLimits(source.length, end?.depth ?? 0, start);
      if (stop >= 0) return this.#parse(source, stop, start);
      start ??= this.#here();
      if (!(yield* this.#refill())) return this.#parse(source, 0, start);
    }
  }

  #checkLimits(length: number, depth: number, start?: Position): void {
    if (depth <= MAX_DEPTH && this.held + length <= MAX_HELD_LENGTH) return;
    const place = inWords(start ?? this.#here());
    throw invalid(
      depth > MAX_DEPTH
        ? `The JSON nests over ${MAX_DEPTH} deep in the value at ${place}.`
        : `One record and the fields around it take more than 100 MB of JSON, at ${place}.`,
    );
  }

  #parse(source: string, stop: number, start?: Position): unknown {
    try {
      const value: unknown = JSON.parse(source);
      this.held += source.length;
      this.#at = stop;
      return value;
    } catch (error) {
      throw faultIn(source, { start: start ?? this.#here(), endsFile: this.#hasEnded, error });
    }
  }

  #here(): Position {
    this.#position = positionAfter(this.#position, this.#piece.slice(this.#counted, this.#at));
    this.#counted = this.#at;
    return this.#position;
  }

  *#refill(): Reading<boolean> {
    if (this.#hasEnded) return false;
    this.#at = this.#piece.length;
    this.#here();
    const next = yield;
    [this.#piece, this.#at, this.#counted] = [next ?? '', 0, 0];
    this.#hasEnded = next === undefined;
    return !this.#hasEnded;
  }
}

/** Follows the quotes and brackets of one string, list or object from piece to piece. */
class ValueEnd {
  depth: number;
  #inString = false;
  /** The last piece ended in a backslash that escapes the first character of the next. */
  #isEscaped = false;

  constructor(private readonly outerDepth: number) {
    this.depth = outerDepth;
  }

  /** The index after the value, or -1 if it goes on. Stops early when it nests too deep. */
  find(piece: string, from: number): number {
    let at = this.#inString ? this.#afterString(piece, from) : from;
    if (this.#inString) return -1;
    if (at > from && this.depth === this.outerDepth) return at;
    while (at < piece.length) {
      const code = piece.charCodeAt(at++);
      if (code <= SPACE) continue;
      if (code === QUOTE) {
        at = this.#afterString(piece, at);
        if (at < 0 || this.depth === this.outerDepth) return at;
      } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (++this.depth > MAX_DEPTH) return at;
      } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
        if (--this.depth === this.outerDepth) return at;
      }
    }
    return -1;
  }

  #afterString(piece: string, from: number): number {
    const first = this.#isEscaped ? from + 1 : from;
    let quote = piece.indexOf('"', first);
    while (quote >= 0 && followsEscape(piece, quote, first)) quote = piece.indexOf('"', quote + 1);
    this.#inString = quote < 0;
    this.#isEscaped =
      quote < 0 && (first > piece.length || followsEscape(piece, piece.length, first));
    return quote < 0 ? -1 : quote + 1;
  }
}

/** Whether an odd number of backslashes stands before `at`, counting back no further than `first`. */
function followsEscape(piece: string, at: number, first: number): boolean {
  let start = at;
  while (start > first && piece.charCodeAt(start - 1) === BACKSLASH) start--;
  return (at - start) % 2 === 1;
}

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : -1;
}
