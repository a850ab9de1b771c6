// The token lives only in memory. An HttpOnly cookie gets a new one after a reload or an expiry.
import { ApiError, type Client, connect } from '../../client/index.ts';

export const anonymous = connect({ url: '' });

let token: string | undefined;
let renewal: Promise<void> | undefined;
const listeners = new Set<() => void>();

const logouts = new BroadcastChannel('merlon-logout');
logouts.onmessage = () => void endLogin(token).then(startOver, startOver);

export const hasLogin = () => token !== undefined;

export function watchLogin(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export async function keepLogin(fresh: string): Promise<void> {
  await connect({ url: '', token: fresh }).openSession();
  setToken(fresh);
}

/** Rejects only if Merlon cannot say whether there is a login. */
export function renew(): Promise<void> {
  return (renewal ??= anonymous
    .renewSession()
    .then(({ body }) => setToken(body.access_token ?? undefined))
    .finally(() => (renewal = undefined)));
}

/** Tabs that logged in one after another each have a login, and the cookie has the last. All end. */
export async function logOut(): Promise<void> {
  await endLogin(token);
  await endLogin((await anonymous.renewSession()).body.access_token);
  logouts.postMessage(null);
  startOver();
}

async function endLogin(its: string | null | undefined): Promise<void> {
  if (!its) return;
  await connect({ url: '', token: its })
    .logout()
    .catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
    });
}

function startOver(): void {
  sessionStorage.clear();
  location.hash = '';
  location.reload();
}

export function clientFor(
  teamId?: string,
  send: typeof fetch = (...given) => fetch(...given),
): Client {
  return connect({
    url: '',
    teamId,
    async fetch(url, init) {
      const attempt = () => {
        const headers = new Headers(init?.headers);
        headers.set('Authorization', `Bearer ${token ?? ''}`);
        return send(url, { ...init, headers });
      };
      const response = await attempt();
      if (response.status !== 401) return response;
      await renew();
      return hasLogin() ? attempt() : response;
    },
  });
}

function setToken(next: string | undefined): void {
  // Another tab has logged in as someone else, and nothing on this page is theirs.
  if (token && next && userOf(token) !== userOf(next)) {
    [token, next] = [undefined, undefined];
    location.reload();
  }
  token = next;
  for (const listener of listeners) listener();
}

function userOf(jwt: string): string {
  const payload = (jwt.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
  return (JSON.parse(atob(payload)) as { sub: string }).sub;
}
