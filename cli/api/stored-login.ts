import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { codeOf } from '../../platform/errors.ts';

export interface StoredLogin {
  url: string;
  key: string;
  /** The authority to trust at that address, in PEM. */
  ca?: string;
  /** Of a key that `login` made, and so may revoke. */
  made?: { email: string; prefix: string; expires_at: string | null };
}

/** The XDG specification has a relative path ignored. */
export function loginFile(): string {
  const { XDG_CONFIG_HOME: folder = '' } = process.env;
  return join(isAbsolute(folder) ? folder : join(homedir(), '.config'), 'merlon', 'login.json');
}

/** A damaged file is no login, so that logging in again mends it. */
export function readLogin(): StoredLogin | undefined {
  try {
    const login = JSON.parse(readFileSync(loginFile(), 'utf8')) as Partial<StoredLogin> | null;
    const isWhole = typeof login?.url === 'string' && typeof login.key === 'string';
    return isWhole ? (login as StoredLogin) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || /^(ENOENT|ENOTDIR)$/.test(codeOf(error))) return undefined;
    throw error;
  }
}

/** By way of a new file, since one that exists would keep its mode. */
export function writeLogin(login: StoredLogin): void {
  const [file, draft] = [loginFile(), `${loginFile()}.${process.pid}`];
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
  renameSync(draft, file);
}

export function forgetLogin(): void {
  rmSync(loginFile(), { force: true });
}
