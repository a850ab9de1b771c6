// An authenticator, written from RFC 4226 and RFC 6238 so that it shares nothing with Merlon's.
import { createHmac } from 'node:crypto';
import { IDENTITY } from './api.ts';

export const FACTOR = `${IDENTITY}/users/me/second-factor`;

export function codeFor(base32, steps = 0, time = Date.now()) {
  const bits = [...base32].map((c) =>
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(c).toString(2).padStart(5, '0'),
  );
  const key = Buffer.from(
    bits
      .join('')
      .match(/.{8}/g)
      .map((byte) => parseInt(byte, 2)),
  );
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 30_000) + steps));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 0xf) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** The present step is used up, so the next code that works is `codeFor(secret, 1)`. */
export async function enrol(user) {
  const { secret } = await user.expect(201, 'POST', FACTOR, { json: {} });
  const json = { code: codeFor(secret) };
  const { recovery_codes } = await user.expect(200, 'POST', `${FACTOR}/confirm`, { json });
  return { secret, usedCode: json.code, recoveryCodes: recovery_codes };
}
