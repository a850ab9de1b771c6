// Results go to standard output, and all else to standard error.
import { paint } from './colour.ts';
import { harmlessJson, inert, oneLine } from './text.ts';

/** The lines must be harmless already, since they may be coloured. */
export function print(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([harmlessJson(value)]);
}

export function note(message: string): void {
  process.stderr.write(`${oneLine(message)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${paint('warning:', 'yellow', process.stderr)} ${inert(message)}\n`);
}

/** Joins the parts that have lines, with an empty line between. */
export function paragraphs(...parts: string[][]): string[] {
  return parts.filter((part) => part.length > 0).flatMap((part, n) => (n ? ['', ...part] : part));
}
