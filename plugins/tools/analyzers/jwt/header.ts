// After RFC 8725, sections 2 and 3.
import { isFields } from '../../../../kernel/json.ts';
import type { Finding } from '../../tool.ts';
import { finding } from './rules.ts';
import type { Token } from './token.ts';

// Ids in base64, URLs and ARNs are ordinary.
const INJECTION = /\.\.[/\\]|%2e%2e|^\/(?:dev|etc|proc)\/|['"`;<>\0\n]|\$[({]|\|\s|\|\|/i;
const MOST_ITERATIONS = 1_000_000;

export function* headerProblems({ header, algorithm, repeated }: Token): Generator<Finding> {
  const { kid, jwk, crit, p2c } = header;
  for (const place of repeated) yield finding('repeated-member', place, 'The last value is shown.');
  for (const name of ['jku', 'x5u', 'jwk', 'x5c'].filter((each) => each in header)) {
    const evidence = `${name} ${name.endsWith('u') ? 'points to' : 'holds'} a key that the token's writer chose.`;
    // A proof of possession (RFC 9449) is meant to carry its key, and a chain can be checked.
    const isUsual = name === 'x5c' || (name === 'jwk' && header.typ === 'dpop+jwt');
    yield finding('key-in-header', `header.${name}`, evidence, isUsual ? 'info' : undefined);
  }
  if (isFields(jwk) && ('d' in jwk || 'k' in jwk))
    yield finding('private-key-in-header', 'header.jwk', 'The JWK has its secret part.');
  if (typeof kid === 'string' && INJECTION.test(kid))
    yield finding('kid-injection', 'header.kid', `It is ${JSON.stringify(kid)}.`);
  if (crit !== undefined) yield finding('critical-extension', 'header.crit', JSON.stringify(crit));
  if (algorithm === 'RSA1_5') yield finding('weak-encryption', 'header.alg', 'It is RSA1_5.');
  if (typeof p2c === 'number' && p2c > MOST_ITERATIONS)
    yield finding('costly-decryption', 'header.p2c', `It asks for ${p2c} iterations.`);
}
