// Says what is wrong with a JSON text, and where.
import jsonc from 'jsonc-parser';
import { invalid, messageOf } from '../errors.ts';

export interface Position {
  line: number;
  column: number;
}

export function positionAfter({ line, column }: Position, text: string): Position {
  let [lines, lastBreak] = [0, -1];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    lines++;
    lastBreak = at;
  }
  return { line: line + lines, column: lines > 0 ? text.length - lastBreak : column + text.length };
}

export function inWords({ line, column }: Position): string {
  return `line ${line}, column ${column}`;
}

export function cutOff(position: Position): Error {
  return invalid(`The JSON is cut off: it ends early, at ${inWords(position)}.`);
}

export function malformed(cause: string, position: Position): Error {
  return invalid(`The file is not valid JSON: ${cause} at ${inWords(position)}.`);
}

/** JSON.parse is fast, but does not always say where it stopped in `source`. */
export function faultIn(
  source: string,
  { start, endsFile, error }: { start: Position; endsFile: boolean; error: unknown },
): Error {
  let fault: Error | undefined;
  const onError: jsonc.JSONVisitor['onError'] = (code, offset, length) => {
    const position = positionAfter(start, source.slice(0, offset));
    const words = jsonc
      .printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const isLast = endsFile && offset + length >= source.trimEnd().length;
    const isCloser = /^[\]}]$/.test(source.slice(offset, offset + length));
    const isCut = isLast && !isCloser && words !== 'end of file expected';
    fault = isCut ? cutOff(position) : malformed(words, position);
    throw fault;
  };
  try {
    jsonc.visit(source, { onError }, { disallowComments: true });
  } catch {
    // The first fault stops the visit, and so does nesting too deep for the stack.
  }
  return fault ?? malformed(`${messageOf(error)}, in the value`, start);
}
