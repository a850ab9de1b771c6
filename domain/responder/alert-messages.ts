// Other systems word their messages as they like, and none is refused for that.
import { type Fields, isFields } from '../../kernel/json.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { type Severity, severityNamed } from '../../kernel/severity.ts';
import { derivedId } from '../../platform/ids.ts';
import type { Occurrence } from './alerts.ts';

const MOST_INDICATORS = 200;

/** Each field is looked for in the message, and then in its `data`. */
function valuesIn(message: Fields, ...names: string[]): unknown[] {
  const inner = isFields(message.data) ? message.data : {};
  return names.flatMap((name) => [message[name], inner[name]]);
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

export function severityIn(message: Fields): Severity | undefined {
  return valuesIn(message, 'severity').filter(isText).map(severityNamed).find(Boolean);
}

export function alertIn(message: Fields, hookName: string, messageId: string): Occurrence {
  const textIn = (...names: string[]) => valuesIn(message, ...names).find(isText);
  const title = textIn('title', 'summary', 'name', 'type') ?? `A message to ${hookName}`;
  const written: unknown[] = valuesIn(message, 'indicators').find(Array.isArray) ?? [];
  const indicators = written
    .slice(0, MOST_INDICATORS)
    .flatMap((value) => (typeof value === 'string' ? (normalise(value)?.value ?? []) : []));
  // With no key of its own, only a message that says the same is the same alert.
  const key =
    valuesIn(message, 'dedup_key')
      .map((value) => (typeof value === 'number' ? String(value) : value))
      .find(isText) ?? derivedId(JSON.stringify({ ...message, timestamp: undefined }));
  return {
    ...{ title, description: textIn('description', 'text', 'message'), indicators, data: message },
    severity: severityIn(message),
    dedup_key: `${hookName}:${key.length > 400 ? derivedId(key) : key}`,
    identity: messageId,
  };
}
