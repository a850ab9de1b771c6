// How a command that judges something ends: its result, what is unknown, and the verdict of --fail-on.
import { gunzipSync } from 'node:zlib';
import { rankOf, type Severity } from '../kernel/severity.ts';
import { EXIT } from './exit.ts';
import { textOf } from './terminal/input.ts';
import { note, print, printJson, warn } from './terminal/output.ts';

export interface Judged {
  data: object;
  lines: () => string[];
  /** Why the result may lack something. */
  unknown: string[];
  /** How many things reach the level of --fail-on. */
  found: number;
}

interface Options {
  json?: boolean;
  failOn?: string;
}

const LONGEST_BLANK = 1024;

export function reaches(severity: Severity | null, level: Severity | undefined): boolean {
  return severity !== null && level !== undefined && rankOf(severity) >= rankOf(level);
}

/** A step that failed earlier in a pipeline leaves just this, which `echo` or `gzip` may then wrap. */
export function doubtIfEmpty(input: Buffer | undefined): string[] {
  return input && isBlank(input)
    ? ['The input is empty, as it is after a program has crashed.']
    : [];
}

function isBlank(input: Buffer): boolean {
  if (input.length > LONGEST_BLANK) return false;
  try {
    return isBlank(gunzipSync(input));
  } catch {
    return textOf(input).trim() === '';
  }
}

/** A finding outweighs a doubt, and a doubt is never a pass. */
export function conclude({ json, failOn }: Options, { data, lines, unknown, found }: Judged): void {
  const outcome = found > 0 ? 'failed' : unknown.length > 0 ? 'unknown' : 'passed';
  if (json)
    printJson({ ...data, unknown, gate: failOn ? { fail_on: failOn, outcome, found } : null });
  else print(lines());
  for (const reason of unknown) warn(reason);
  if (!failOn) return;

  const tally = `at or above "${failOn}"`;
  const { words, code } = {
    failed: { words: `Failed: ${found} ${tally}.`, code: EXIT.found },
    unknown: { words: `Could not tell: none ${tally}, but see the warnings.`, code: EXIT.unknown },
    passed: { words: `Passed: none ${tally}.`, code: 0 },
  }[outcome];
  note(words);
  process.exitCode = code;
}
