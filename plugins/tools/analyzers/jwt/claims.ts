// The registered claims of RFC 7519, section 4.1, and secrets among the others.
import { type Fields, isFields } from '../../../../kernel/json.ts';
import { DAY, MINUTE, SECOND } from '../../../../platform/clock.ts';
import { mask } from '../../mask.ts';
import type { Finding, InputOf } from '../../tool.ts';
import { finding } from './rules.ts';

const YEAR_5000 = Date.UTC(5000, 0) / SECOND;
const CLOCK_SKEW = 5 * MINUTE;
const SECRET_NAME =
  /(?:pass(?:word|wd|phrase)(?:hash)?|secret|(?:api|private|secret|access)key|(?:access|refresh|auth|session)token|cardnumber|creditcard)$|^(?:pass|pwd|pin|ssn|cvv)$/;
// Masked, though a token may fairly hold them.
const PRIVATE_NAME = /(?:token|cookie|authorization|credentials?|key|session(?:id)?)$/;
const HOLDS_SECRET = /eyJ[\w-]{5,200}\.[\w-]|PRIVATE KEY-----|[?&](?:\w{0,20}token|sig|key)=/;
const PUBLIC_KEY_PARTS = new Set('kty kid use alg crv x y n e key_ops'.split(' '));

export function* claimProblems(
  claims: Fields,
  expected: InputOf<'jwt_analyzer'>,
  now: number,
): Generator<Finding> {
  yield* timeProblems(claims, now);
  for (const [name, wanted] of Object.entries({ iss: expected.issuer, aud: expected.audience })) {
    const given = claims[name];
    const evidence = given === undefined ? `It has no ${name}.` : `It is ${JSON.stringify(given)}.`;
    if (wanted !== undefined && ![given].flat().includes(wanted))
      yield finding('unexpected-claim', `claims.${name}`, `${evidence} Expected ${wanted}.`);
    else if (given === undefined) yield finding('missing-claim', `claims.${name}`, evidence);
  }
  yield* secretsIn(claims, 'claims');
}

export function timeIn(claim: unknown): string | undefined {
  const isTime = typeof claim === 'number' && claim >= 0 && claim < YEAR_5000;
  return isTime ? new Date(claim * SECOND).toISOString() : undefined;
}

function* timeProblems(claims: Fields, now: number): Generator<Finding> {
  const times = new Map<string, number>();
  for (const name of ['iat', 'nbf', 'exp'].filter((each) => each in claims)) {
    const [time, place] = [timeIn(claims[name]), `claims.${name}`];
    if (!time) {
      yield finding('malformed-time', place, `It is ${JSON.stringify(claims[name])}.`);
      continue;
    }
    const moment = Date.parse(time);
    times.set(name, moment);
    if (name === 'exp' && moment <= now) yield finding('expired', place, `It expired at ${time}.`);
    if (name !== 'exp' && moment > now + CLOCK_SKEW)
      yield finding('not-yet-valid', place, `It is ${time}.`);
  }
  if (!('exp' in claims)) yield finding('no-expiry', 'claims.exp', 'It has no exp.');
  const days = ((times.get('exp') ?? 0) - (times.get('iat') ?? times.get('nbf') ?? now)) / DAY;
  if (days > 1)
    yield finding(
      'long-lifetime',
      'claims.exp',
      `It lasts ${days.toFixed(1)} days.`,
      days > 90 ? 'medium' : undefined,
    );
}

function* secretsIn(holder: unknown, place: string): Generator<Finding> {
  if (typeof holder !== 'object' || holder === null) return;
  for (const [name, value] of Object.entries(holder as Fields)) {
    if (SECRET_NAME.test(lettersOf(name)) && value && typeof value !== 'boolean')
      yield finding('secret-in-claims', `${place}.${name}`, `${name} has a value.`);
    else yield* secretsIn(value, `${place}.${name}`);
  }
}

export function withoutSecrets(members: Fields): Fields {
  const entries = Object.entries(members).map(([name, value]) => {
    const isSecret =
      [SECRET_NAME, PRIVATE_NAME].some((pattern) => pattern.test(lettersOf(name))) ||
      ('kty' in members && !PUBLIC_KEY_PARTS.has(name));
    return [name, isSecret && typeof value !== 'boolean' ? mask('') : masked(value)] as const;
  });
  return Object.fromEntries(entries);
}

function masked(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(masked);
  if (isFields(value)) return withoutSecrets(value);
  return typeof value === 'string' && HOLDS_SECRET.test(value) ? mask(value) : value;
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}
