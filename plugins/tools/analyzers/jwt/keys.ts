import { createPublicKey, type KeyObject } from 'node:crypto';
import { isFields } from '../../../../kernel/json.ts';
import { invalid } from '../../../../platform/errors.ts';
import type { InputOf } from '../../tool.ts';
import { objectIn } from './token.ts';

const SPELLINGS = { utf8: /^/, base64: /^[\w+/-]*={0,2}$/, hex: /^(?:[\da-f]{2})*$/i };

export function readSecret({
  secret,
  secret_encoding: encoding = 'utf8',
}: InputOf<'jwt_analyzer'>) {
  if (secret === undefined) return undefined;
  if (!SPELLINGS[encoding].test(secret)) throw invalid(`The secret is not ${encoding}.`);
  return Buffer.from(secret, encoding);
}

/** Every key that can be read, since a set may hold kinds that Node does not know. */
export function readPublicKeys(text: string | undefined): KeyObject[] {
  if (text === undefined) return [];
  const json = objectIn(text);
  const jwks = json && (Array.isArray(json.keys) ? json.keys : [json]).filter(isFields);
  const sources = jwks?.map((key) => ({ key, format: 'jwk' as const }));
  const keys = (sources ?? [text.trim()]).flatMap((source) => {
    try {
      return [createPublicKey(source)];
    } catch {
      return [];
    }
  });
  if (keys.length === 0)
    throw invalid('public_key is not a PEM key or certificate, a JWK or a JWK set.');
  return keys;
}
