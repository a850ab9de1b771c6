import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { codeOf, messageOf } from './errors.ts';
import type { Settings } from './settings.ts';

export type Log = Logger;

const HIDDEN = '[redacted]';
const SECRET_FIELD = /pass(word|phrase)|secret|token|authorization|cookie|credential|api.?key/i;
const SECRET_TEXT: [RegExp, string][] = [
  [/\beyJ[\w-]+\.[\w-]+\.[\w-]*/g, HIDDEN],
  [/\b(mrl_[\da-f]{12})_[\w-]+/g, `$1_${HIDDEN}`],
  [/(:\/\/[^\s:/@]*:)[^\s/]+@/g, `$1${HIDDEN}@`],
  [/\b(Bearer|Basic) [\w.~+/=-]+/g, `$1 ${HIDDEN}`],
  [/((?:password|secret|token|key|sig)=)[^\s&]+/gi, `$1${HIDDEN}`],
];
const MAX_DEPTH = 5;

/**
 * JSON lines on standard error. Callers log chosen fields, never a request or a record as a whole;
 * redaction is the net beneath that. Nothing is buffered: a crash would lose it, and pino's flush at
 * exit never returns if the reader has gone.
 */
export function createLog(
  level: Settings['LOG_LEVEL'],
  stream: DestinationStream = standardError(),
): Log {
  return pino(
    {
      level: level === 'warning' ? 'warn' : level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: {
        level: (label) => ({ level: label }),
        log: (fields) => redactFields(fields, 0),
      },
    },
    stream,
  );
}

/** While its disk is full, lines wait up to a limit, and later ones are dropped. */
function standardError(): DestinationStream {
  return destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => undefined);
}

export function redactText(text: string): string {
  return SECRET_TEXT.reduce((result, [pattern, mask]) => result.replace(pattern, mask), text);
}

function redactFields(fields: object, depth: number): Record<string, unknown> {
  const redacted: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    redacted[name] = SECRET_FIELD.test(name) ? HIDDEN : redact(value, depth + 1);
  }
  return redacted;
}

function redact(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return redactText(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) return HIDDEN;
  if (Array.isArray(value)) return value.map((item) => redact(item, depth + 1));
  if (!(value instanceof Error)) return redactFields(value, depth);
  // Drivers hang rows and connection settings on their errors, so only these fields are kept.
  const { name, stack, cause } = value;
  const code = codeOf(value) || undefined;
  return redactFields({ name, code, message: messageOf(value), stack, cause }, depth);
}
