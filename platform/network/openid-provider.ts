// The code flow of OpenID Connect with PKCE, through the guarded client.
import type * as OpenId from 'openid-client';
import { HOUR, SECOND } from '../clock.ts';
import { invalid, messageOf, type Refusal, unavailable } from '../errors.ts';
import type { Settings } from '../settings.ts';
import type { Outbound } from './outbound.ts';

/** What ties the provider's answer to the question. Only Merlon may read it. */
export interface FlowSecrets {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  issuer: string;
  subject: string;
  email: string | undefined;
  isEmailVerified: boolean;
}

type ProviderSettings = Settings & { OIDC_ISSUER: string; OIDC_CLIENT_ID: string };

const LIMITS = { stopsAtRedirect: true, timeoutMs: 10 * SECOND, maxBytes: 2 ** 20 };

class ProviderDown extends Error {}

export class OpenIdProvider {
  #discovered: { configuration: Promise<OpenId.Configuration>; until: number } | undefined;
  #clients: { issuer: Outbound; others: Outbound } | undefined;

  constructor(
    private readonly settings: ProviderSettings,
    private readonly redirectUri: string,
  ) {}

  async begin(): Promise<{ url: string; secrets: FlowSecrets }> {
    const [client, configuration] = [await import('openid-client'), await this.#configuration()];
    const [state, nonce] = [client.randomState(), client.randomNonce()];
    const verifier = client.randomPKCECodeVerifier();
    const url = client.buildAuthorizationUrl(configuration, {
      redirect_uri: this.redirectUri,
      scope: 'openid email',
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, secrets: { state, nonce, verifier } };
  }

  /** `search` is the query with which the browser came back. */
  async finish(search: string, { state, nonce, verifier }: FlowSecrets): Promise<Identity> {
    const [client, configuration] = [await import('openid-client'), await this.#configuration()];
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    try {
      const returned = new URL(this.redirectUri + search);
      const tokens = await client.authorizationCodeGrant(configuration, returned, checks);
      const claims = tokens.claims();
      if (!claims) throw new Error('the provider sent no ID token');
      // In the code flow, a provider may keep the address out of the ID token (Core 1.0, 5.4).
      const mustAsk = !claims.email && configuration.serverMetadata().userinfo_endpoint;
      const { email, email_verified } = mustAsk
        ? await client.fetchUserInfo(configuration, tokens.access_token, claims.sub)
        : claims;
      return {
        issuer: claims.iss,
        subject: claims.sub,
        email: typeof email === 'string' ? email : undefined,
        isEmailVerified: email_verified === true || email_verified === 'true',
      };
    } catch (error) {
      throw refusalOf(error);
    }
  }

  #configuration(): Promise<OpenId.Configuration> {
    if (!this.#discovered || this.#discovered.until < Date.now()) {
      const configuration = this.#discover().catch((error: unknown) => {
        this.#discovered = undefined;
        throw unavailable(`The provider at OIDC_ISSUER cannot be used: ${causeOf(error)}.`, error);
      });
      this.#discovered = { configuration, until: Date.now() + HOUR };
    }
    return this.#discovered.configuration;
  }

  async #discover(): Promise<OpenId.Configuration> {
    const client = await import('openid-client');
    const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET: secret } = this.settings;
    const issuer = new URL(OIDC_ISSUER);
    // Unless asked, the library trusts TLS and does not check the ID token's signature.
    const execute = [client.enableNonRepudiationChecks];
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the settings allow it on loopback only
    if (issuer.protocol === 'http:') execute.push(client.allowInsecureRequests);
    const authenticate: OpenId.ClientAuth = (server, ...request) => {
      const takesPost =
        server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
      const takesBasic =
        server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
      const method = takesPost && !takesBasic ? client.ClientSecretPost : client.ClientSecretBasic;
      (secret ? method(secret) : client.None())(server, ...request);
    };
    const options = { execute, [client.customFetch]: this.#fetch };
    return client.discovery(issuer, OIDC_CLIENT_ID, undefined, authenticate, options);
  }

  readonly #fetch: OpenId.CustomFetch = async (url, { method, headers, body }) => {
    const outbound = await this.#clientFor(new URL(url));
    const form = body instanceof URLSearchParams ? body.toString() : undefined;
    const request = { ...LIMITS, method: method as 'GET' | 'POST', headers, body: form };
    const reply = await outbound.request(url, request).catch((error: unknown) => {
      throw new ProviderDown(messageOf(error));
    });
    if (reply.status >= 500) throw new ProviderDown(`it answered ${reply.status}`);
    const type = String(reply.headers['content-type'] ?? '');
    return new Response(reply.body, { status: reply.status, headers: { 'content-type': type } });
  };

  /** The operator chose the issuer's host, so it may be private. Hosts that it names are judged. */
  async #clientFor({ hostname }: URL): Promise<Outbound> {
    const { Outbound } = await import('./outbound.ts');
    this.#clients ??= {
      issuer: new Outbound({ ...this.settings, OUTBOUND_ALLOW: ['0.0.0.0/0', '::/0'] }),
      others: new Outbound(this.settings),
    };
    const isIssuer = hostname === new URL(this.settings.OIDC_ISSUER).hostname;
    return isIssuer ? this.#clients.issuer : this.#clients.others;
  }
}

function refusalOf(error: unknown): Refusal {
  const isDown = chainOf(error).some((each) => each instanceof ProviderDown);
  return isDown
    ? unavailable(`The single-sign-on provider is not available: ${causeOf(error)}.`, error)
    : invalid(`The single sign-on failed: ${causeOf(error)}.`, 'SSO_FAILED');
}

/** The library wraps errors in general ones. The innermost says most, unless the provider named it. */
function causeOf(error: unknown): string {
  const { error: named } = error as { error?: unknown };
  if (typeof named === 'string')
    return `the provider answered ${named.replace(/\W/g, '').slice(0, 60)}`;
  return messageOf(chainOf(error).at(-1)).replace(/\.$/, '');
}

function chainOf(error: unknown): unknown[] {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Error ? [error, ...chainOf(cause)] : [error];
}
