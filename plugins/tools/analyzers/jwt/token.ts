// The compact forms of RFC 7515 and RFC 7516, section 7.1.
import { visit } from 'jsonc-parser';
import { type Fields, isFields } from '../../../../kernel/json.ts';
import { invalid } from '../../../../platform/errors.ts';

export interface Token {
  kind: 'jws' | 'jwe';
  header: Fields;
  algorithm: string;
  claims?: Fields;
  signed: Buffer;
  signature: Buffer;
  /** Such as `claims.sub`. */
  repeated: string[];
}

const MAX_DEPTH = 32;

export function readToken(written: string): Token {
  const text = written.replace(/^\s*(?:Authorization:\s*)?Bearer\s/i, '').replace(/[\s"']/g, '');
  const parts = text.split('.');
  if (parts.length !== 3 && parts.length !== 5)
    throw invalid(
      `A token has 3 parts separated by dots, or 5 if encrypted. This has ${parts.length}.`,
    );
  const odd = parts.findIndex((part) => !/^[\w-]*={0,2}$/.test(part));
  if (odd >= 0) throw invalid(`Part ${odd + 1} of the token is not base64url.`);
  const [first = '', second = '', third = ''] = parts;
  const repeated: string[] = [];
  const header = membersOf(first, 'header', repeated);
  if (!header) throw invalid("The token's header is not a JSON object.");
  if (typeof header.alg !== 'string') throw invalid("The token's header has no alg.");
  const kind = parts.length === 3 ? 'jws' : 'jwe';
  return {
    ...{ kind, header, repeated },
    algorithm: header.alg,
    claims: kind === 'jws' ? membersOf(second, 'claims', repeated) : undefined,
    signed: Buffer.from(`${first}.${second}`),
    signature: Buffer.from(third, 'base64url'),
  };
}

export function objectIn(json: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function membersOf(part: string, place: string, repeated: string[]): Fields | undefined {
  const json = Buffer.from(part, 'base64url').toString();
  const members = objectIn(json);
  if (!members) return undefined;
  const names = new Set<string>();
  let depth = 0;
  const enter = () => {
    if (++depth > MAX_DEPTH) throw invalid(`The token nests its ${place} over ${MAX_DEPTH} deep.`);
  };
  const leave = () => {
    depth--;
  };
  visit(json, {
    ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
    onObjectProperty(name) {
      if (depth > 1) return;
      if (names.has(name)) repeated.push(`${place}.${name}`);
      names.add(name);
    },
  });
  return members;
}
