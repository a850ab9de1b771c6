// Sigma's strings. `*` is any text and `?` one character, unless a backslash comes first.

export const ANY = Symbol('*');
const ONE = Symbol('?');

export type Pattern = (string | typeof ANY | typeof ONE)[];

/** What lies between two `*`. */
type Run = (string | typeof ONE)[];

export function parsePattern(written: string): Pattern {
  const pattern: Pattern = [];
  for (const [token] of written.matchAll(/\\[\\*?]|[^\\*?]+|./gs)) {
    const last = pattern.at(-1);
    const text = /^\\[\\*?]$/.test(token) ? token.slice(1) : token;
    if (token === '*' || token === '?') pattern.push(token === '*' ? ANY : ONE);
    else if (typeof last === 'string') pattern[pattern.length - 1] = last + text;
    else pattern.push(text);
  }
  return pattern;
}

/** Each run is taken at its first place, which is never worse than a later one. So nothing backtracks. */
export function matcherOf(pattern: Pattern): (text: string) => boolean {
  const runs: Run[] = [[]];
  for (const part of pattern) {
    if (part === ANY) runs.push([]);
    else runs.at(-1)?.push(part);
  }
  const [first = [], ...middle] = runs;
  const last = middle.pop();
  if (!last) return (text) => endOf(first, text, 0) === text.length;
  const lastLength = last.reduce((sum, part) => sum + (part === ONE ? 1 : part.length), 0);
  return (text) => {
    let at = endOf(first, text, 0);
    for (const run of middle) if (at >= 0) at = endOfNext(run, text, at);
    const lastStart = text.length - lastLength;
    return at >= 0 && at <= lastStart && endOf(last, text, lastStart) >= 0;
  };
}

/** Where a run that starts at `start` ends, or -1 if it is not there. */
function endOf(run: Run, text: string, start: number): number {
  let at = start;
  for (const part of run) {
    if (part === ONE ? at >= text.length : !text.startsWith(part, at)) return -1;
    at += part === ONE ? 1 : part.length;
  }
  return at;
}

function endOfNext(run: Run, text: string, from: number): number {
  const [lead] = run;
  for (let at = from; at <= text.length; at++) {
    if (typeof lead === 'string' && (at = text.indexOf(lead, at)) < 0) break;
    const end = endOf(run, text, at);
    if (end >= 0) return end;
  }
  return -1;
}
