// Finds the server and the key: in the flags, the environment, or the stored login.
import type { Client } from '../../client/index.ts';
import { misuse } from '../exit.ts';
import { explain } from './explain.ts';
import { checkedKey, clientOf, serverAt, teamNamed } from './server.ts';
import { readLogin } from './stored-login.ts';

/** What every command that calls the API takes. */
export interface ApiOptions {
  server?: string;
  caFile?: string;
  team?: string;
  json?: boolean;
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export async function withClient(
  options: ApiOptions,
  work: (client: Client) => Promise<void>,
): Promise<void> {
  const { server, key, renewal } = await credentialsFor(options);
  try {
    const teamId = await teamIdOf(clientOf(server, key), options.team);
    await work(clientOf(server, key, teamId));
  } catch (error) {
    throw explain(error, renewal);
  }
}

/** A key goes only to the address that was given with it. */
async function credentialsFor({ server: written, caFile }: ApiOptions) {
  const { MERLON_API_KEY } = process.env;
  if (MERLON_API_KEY) {
    if (!written) throw misuse("MERLON_API_KEY is set, so set MERLON_URL to its server's address.");
    const key = checkedKey(MERLON_API_KEY, 'MERLON_API_KEY');
    const server = await serverAt(written, caFile, undefined);
    return { server, key, renewal: 'Set MERLON_API_KEY to a new key.' };
  }
  const stored = readLogin();
  if (!stored)
    throw misuse(
      'You are not logged in. Run "merlon login", or set MERLON_URL and MERLON_API_KEY.',
    );
  const server = await serverAt(written || stored.url, caFile, stored);
  if (server.url !== stored.url) {
    throw misuse(
      `Your login is for ${stored.url}. Run "merlon login ${server.url}", or set MERLON_API_KEY.`,
    );
  }
  return { server, key: stored.key, renewal: 'Run "merlon login" again.' };
}

/** An id needs no look-up, which a narrow key could not make. */
async function teamIdOf(client: Client, team: string | undefined): Promise<string | undefined> {
  if (!team) return undefined;
  return UUID.test(team) ? team : teamNamed((await client.listTeams()).body, team).id;
}
