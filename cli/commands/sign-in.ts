// A login with a password, which lasts only while a key is made or revoked.
import type { Client } from '../../client/index.ts';
import { challengeIn, explain } from '../api/explain.ts';
import { clientOf, type Server } from '../api/server.ts';
import { misuse } from '../exit.ts';
import { askSecret, canAsk, readLines } from '../terminal/input.ts';

export interface Secrets {
  password: string;
  code?: string;
}

/** The password is the first line, and a second factor's code the next. */
export async function secretsFromStdin(): Promise<Secrets> {
  const [password, code] = await readLines('-');
  if (!password) throw misuse('Standard input holds no password.');
  return { password, code: code?.trim() };
}

export async function whileSignedIn<T>(
  server: Server,
  email: string,
  secrets: Secrets,
  work: (token: string) => Promise<T>,
): Promise<T> {
  let token: string | undefined;
  try {
    token = await signIn(clientOf(server), email, secrets);
    return await work(token);
  } catch (error) {
    throw explain(error, 'Try again.');
  } finally {
    // If this fails, the token is still in nobody's hands.
    if (token) await Promise.allSettled([clientOf(server, token).logout()]);
  }
}

async function signIn(client: Client, username: string, { password, code }: Secrets) {
  try {
    return (await client.login({ body: { username, password } })).body.access_token;
  } catch (error) {
    const challenge = challengeIn(error);
    if (!challenge) throw error;
    const body = { challenge, code: code || (await askForCode()) };
    return (await client.finishLogin({ body })).body.access_token;
  }
}

async function askForCode(): Promise<string> {
  if (canAsk())
    return (await askSecret('Code from your authenticator, or a recovery code: ')).trim();
  throw misuse('This account has a second factor. Give its code on the line after the password.');
}
