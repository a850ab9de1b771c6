import { hiderOf } from '../outside-secrets.ts';
import type { Connection } from '../outside.ts';
import { mapStrings } from './json-values.ts';

const IDENTITIES = ['username', 'email'];

/** A copy of a JSON value, with `[hidden]` for each of the connection's secrets. */
export function masked<T>(
  value: T,
  { url, credentials }: Pick<Connection, 'url' | 'credentials'>,
  isUrlSecret: boolean,
): T {
  const secrets = [...secretsOfCredentials(credentials), ...secretsOfUrl(url, isUrlSecret)];
  return mapStrings(value, hiderOf(secrets));
}

function secretsOfCredentials(credentials: Connection['credentials']): string[] {
  // Credentials are trimmed before they are sent.
  const secrets = Object.entries(credentials)
    .filter(([name]) => !IDENTITIES.includes(name))
    .flatMap(([, secret]) => secret?.trim() ?? []);
  const basics = IDENTITIES.flatMap((name) => credentials[name]?.trim() ?? []).flatMap((user) =>
    secrets.map((secret) => Buffer.from(`${user}:${secret}`).toString('base64')),
  );
  return [...secrets, ...basics, ...basics.map((basic) => basic.replace(/=+$/, ''))];
}

function secretsOfUrl(address: string, isPathSecret: boolean): string[] {
  const url = URL.parse(address);
  if (!url) return [];
  // A parameter with no equals sign may be a key all by itself.
  const values = url.search
    .slice(1)
    .split('&')
    .map((parameter) => parameter.slice(parameter.indexOf('=') + 1));
  const written = isPathSecret ? [...values, url.pathname.replace(/\/$/, '')] : values;
  return [...written, ...written.map(decoded), ...url.searchParams.values()];
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
