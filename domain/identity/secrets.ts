import { hash, randomBytes } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in a secret's place. A random secret cannot be guessed, so a fast hash will do. */
export function hashOf(secret: string): string {
  return hash('sha256', secret);
}
