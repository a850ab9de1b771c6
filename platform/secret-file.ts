// The generated master secret. During a rotation, the earlier ones follow it on lines of their own.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeOnce, writeWhole } from './data-folder.ts';
import { messageOf, StartError } from './errors.ts';

export const SECRET_FILE = 'secret.key';

export function newMasterSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function ensureSecretFile(folder: string): void {
  const file = join(folder, SECRET_FILE);
  if (!existsSync(file)) writeOnce(file, `${newMasterSecret()}\n`, 0o600);
}

/** Gives a way to take back a secret that is generated from now on, should the database refuse it. */
export function undoOfNewSecret(folder: string): () => void {
  const file = join(folder, SECRET_FILE);
  return existsSync(file) ? () => undefined : () => rmSync(file, { force: true });
}

export function writeSecretFile(folder: string, secrets: string[]): void {
  writeWhole(join(folder, SECRET_FILE), `${secrets.join('\n')}\n`, 0o600);
}

/** Empty if there is no such file. */
export function readSecretFile(folder: string): string[] {
  const file = join(folder, SECRET_FILE);
  if (!existsSync(file)) return [];
  try {
    const secrets = readFileSync(file, 'utf8').trim().split(/\r?\n/);
    if (secrets.some((secret) => secret.length < 32)) throw new Error('it is too short');
    return secrets;
  } catch (error) {
    throw new StartError(`${file} cannot be used (${messageOf(error)}). Restore it from a backup.`);
  }
}
