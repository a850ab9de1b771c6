import { createSecretKey, type KeyObject } from 'node:crypto';
import jwt from 'jsonwebtoken';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../platform/clock.ts';
import { unauthenticated } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';

export interface Claims {
  sub: string;
  exp: number;
  jti?: string;
}

const AUDIENCE = 'merlon:auth';
const LIFETIME_SECONDS = 30 * 60;

/** Signs and checks bearer tokens. Whether a login has been ended is not its concern. */
export class Tokens {
  readonly #key: KeyObject;
  /** A signature that was right once stays right, so it is checked once. */
  readonly #verified = new LRUCache<string, Claims>({ max: 10_000 });

  constructor(secret: Buffer) {
    this.#key = createSecretKey(secret);
  }

  /** For a new login, or for one that goes on, which the token does not outlast. */
  issue(
    userId: string,
    login?: { id: string; expiresAt: string },
  ): { token: string; claims: Required<Claims> } {
    const iat = Math.floor(Date.now() / SECOND);
    const end = login ? Math.floor(Date.parse(login.expiresAt) / SECOND) : Infinity;
    const exp = Math.min(iat + LIFETIME_SECONDS, end);
    const claims = { sub: userId, aud: AUDIENCE, iat, exp, jti: login?.id ?? newId() };
    return { token: jwt.sign(claims, this.#key, { algorithm: 'HS256' }), claims };
  }

  verify(token: string): Claims {
    const claims = this.#verified.get(token) ?? this.#verifySignature(token);
    if (claims.exp * SECOND <= Date.now())
      throw unauthenticated('The token has expired. Log in again.');
    return claims;
  }

  #verifySignature(token: string): Claims {
    const { sub, exp, jti } = this.#payloadOf(token);
    if (typeof sub !== 'string' || typeof exp !== 'number') {
      throw unauthenticated('The token is not valid. Log in again.');
    }
    const claims = { sub, exp, jti: typeof jti === 'string' ? jti : undefined };
    this.#verified.set(token, claims);
    return claims;
  }

  #payloadOf(token: string): Record<string, unknown> {
    try {
      const options = { audience: AUDIENCE, ignoreExpiration: true };
      return jwt.verify(token, this.#key, { ...options, algorithms: ['HS256'] }) as jwt.JwtPayload;
    } catch {
      return {};
    }
  }
}
