// Which server a command talks to, and whom it trusts there.
import { type Client, connect, type Schemas } from '../../client/index.ts';
import { misuse, Stop } from '../exit.ts';
import { readText } from '../terminal/input.ts';
import type { StoredLogin } from './stored-login.ts';
import { fetchTrusting } from './transport.ts';

export interface Server {
  url: string;
  ca?: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export async function serverAt(
  written: string,
  caFile: string | undefined,
  stored: StoredLogin | undefined,
): Promise<Server> {
  const url = addressOf(written);
  if (!caFile) return { url, ca: stored?.url === url ? stored.ca : undefined };
  // Certificates only: this is stored, and the file may hold a private key too.
  const found = (await readText(caFile)).match(/-+BEGIN CERTIFICATE-+[^-]+-+END CERTIFICATE-+/g);
  if (!found) throw misuse(`${caFile} holds no certificate in PEM.`);
  return { url, ca: found.join('\n') };
}

/** What was written is not repeated, since it may be a misplaced secret. */
function addressOf(written: string): string {
  const url = URL.parse(written);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw misuse("The server's address must look like https://merlon.example.com:8443.");
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    throw misuse(
      `Plain HTTP to ${url.host} would show your credentials to the network. Use https.`,
    );
  return url.origin + url.pathname.replace(/\/+$/, '');
}

export function clientOf({ url, ca }: Server, token?: string, teamId?: string): Client {
  return connect({ url, token, teamId, fetch: fetchTrusting(ca) });
}

export function checkedKey(written: string, origin: string): string {
  const key = written.trim();
  if (!/^[!-~]+$/.test(key)) throw misuse(`${origin} holds no API key.`);
  return key;
}

export function teamNamed(teams: Schemas['Team'][], wanted: string): Schemas['Team'] {
  const [team, another] = teams.filter(({ id, name }) => id === wanted || name === wanted);
  if (team && !another) return team;
  const known = teams.map(({ id, name }) => `${name} (${id})`).join(', ');
  const fault = team ? 'Several teams are named' : 'These credentials reach no team';
  throw new Stop(`${fault} "${wanted}". Give --team one of: ${known}.`);
}
