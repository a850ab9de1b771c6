// Between JSON and CEL's values, in which whole numbers are bigints.
import { Optional } from '@marcbachmann/cel-js';
import { Duration, UnsignedInt } from '@marcbachmann/cel-js/evaluator';
import { entryIn } from '../../../kernel/collections.ts';
import { invalid } from '../../../platform/errors.ts';

const converted = new WeakMap<object, unknown>();
const sizes = new WeakMap<object, number>();

/** Objects become maps, so that no expression can reach a prototype. */
export function toCel(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  return entryIn<object, unknown>(converted, value, () =>
    Array.isArray(value)
      ? value.map(toCel)
      : new Map(Object.entries(value).map(([name, each]) => [name, toCel(each)])),
  );
}

export function toJson(value: unknown): unknown {
  if (typeof value === 'bigint' || typeof value === 'number') return toNumber(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(toJson);
  if (value instanceof Optional) return value.hasValue() ? toJson(value.value()) : null;
  if (value instanceof UnsignedInt) return toNumber(value.value);
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Duration) return `${Number(value) / 1000}s`;
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  return Object.fromEntries(entriesOf(value).map(([key, each]) => [String(key), toJson(each)]));
}

/** About its length as JSON. What it holds twice counts twice. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length + 2;
  if (typeof value !== 'object' || value === null) return 4;
  if (value instanceof Optional) return value.hasValue() ? sizeOf(value.value()) : 4;
  return entryIn(sizes, value, () => {
    const parts: unknown[] = Array.isArray(value) ? value : entriesOf(value).flat();
    return parts.reduce<number>((sum, each) => sum + sizeOf(each), 2);
  });
}

function entriesOf(value: object): [unknown, unknown][] {
  return value instanceof Map ? [...(value as Map<unknown, unknown>)] : Object.entries(value);
}

function toNumber(value: bigint | number): number {
  const number = Number(value);
  if (typeof value === 'bigint' ? Number.isSafeInteger(number) : Number.isFinite(number))
    return number;
  throw invalid(`JSON cannot hold the number ${String(value)}`);
}
