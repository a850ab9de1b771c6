import type { Validator } from '../generated/validators.ts';
import { invalidFields } from '../platform/errors.ts';
import { toFault } from '../platform/schema-faults.ts';

interface Parts {
  params: Record<string, unknown>;
  query: Record<string, unknown>;
  body?: unknown;
}

const PARTS = ['path', 'query', 'body'] as const;
const MOST_FAULTS = 50;

// Python's HTTP libraries write `True`, and shell scripts `1`.
const FLAG_WORDS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** The generated validators also convert parameters, fill in defaults and drop unknown fields. */
export function validateInput(
  validate: Partial<Record<(typeof PARTS)[number], Validator>>,
  flags: readonly string[],
  request: Parts,
) {
  const input = {
    path: request.params,
    query: validate.query && withFlags(request.query, flags),
    body: request.body,
  };
  const faults = PARTS.flatMap((part) =>
    validate[part]?.(input[part]) === false
      ? (validate[part].errors ?? []).slice(0, MOST_FAULTS).map((error) => toFault([part], error))
      : [],
  );
  if (faults.length > 0) throw invalidFields(faults);
  return input;
}

function withFlags(query: Record<string, unknown>, flags: readonly string[]) {
  for (const name of flags) {
    const word = query[name];
    if (typeof word === 'string') query[name] = FLAG_WORDS.get(word.toLowerCase()) ?? word;
  }
  return query;
}
