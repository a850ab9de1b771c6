import type { IncomingMessage } from 'node:http';
import type { Caller, Logins } from '../domain/identity/logins.ts';
import type { Operation } from '../generated/operations.ts';
import { unauthenticated } from '../platform/errors.ts';

export function authenticate(
  logins: Logins,
  operation: Operation,
  request: IncomingMessage,
): Promise<Caller> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!token) throw unauthenticated('Log in, and send the token as "Authorization: Bearer TOKEN".');
  return logins.authenticate(token, operation);
}
