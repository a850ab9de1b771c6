// A real OpenID Connect provider on loopback. Whoever it is told to expect is logged in at once.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { atEnd } from './cleanup.ts';

const CLIENT = { client_id: 'merlon', client_secret: 'a secret: with & odd characters' };
const LIFETIMES = { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 };

let signingKey;

export function newSigningKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { ...privateKey.export({ format: 'jwk' }), kid: 'signing' };
}

export async function startProvider(redirectUri, client = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const people = new Map();
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [redirectUri], ...client }],
    claims: { email: ['email', 'email_verified'] },
    cookies: { keys: ['for the tests'] },
    features: { devInteractions: { enabled: false } },
    jwks: { keys: [(signingKey ??= newSigningKey())] },
    pkce: { required: () => true },
    ttl: LIFETIMES,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => people.get(sub) }),
  });

  const control = {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** The claims of the next person to arrive. With none, they decline. */
    expected: undefined,
    /** Replies that take the place of the provider's own, by path. */
    overrides: new Map(),
    stop: () => server.close().closeAllConnections(),
  };

  async function interact(request, response) {
    const person = control.expected;
    if (!person) return provider.interactionFinished(request, response, { error: 'access_denied' });
    people.set(person.sub, person);
    const grant = new provider.Grant({ accountId: person.sub, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email');
    const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  const serve = provider.callback();
  server.on('request', (request, response) => {
    const override = control.overrides.get(request.url);
    if (override)
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(override));
    else if (!request.url.startsWith('/interaction/')) serve(request, response);
    else interact(request, response).catch((error) => response.writeHead(400).end(error.message));
  });
  atEnd(control.stop);
  return control;
}

/** Follows the provider's redirects as a browser would, to the address at which it lets go. */
export async function visitProvider(address) {
  const cookies = new Map();
  let url = new URL(address);
  while (url.origin === new URL(address).origin) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const reply = await fetch(url, { headers, redirect: 'manual' });
    for (const line of reply.headers.getSetCookie())
      cookies.set(line.split('=')[0], line.split(';')[0]);
    if (!reply.headers.has('location')) throw new Error(`The provider said: ${await reply.text()}`);
    url = new URL(reply.headers.get('location'), url);
  }
  return url;
}
