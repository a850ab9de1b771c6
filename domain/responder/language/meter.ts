// CEL always ends, but not always soon. This bounds its work, its time and the size of what it makes.
import type { ASTNode } from '@marcbachmann/cel-js';
import { SECOND } from '../../../platform/clock.ts';
import { invalid } from '../../../platform/errors.ts';
import { sizeOf } from './cel-values.ts';

type Evaluate = (this: unknown, ...rest: unknown[]) => unknown;

export const LARGEST_VALUE = 2 * 2 ** 20;
const MOST_OPERATIONS = 500_000;
const CHARACTERS_PER_OPERATION = 128;
// Only for functions that cost more than they are charged. The count is what users will meet.
const LONGEST = SECOND;

const tooMuchWork = invalid(
  `it takes more than ${MOST_OPERATIONS} operations, or more than a second`,
);
const tooLarge = invalid('it makes a value of more than 2 MB');

// Evaluating never waits, so there is one at a time.
let current: { spent: number; charges: number; deadline: number; fault?: Error } | undefined;

/** All expressions that `work` evaluates share one budget. */
export function metered<T>(work: () => T): T {
  if (current) return work();
  const budget = (current = { spent: 0, charges: 0, deadline: performance.now() + LONGEST });
  try {
    const value = work();
    // CEL's `||`, `&&`, `all` and `exists` can swallow an error.
    if ('fault' in budget) throw budget.fault;
    return value;
  } finally {
    current = undefined;
  }
}

export function charge(operations: number, size = 0): void {
  if (!current) return;
  current.spent += operations + size / CHARACTERS_PER_OPERATION;
  const isLate = ++current.charges % 64 === 0 && performance.now() > current.deadline;
  if (size > LARGEST_VALUE) current.fault ??= tooLarge;
  if (current.spent > MOST_OPERATIONS || isLate) current.fault ??= tooMuchWork;
  if (current.fault) throw current.fault;
}

/**
 * The library has no hook for this, so each node's `evaluate`, which replaces itself on first use, is
 * wrapped. What a node gives is charged by its size, unless that is only looked into.
 */
export function meter(node: ASTNode, isLookedInto: boolean): void {
  let inner = (node as unknown as { evaluate: Evaluate }).evaluate;
  const outer: Evaluate = (...rest) => {
    charge(1);
    const value = inner.apply(node, rest);
    if (!isLookedInto) charge(0, sizeOf(value));
    return value;
  };
  Object.defineProperty(node, 'evaluate', {
    get: () => outer,
    set: (next: Evaluate) => (inner = next),
  });
}
