import { storable } from '../kernel/text.ts';
import { hiderOf } from './outside-secrets.ts';
import type { Connection } from './outside.ts';

const MAX_BODY = 20_000;
const MAX_LENGTH = 300;

/** What a service said about an error, fit to show: short, and without URLs or echoed secrets. */
export function explanationIn(
  body: Buffer,
  { url, credentials }: Pick<Connection, 'url' | 'credentials'>,
  auth: Record<string, string> = {},
): string {
  const { pathname, search } = new URL(url);
  const secrets = [...Object.values(credentials), ...Object.values(auth), pathname, search];
  const hide = hiderOf(secrets.flatMap((value = '') => [value, ...value.split(/[\s;:=/?&]+/)]));
  const said = hide(wordsOf(body.toString('utf8', 0, MAX_BODY).trim()));
  const line = said.replace(/https?:\/\/\S+/gi, '[URL]').replace(/[\s\p{Cc}]+/gu, ' ');
  return storable(line.slice(0, MAX_LENGTH)).replace(/\.$/, '');
}

function wordsOf(body: string): string {
  // Slack answers with a bare code.
  if (/^[a-z_]{1,60}$/.test(body)) return body;
  try {
    const { message, error, text, errorMessages, errors } = JSON.parse(body) as Record<
      string,
      unknown
    >;
    return [message, error, text, errorMessages, errors].flatMap(phrasesOf).join('; ');
  } catch {
    return '';
  }
}

function phrasesOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(phrasesOf);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    phrasesOf(inner).map((phrase) => `${name}: ${phrase}`),
  );
}
