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
// Whatever those match holds one of these, and most texts hold none.
const MAY_HOLD_SECRET = /eyJ|mrl_|[@ =]/;
const MAX_DEPTH = 5;
// Up to this, a pipe does not mingle the writes of two processes (PIPE_BUF).
const LARGEST_WRITE = 4096;

/**
 * JSON lines on standard error. Callers log chosen fields, never a request or a record as a whole;
 * redaction is the net beneath that. pino's own buffer is not used: a crash would lose it, and its flush
 * at exit never returns if the reader has gone.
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

/**
 * The lines of one turn of the event loop go out in one write. While its disk is full, they wait up
 * to a limit, and later ones are dropped.
 */
function standardError(): DestinationStream {
  const output = destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on(
    'error',
    () => undefined,
  );
  let waiting = '';
  const flush = () => {
    if (waiting !== '') output.write(waiting);
    waiting = '';
  };
  process.on('exit', flush);
  return {
    write(line) {
      if (waiting.length + line.length > LARGEST_WRITE) flush();
      if (waiting === '') setImmediate(flush);
      waiting += line;
    },
  };
}

export function redactText(text: string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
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
