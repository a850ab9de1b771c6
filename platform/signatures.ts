// Signatures of webhooks, as standardwebhooks.com describes them.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

export const SECRET_FORM = 'must be whsec_ followed by 24 to 64 bytes in base64';

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** Nothing if the secret has the wrong form. */
export function signingKeyOf(secret: string): Buffer | undefined {
  const encoded = secret.replace(/^whsec_/, '');
  const key = Buffer.from(encoded, 'base64');
  return /^[a-z\d+/]+={0,2}$/i.test(encoded) && key.length >= 24 && key.length <= 64
    ? key
    : undefined;
}

export function signatureOf(key: Buffer, id: string, time: string, body: string | Buffer): string {
  return `v1,${createHmac('sha256', key).update(`${id}.${time}.`).update(body).digest('base64')}`;
}

/** While a sender changes its secret, the header holds several signatures. */
export function holdsSignature(header: string, signature: string): boolean {
  const wanted = Buffer.from(signature);
  return header
    .split(' ')
    .map((each) => Buffer.from(each))
    .some((given) => given.length === wanted.length && timingSafeEqual(given, wanted));
}
