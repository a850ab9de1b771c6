import { hostname } from 'node:os';
import type { Client } from '../../client/index.ts';
import { explain, isRefusal } from '../api/explain.ts';
import { checkedKey, clientOf, type Server, serverAt, teamNamed } from '../api/server.ts';
import type { ApiOptions } from '../api/session.ts';
import { loginFile, readLogin, type StoredLogin, writeLogin } from '../api/stored-login.ts';
import { misuse } from '../exit.ts';
import { ask, askSecret, canAsk, readText } from '../terminal/input.ts';
import { note, print, printJson, warn } from '../terminal/output.ts';
import { oneLine } from '../terminal/text.ts';
import { secretsFromStdin, whileSignedIn } from './sign-in.ts';

export interface Options extends ApiOptions {
  email?: string;
  passwordStdin?: boolean;
  key?: boolean;
  admin?: boolean;
  days: number;
}

const DEFAULT_URL = 'http://localhost:8080';

export async function run(url: string | undefined, options: Options): Promise<void> {
  const former = readLogin();
  const written = url || options.server || former?.url || DEFAULT_URL;
  const server = await serverAt(written, options.caFile, former);
  const { team, made } = await (options.key ? withKey : withPassword)(server, options, former);

  const facts = { url: server.url, team, ...made, file: loginFile() };
  const until = made?.expires_at ? `, until ${made.expires_at.slice(0, 10)}` : '';
  const text = `Logged in to ${server.url}${team ? `, in the team "${team}"` : ''}${until}.`;
  if (options.json) printJson(facts);
  else print([oneLine(text), oneLine(`The key is in ${facts.file}.`)]);
  if (process.env.MERLON_API_KEY)
    warn('MERLON_API_KEY is set, and is used in place of this login.');
}

async function withKey(server: Server, options: Options, former: StoredLogin | undefined) {
  const written = canAsk() ? await askSecret('API key: ') : await readText('-');
  const key = checkedKey(written, 'Standard input');
  const team = await teamOfKey(clientOf(server, key), options.team);
  writeLogin({ ...server, key });
  if (former?.key !== key) warnOfKeyLeft(former);
  return { team, made: undefined };
}

async function teamOfKey(client: Client, wanted: string | undefined) {
  try {
    const { body: teams } = await client.listTeams();
    return (wanted ? teamNamed(teams, wanted) : teams[0])?.name;
  } catch (error) {
    // The key is good, but its scopes leave out the list of teams.
    if (isRefusal(error, 403)) return undefined;
    throw explain(error, 'Give another key.');
  }
}

async function withPassword(server: Server, options: Options, former: StoredLogin | undefined) {
  if (!canAsk() && !(options.email && options.passwordStdin))
    throw misuse('Without a terminal, give --email and --password-stdin, or --key.');
  // A wrong address should show before a password is typed.
  await clientOf(server).getHealth();
  if (canAsk()) note(`Logging in to ${server.url}`);
  const email = options.email ?? (await ask('Email: ')).trim();
  const secrets = canAsk() ? { password: await askSecret('Password: ') } : await secretsFromStdin();

  return whileSignedIn(server, email, secrets, async (token) => {
    const client = clientOf(server, token);
    const { body: teams } = await client.listTeams();
    const teamId = options.team ? teamNamed(teams, options.team).id : undefined;
    const { key, prefix, expires_at, team_id } = await newKey(
      clientOf(server, token, teamId),
      options,
    );
    const made = { email, prefix, expires_at };
    writeLogin({ ...server, key, made });
    await retire(former, server, client);
    return { team: teams.find(({ id }) => id === team_id)?.name, made };
  });
}

/** Few commands need an admin's rights, so by default a stolen file does not give them. */
async function newKey(client: Client, { days, admin }: Options) {
  const body = {
    name: `merlon command on ${hostname()}`,
    scopes: [admin ? 'admin' : 'write'],
    expires_in_days: days,
  };
  return (await client.createApiKey({ body })).body;
}

async function retire(former: StoredLogin | undefined, server: Server, client: Client) {
  if (!former?.made || former.url !== server.url) warnOfKeyLeft(former);
  else {
    const path = { key_prefix: former.made.prefix };
    await client.revokeApiKey({ path }).catch(() => warnOfKeyLeft(former));
  }
}

function warnOfKeyLeft(former: StoredLogin | undefined): void {
  if (former?.made)
    note(`The earlier key, ${former.made.prefix} at ${former.url}, was not revoked.`);
}
