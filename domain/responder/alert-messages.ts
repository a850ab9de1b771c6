// Other systems word their messages as they like, and none is refused for that.
import { type Fields, isFields } from '../../kernel/json.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { severityNamed } from '../../kernel/severity.ts';
import { derivedId } from '../../platform/ids.ts';
import type { Occurrence } from './alerts.ts';

const MOST_INDICATORS = 200;

/** The fields are looked for in the message, and then in its `data`. */
export function alertIn(message: Fields, hookName: string, messageId: string): Occurrence {
  const fields = { ...(isFields(message.data) && message.data), ...message };
  const textIn = (...names: string[]) =>
    names
      .map((name) => fields[name])
      .find((value): value is string => typeof value === 'string' && value.trim() !== '');
  const title = textIn('title', 'summary', 'name', 'type') ?? `A message to ${hookName}`;
  const written = Array.isArray(fields.indicators)
    ? fields.indicators.slice(0, MOST_INDICATORS)
    : [];
  const indicators = written.flatMap((value) =>
    typeof value === 'string' ? (normalise(value)?.value ?? []) : [],
  );
  // With no key of its own, only a message that says the same is the same alert.
  const key =
    textIn('dedup_key') ?? derivedId(JSON.stringify({ ...message, timestamp: undefined }));
  return {
    ...{ title, description: textIn('description', 'text', 'message'), indicators, data: message },
    severity: severityNamed(textIn('severity')),
    dedup_key: `${hookName}:${key.length > 400 ? derivedId(key) : key}`,
    identity: messageId,
  };
}
