// Texts with `${{ expressions }}` in them. Only a playbook's own text is ever read this way.
import { type Fields, isFields, isShallow } from '../../../kernel/json.ts';
import { invalid } from '../../../platform/errors.ts';
import { compile, evaluate, type Expression, type Scope } from './expressions.ts';
import { textOf } from './functions.ts';
import { LARGEST_VALUE, metered } from './meter.ts';

const [OPEN, CLOSE] = ['${{', '}}'];
const MOST_INNER_CLOSINGS = 20;

export function isTemplate(value: unknown): value is string {
  return typeof value === 'string' && value.includes(OPEN);
}

export function piecesOf(text: string): (string | Expression)[] {
  const pieces: (string | Expression)[] = [];
  let done = 0;
  for (let start; (start = text.indexOf(OPEN, done)) >= 0;) {
    const expression = expressionFrom(text, start + OPEN.length);
    pieces.push(text.slice(done, start), expression);
    done = start + OPEN.length + expression.text.length + CLOSE.length;
  }
  return [...pieces, text.slice(done)];
}

/** The one expression that is all of the text, if it is. Its value then keeps its type. */
export function soleIn(pieces: (string | Expression)[]): Expression | undefined {
  const [only, another] = pieces.filter((piece) => typeof piece !== 'string' || piece.trim());
  return another === undefined && typeof only === 'object' ? only : undefined;
}

/** A condition may be written with or without the braces. */
export function conditionOf(text: string): Expression {
  if (!text.trimStart().startsWith(OPEN)) return compile(text);
  const expression = soleIn(piecesOf(text));
  if (!expression) throw invalid('A condition must be one expression.');
  return expression;
}

export function holds(condition: string, scope: Scope): boolean {
  const value = evaluate(conditionOf(condition), scope);
  if (typeof value === 'boolean') return value;
  throw invalid(`The condition "${condition.slice(0, 100)}" gave neither true nor false.`);
}

export function render(fields: Fields, scope: Scope): Fields {
  const text = metered(() => JSON.stringify(rendered(fields, scope)));
  if (text.length > LARGEST_VALUE) throw invalid('The expressions give more than 2 MB.');
  const copy = JSON.parse(text) as Fields;
  if (!isShallow(copy)) throw invalid('The expressions give a value that is nested too deeply.');
  return copy;
}

function rendered(value: unknown, scope: Scope): unknown {
  if (Array.isArray(value)) return value.map((each) => rendered(each, scope));
  if (isFields(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, rendered(each, scope)]),
    );
  if (!isTemplate(value)) return value;
  const pieces = piecesOf(value);
  const sole = soleIn(pieces);
  if (sole) return evaluate(sole, scope);
  return pieces
    .map((piece) => (typeof piece === 'string' ? piece : textOf(evaluate(piece, scope))))
    .join('');
}

/** A map or a string inside can hold `}}` too, so it ends at the first that leaves it whole. */
function expressionFrom(text: string, start: number): Expression {
  let fault: unknown;
  for (let [end, tries] = [start - 1, 0]; tries < MOST_INNER_CLOSINGS; tries++) {
    if ((end = text.indexOf(CLOSE, end + 1)) < 0) break;
    try {
      return compile(text.slice(start, end));
    } catch (error) {
      fault ??= error;
    }
  }
  throw fault instanceof Error ? fault : invalid(`An expression lacks its closing ${CLOSE}.`);
}
