import { MINUTE, now } from '../../platform/clock.ts';
import { type Call, deliver, statusError } from '../outside-request.ts';
import { type Connection, OutsideError } from '../outside.ts';
import type { Provider, ProviderReply, ProviderRequest } from './providers.ts';

const LIMITS = { maxBytes: 32 * 2 ** 20, timeoutMs: MINUTE };

/** A 404 is passed on, since a provider may mean by it that it does not know a value. */
export async function askProvider(
  connection: Connection,
  { name: service, keyHeader, throttlesWith403 }: Provider,
  { path, query, headers, json, form }: ProviderRequest,
): Promise<ProviderReply> {
  const url = new URL(`${connection.url}/${path.replace(/^\//, '')}`);
  for (const [name, value] of Object.entries(query ?? {})) url.searchParams.set(name, value);
  const auth = keyHeader ? { [keyHeader]: connection.credentials.key ?? '' } : {};
  const call: Call = { service, auth, acts: false, throttlesWith403 };
  const body = json ? JSON.stringify(json) : form && new URLSearchParams(form).toString();
  const type = json ? 'application/json' : form && 'application/x-www-form-urlencoded';
  const reply = await deliver(connection, call, url, {
    ...LIMITS,
    method: body === undefined ? 'GET' : 'POST',
    headers: { accept: 'application/json', ...(type && { 'content-type': type }), ...headers },
    credentials: { origin: new URL(connection.url).origin, headers: auth },
    body,
  });
  if (reply.status !== 200 && reply.status !== 404) throw statusError(connection, call, reply);
  const text = reply.body.toString();
  // No provider answers in markup, so this is an error page, or a proxy's.
  if (/^\s*</.test(text)) throw new OutsideError(`${service} answered with a web page.`);
  return { status: reply.status, body: text, fetched_at: now() };
}
