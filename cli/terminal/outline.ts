// Shows data whose shape the command does not know, such as a tool's own results.
import { type Cell, table } from './table.ts';
import { harmless, inert, unlinked } from './text.ts';

const STEP = '  ';

export function outline(data: object, indent = ''): string[] {
  return Object.entries(data).flatMap(([name, value]: [string, unknown]) => {
    const label = `${indent}${inert(name)}:`;
    if (isCell(value)) return [`${label} ${inert(String(value ?? '')) || '-'}`];
    const inner = linesOf(value, indent + STEP);
    return inner.length > 0 ? [label, ...inner] : [`${label} none`];
  });
}

function linesOf(value: unknown, indent: string): string[] {
  if (isCell(value)) return [indent + inert(String(value))];
  if (typeof value === 'string') return block(value, indent);
  if (!Array.isArray(value)) return outline(value, indent);
  if (!value.every(isRow)) return value.flatMap((item) => itemOf(item, indent));
  const names = [...new Set(value.flatMap((row) => Object.keys(row)))];
  const rows = value.map((row) => names.map((name) => row[name]));
  return table(names, rows, indent);
}

function itemOf(item: unknown, indent: string): string[] {
  const [first = '', ...rest] = linesOf(item, indent + STEP);
  return [`${indent}- ${first.trimStart()}`, ...rest];
}

/** Such as a generated rule, which would match nothing if it were saved defanged. */
function block(text: string, indent: string): string[] {
  const shown = process.stdout.isTTY ? unlinked(harmless(text)) : harmless(text);
  const lines = shown.trimEnd().split('\n');
  return lines.map((line) => indent + line);
}

function isCell(value: unknown): value is Cell {
  if (typeof value === 'string') return !value.includes('\n');
  return value === null || typeof value !== 'object';
}

function isRow(value: unknown): value is Record<string, Cell> {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord && Object.values(value).every(isCell);
}
