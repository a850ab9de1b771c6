import { messageOf } from '../../platform/errors.ts';
import { isRefusal } from '../api/explain.ts';
import { clientOf } from '../api/server.ts';
import { forgetLogin, readLogin, type StoredLogin } from '../api/stored-login.ts';
import { Stop } from '../exit.ts';
import { askSecret, canAsk } from '../terminal/input.ts';
import { print, printJson } from '../terminal/output.ts';
import { oneLine } from '../terminal/text.ts';
import { type Secrets, secretsFromStdin, whileSignedIn } from './sign-in.ts';

export interface Options {
  passwordStdin?: boolean;
  local?: boolean;
  json?: boolean;
}

export async function run(options: Options): Promise<void> {
  const login = readLogin();
  const revoked = login !== undefined && !options.local && (await revoke(login, options));
  forgetLogin();
  if (options.json) printJson({ url: login?.url ?? null, revoked });
  else print([oneLine(login ? outcomeOf(login, revoked) : 'You were not logged in.')]);
}

/** No key may manage keys, not even itself, so this takes the password. */
async function revoke(login: StoredLogin, options: Options): Promise<boolean> {
  const { made } = login;
  const secrets = made && (await secretsOf(made.email, options));
  if (!made || !secrets?.password) return false;
  await whileSignedIn(login, made.email, secrets, async (token) => {
    const revocation = clientOf(login, token).revokeApiKey({ path: { key_prefix: made.prefix } });
    // A key goes with its team.
    await revocation.catch((error: unknown) => {
      if (!isRefusal(error, 404)) throw error;
    });
  }).catch((error: unknown) => {
    throw new Stop(`${messageOf(error)} You are still logged in; --local only forgets the key.`);
  });
  return true;
}

async function secretsOf(email: string, { passwordStdin }: Options): Promise<Secrets | undefined> {
  if (!canAsk()) return passwordStdin ? secretsFromStdin() : undefined;
  return { password: await askSecret(`Password of ${email}, to revoke the key (Enter to skip): `) };
}

function outcomeOf({ url, made }: StoredLogin, isRevoked: boolean): string {
  if (isRevoked) return `Logged out of ${url}, and revoked the key.`;
  const end = made?.expires_at ? `${made.expires_at.slice(0, 10)}, or until ` : '';
  const key = made ? `The key ${made.prefix}` : 'The key';
  return `Logged out of ${url}. ${key} is forgotten here, but works until ${end}it is revoked.`;
}
