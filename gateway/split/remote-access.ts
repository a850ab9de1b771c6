// The gateway's way of checking a credential: it asks identity, and remembers the answer.
import { AccessCache, type PurgeSource } from '../../domain/identity/access-cache.ts';
import type { Authenticator, Caller } from '../../domain/identity/caller.ts';
import { hashOf } from '../../domain/identity/secrets.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { operations } from '../../generated/internal/operations.ts';
import { CircuitBreaker } from '../../platform/circuit-breaker.ts';
import { SECOND } from '../../platform/clock.ts';
import { StartError, unauthenticated, unavailable } from '../../platform/errors.ts';
import type { InternalClient } from '../../platform/network/internal-client.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Authorization, fromAuthorization } from './authorization.ts';

const CALL_LIMIT = 5 * SECOND;
const LOOK_LIMIT = SECOND;
const AWAY = 'The identity service is not available. Try again shortly.';
const OTHER_SECRET = 'The gateway and the identity service differ in GATEWAY_INTERNAL_SECRET.';

export class RemoteAccess implements Authenticator {
  readonly #cache: AccessCache;
  readonly #breaker: CircuitBreaker;
  #revision: number | undefined;
  #nextLookAfterFailure: number | undefined;

  constructor(
    private readonly identity: InternalClient,
    channel: PurgeSource,
    { AUTH_CACHE_TTL, IDENTITY_PAUSE_SECONDS }: Settings,
  ) {
    this.#breaker = new CircuitBreaker(IDENTITY_PAUSE_SECONDS * SECOND);
    this.#cache = new AccessCache(() => this.#latestRevision(), AUTH_CACHE_TTL * SECOND, channel);
  }

  ofToken(token: string, { acceptsEndedLogin = false } = {}): Promise<Caller> {
    if (acceptsEndedLogin) return this.#ask({ token, accepts_ended_login: true });
    return this.#cache.get(`token ${token}`, () => this.#ask({ token }));
  }

  ofKey(api_key: string): Promise<Caller> {
    return this.#cache.get(hashOf(api_key), () => this.#ask({ api_key }));
  }

  purge(): void {
    this.#cache.purge();
  }

  /** Rejects while identity cannot be asked. */
  async check(): Promise<void> {
    if (this.#breaker.isOpen()) throw unavailable(AWAY);
    await this.#look();
  }

  /** An identity service that is not up yet is no reason not to start. */
  async checkSecret(): Promise<void> {
    const call = this.identity.call(operations.getAccessRevision, LOOK_LIMIT);
    if ((await call.catch(() => undefined))?.status === 403) throw new StartError(OTHER_SECRET);
  }

  async #ask(credential: object): Promise<Caller> {
    if (this.#breaker.isOpen()) throw unavailable(AWAY, new Error('The circuit breaker is open.'));
    const { status, body } = await this.identity
      .call(operations.authorizeCredential, CALL_LIMIT, credential)
      .catch((error: unknown) => {
        this.#breaker.noteFailure();
        throw unavailable(AWAY, error);
      });
    // Even a 503 is a quick answer, and a pause would only outlast the outage behind it.
    this.#breaker.noteSuccess();
    if (status === 200) return fromAuthorization(body as Authorization);
    const { message } = (body as Schemas['Error']).error;
    if (status === 401) throw unauthenticated(message);
    throw unavailable(status === 403 ? OTHER_SECRET : message);
  }

  /** While identity is away, no request waits for it here, and the purge channel alone vouches for the cache. */
  async #latestRevision(): Promise<number | undefined> {
    const next = this.#nextLookAfterFailure;
    if (this.#breaker.isOpen() || (next && performance.now() < next)) return this.#revision;
    const look = this.#look().catch(() => {
      this.#nextLookAfterFailure = performance.now() + LOOK_LIMIT / 4;
    });
    if (next) this.#nextLookAfterFailure = Infinity;
    else await look;
    return this.#revision;
  }

  async #look(): Promise<void> {
    const { status, body } = await this.identity.call(operations.getAccessRevision, LOOK_LIMIT);
    if (status !== 200) throw unavailable(AWAY);
    this.#revision = (body as { revision?: number }).revision;
    this.#nextLookAfterFailure = undefined;
  }
}
