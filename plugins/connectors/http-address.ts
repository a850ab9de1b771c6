// Keeps a call, and with it the credentials, under api_url, whatever its path holds.
import { lasting, urlOf } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';

/** What every recipient should support (RFC 9110, 4.1). */
const MAX_PATH = 8000;
/** Some servers drop spaces, or all that follows a semicolon or a NUL, before they resolve dots. */
const DOT_SEGMENT = /^\s*\.\.?\s*(?:[;?#\0]|$)/;

export type Path = string | (string | number)[];
export type Fields = Record<string, string | number | boolean>;

/** `field` is what errors call the path. They never repeat it. */
export function addressOf(connection: Connection, path: Path, field: string): URL {
  const written = typeof path === 'string' ? fromText(path, field) : fromSegments(path, field);
  if (written.length > MAX_PATH) throw lasting(`${field} is longer than ${MAX_PATH} characters.`);
  const segments = fullyDecoded(written).split(/[/\\]/);
  if (segments.some((segment) => DOT_SEGMENT.test(segment))) {
    throw lasting(`${field} must stay under api_url, so it cannot hold a "." or ".." segment.`);
  }
  return urlOf(connection, written);
}

export function withQuery(base: URL, query: Fields): URL {
  if (Object.keys(query).some((name) => base.searchParams.has(name))) {
    throw lasting('query cannot replace a parameter of api_url.');
  }
  const url = new URL(base);
  // The URL's own query may be signed, so it is not encoded anew. Not every server reads + as a space.
  const added = formEncoded(query).replaceAll('+', '%20');
  url.search = [base.search.slice(1), added].filter(Boolean).join('&');
  return url;
}

export function formEncoded(fields: Fields): string {
  const form = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  return form.toString();
}

function fromText(path: string, field: string): string {
  if (/\/\/|[\\?#\p{Cc}]/u.test(path)) {
    throw lasting(
      `${field} must be a path under api_url, with no "//", "\\", "?", "#" or control character.`,
    );
  }
  return path === '' || path.startsWith('/') ? path : `/${path}`;
}

function fromSegments(segments: (string | number)[], field: string): string {
  if (segments.includes('')) throw lasting(`${field} has an empty segment.`);
  return segments.map((each) => `/${encodeURIComponent(String(each).toWellFormed())}`).join('');
}

/** Each proxy on the way may decode the path once more. */
function fullyDecoded(path: string): string {
  let [before, after] = ['', path];
  while (after !== before) {
    before = after;
    after = before.replace(/%([0-7][\da-f])/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
  return after;
}
