import type { IncomingMessage } from 'node:http';
import { KEY_MARK } from '../domain/identity/api-keys.ts';
import type { Authenticator, Caller } from '../domain/identity/caller.ts';
import type { Operation } from '../generated/operations.ts';
import { unauthenticated } from '../platform/errors.ts';

export function hasCredential({ headers }: IncomingMessage): boolean {
  return headers.authorization !== undefined || headers['x-api-key'] !== undefined;
}

/** Bearer, then X-API-Key, then Basic, which a proxy in front may be using for itself. */
export function authenticate(
  access: Authenticator,
  operation: Operation,
  { headers }: IncomingMessage,
): Promise<Caller> {
  const [, scheme, value = ''] = /^(Bearer|Basic) +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  if (scheme?.toLowerCase() === 'bearer') {
    return value.startsWith(KEY_MARK) ? access.ofKey(value) : access.ofToken(value, operation);
  }
  const key =
    headers['x-api-key'] ||
    Buffer.from(value, 'base64')
      .toString()
      .replace(/^[^:]*:?/, '');
  if (key) return access.ofKey(String(key));
  throw unauthenticated(
    'Log in and send the token as "Authorization: Bearer TOKEN", or send an API key as X-API-Key.',
  );
}
