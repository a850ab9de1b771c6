import type { ASTNode, ParseResult } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { entryIn } from '../../../kernel/collections.ts';
import type { Fields } from '../../../kernel/json.ts';
import { invalid, messageOf, type Refusal } from '../../../platform/errors.ts';
import { clip } from '../../../plugins/connectors/plain-text.ts';
import { toCel, toJson } from './cel-values.ts';
import { environment, REPLACED } from './functions.ts';
import { meter, metered } from './meter.ts';

/** What an expression can read. */
export interface Scope {
  variables: Fields;
  step?(id: string): Fields;
}

/** Such as `steps.lookup`. */
export interface Reference {
  variable: string;
  field?: string;
}

export interface Expression {
  text: string;
  references: Reference[];
  parsed: ParseResult;
}

const LONGEST_EXPRESSION = 4000;
const LOOKS_INTO = new Set(['.', '.?', '[]', '[?]']);
const BINDS = new Set(['all', 'exists', 'exists_one', 'map', 'filter', 'bind']);
const BUILT_IN = 'cel optional int uint double string bool bytes list map type null_type'.split(
  ' ',
);

const compiled = new LRUCache<string, Expression>({
  maxSize: 500_000,
  sizeCalculation: ({ text }) => text.length + 50,
});

export function compile(text: string): Expression {
  return entryIn<string, Expression>(compiled, text, () => {
    try {
      if (text.length > LONGEST_EXPRESSION)
        throw invalid(`it has more than ${LONGEST_EXPRESSION} characters`);
      const expression: Expression = { text, references: [], parsed: environment.parse(text) };
      prepare(expression.parsed.ast, undefined, BUILT_IN, expression.references);
      const { error } = expression.parsed.check();
      if (error) throw error;
      return expression;
    } catch (error) {
      throw faultIn(text, 'is not valid', error);
    }
  });
}

/** Gives JSON. What the scope holds is data, and is never evaluated. */
export function evaluate({ text, references, parsed }: Expression, scope: Scope): unknown {
  const steps = new Map<string, unknown>();
  const context: Fields = { steps, now: new Date() };
  for (const { variable, field } of references) {
    if (variable === 'steps' && field) steps.set(field, toCel(scope.step?.(field)));
    else if (variable !== 'now') context[variable] = toCel(scope.variables[variable]);
  }
  try {
    return metered(() => toJson(parsed(context)));
  } catch (error) {
    throw faultIn(text, 'failed', error);
  }
}

/** Meters each node, and notes what is read from outside. */
function prepare(node: ASTNode, parent: ASTNode | undefined, bound: string[], found: Reference[]) {
  const isLookedInto =
    parent !== undefined && LOOKS_INTO.has(parent.op) && childrenOf(parent)[0] === node;
  meter(node, isLookedInto);
  if (node.op === 'id' && !bound.includes(node.args))
    found.push({ variable: node.args, field: isLookedInto ? fieldOf(parent) : undefined });
  if (node.op === 'rcall') node.args[0] = REPLACED[node.args[0]] ?? node.args[0];
  const binder = node.op === 'rcall' && BINDS.has(node.args[0]) ? node.args[2][0] : undefined;
  const inner = binder?.op === 'id' ? [...bound, binder.args] : bound;
  childrenOf(node).forEach((child, index) =>
    prepare(child, node, index === 0 ? bound : inner, found),
  );
}

function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === 'value' || node.op === 'id') return [];
  return [node.args].flat(3).filter((each): each is ASTNode => typeof each === 'object');
}

function fieldOf(access: ASTNode): string | undefined {
  const [, field] = access.args as [ASTNode, ASTNode | string];
  if (typeof field === 'string') return field;
  return field.op === 'value' && typeof field.args === 'string' ? field.args : undefined;
}

function faultIn(text: string, what: string, error: unknown): Refusal {
  let cause = clip(messageOf(error).replace(/\n.*/s, ''), 300);
  for (const [name, ours = ''] of Object.entries(REPLACED)) cause = cause.replaceAll(ours, name);
  return invalid(
    `The expression "${clip(text.trim(), 100)}" ${what}: ${cause.replace(/\.$/, '')}.`,
  );
}
