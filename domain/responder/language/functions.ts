// What expressions can call, beside CEL's own functions.
import { Environment } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { entryIn } from '../../../kernel/collections.ts';
import { defangIn } from '../../../kernel/normaliser.ts';
import { invalid } from '../../../platform/errors.ts';
import { clip } from '../../../plugins/connectors/plain-text.ts';
import { sizeOf, toJson } from './cel-values.ts';
import { charge } from './meter.ts';

/** The library's own versions of these are not bounded. */
export const REPLACED: Partial<Record<string, string>> = {
  matches: 're2Matches',
  join: 'boundedJoin',
};

const LONGEST_PATTERN = 1000;
const ARITHMETIC: Record<string, (one: number, other: number) => number> = {
  '+': (one, other) => one + other,
  '-': (one, other) => one - other,
  '*': (one, other) => one * other,
  '/': (one, other) => one / other,
};

const patterns = new LRUCache<string, RE2JS>({ max: 100 });

export const environment = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  enableOptionalTypes: true,
  limits: { maxAstNodes: 1000, maxDepth: 30 },
})
  .registerFunction('string.re2Matches(string): bool', matches)
  .registerFunction('list.boundedJoin(): string', (list: unknown[]) => join(list, ''))
  .registerFunction('list.boundedJoin(string): string', join)
  .registerFunction('list.take(int): list', (list: unknown[], count: bigint) =>
    list.slice(0, Math.max(Number(count), 0)),
  )
  .registerFunction('list.flatten(): list', (list: unknown[]) => list.flat())
  .registerFunction('list.distinct(): list', (list: unknown[]) => [
    ...new Map(list.map((each) => [JSON.stringify(toJson(each)), each])).values(),
  ])
  .registerFunction('string.clip(int): string', (text: string, length: bigint) =>
    clip(text, Math.max(Number(length), 1)),
  )
  .registerFunction('text(dyn): string', (value: unknown) => textOf(toJson(value)))
  .registerFunction(
    'defang(string): string',
    (text: string) => (charge(text.length / 8), defangIn(text)),
  );

// JSON does not tell 7 from 7.0, so a score must multiply whether or not it happens to be whole.
for (const [sign, apply] of Object.entries(ARITHMETIC)) {
  for (const signature of [`int ${sign} double: double`, `double ${sign} int: double`])
    environment.registerOperator(signature, (one: unknown, other: unknown) =>
      apply(Number(one), Number(other)),
    );
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function matches(text: string, pattern: string): boolean {
  if (pattern.length > LONGEST_PATTERN)
    throw invalid(`a pattern has more than ${LONGEST_PATTERN} characters`);
  const compiled = entryIn<string, RE2JS>(patterns, pattern, () => RE2JS.compile(pattern));
  charge((compiled.programSize() * (text.length + 8)) / 16);
  return compiled.matcher(text).find();
}

function join(list: unknown[], separator: string): string {
  charge(0, sizeOf(list) + list.length * separator.length);
  return list.map((each) => textOf(toJson(each))).join(separator);
}
