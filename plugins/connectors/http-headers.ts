// The headers of a call to any HTTP API. Names are in lower case, so that none can come twice.
import { lasting, optionalCredential, optionalSetting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';

/** RFC 9110, 5.6.2. */
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const RESERVED = new Set([
  'host',
  'content-length',
  'transfer-encoding',
  'te',
  'trailer',
  'connection',
  'proxy-connection',
  'keep-alive',
  'upgrade',
  'expect',
  // Replies are not decompressed.
  'accept-encoding',
]);

type Headers = Record<string, string>;

export function authOf(connection: Connection): Headers {
  const authorization = authorizationOf(connection);
  const auth: Headers = authorization ? { authorization } : {};
  const key = optionalCredential(connection, 'api_key');
  if (key === undefined) return auth;
  const name = (optionalSetting(connection, 'api_key_header') ?? 'X-API-Key').toLowerCase();
  if (!TOKEN.test(name) || RESERVED.has(name) || Object.hasOwn(auth, name)) {
    throw lasting('config.api_key_header must name a header with no other use, such as X-API-Key.');
  }
  return { ...auth, [name]: key };
}

/** Of two that differ only in case, the later counts. */
export function checkedHeaders(headers: Headers, auth: Headers): Headers {
  const entries = Object.entries(headers).map(([written, value]) => {
    if (!TOKEN.test(written)) {
      throw lasting('A header’s name is empty, or holds a line break or another forbidden mark.');
    }
    const name = written.toLowerCase();
    if (RESERVED.has(name)) throw lasting(`The header ${name} cannot be set.`);
    if (Object.hasOwn(auth, name)) {
      throw lasting(`The header ${name} cannot be set: it carries the credentials.`);
    }
    if (/[^\t -~]/.test(value)) {
      throw lasting(`The header ${name} holds a line break or a character outside ASCII.`);
    }
    return [name, value] as const;
  });
  return Object.fromEntries(entries);
}

function authorizationOf(connection: Connection): string | undefined {
  const [token, username, password] = ['token', 'username', 'password'].map((name) =>
    optionalCredential(connection, name),
  );
  if (!username && !password) return token && `Bearer ${token}`;
  if (token) throw lasting('credentials must hold a token or a username and password, not both.');
  if (!username || !password) {
    throw lasting(`credentials.${username ? 'password' : 'username'} is missing.`);
  }
  // RFC 7617, 2.
  if (username.includes(':')) throw lasting('credentials.username cannot hold a colon.');
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}
