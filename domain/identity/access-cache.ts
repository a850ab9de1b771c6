import { LRUCache } from 'lru-cache';
import { ACCESS_LEASE_MS, type Database } from '../../db/database.ts';
import * as standing from '../../db/identity/standing.ts';
import type { Caller } from './caller.ts';

/**
 * Remembers who is behind each credential. A commit that changes anyone's access empties it at once
 * in this process. For other processes it raises a revision in the database and waits out one lease
 * before it reports success, and no cache is trusted for longer than a lease without a look at that.
 */
export class AccessCache {
  readonly #callers = new LRUCache<string, { caller: Caller; until: number }>({ max: 10_000 });
  #generation = 0;
  #revision: number | undefined;
  #trustedUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly lifetimeMs: number,
  ) {
    database.on('access', () => this.#purge());
  }

  /** `load` rejects for a credential that does not hold, and that is not remembered. */
  async get(key: string, load: () => Promise<Caller>): Promise<Caller> {
    if (this.lifetimeMs === 0) return load();
    if (performance.now() >= this.#trustedUntil) await this.#renewLease();
    const known = this.#callers.get(key);
    if (known && Date.now() < known.until) return known.caller;

    const generation = this.#generation;
    const caller = await load();
    // What was read before a purge may be what the purge was for.
    if (generation === this.#generation) {
      const until = Math.min(Date.now() + this.lifetimeMs, caller.expiresAt);
      this.#callers.set(key, { caller, until });
    }
    return caller;
  }

  async #renewLease(): Promise<void> {
    const askedAt = performance.now();
    const revision = await standing.revision(this.database.system());
    if (revision === undefined || revision !== this.#revision) this.#purge();
    this.#revision = revision;
    this.#trustedUntil = askedAt + ACCESS_LEASE_MS;
  }

  #purge(): void {
    this.#callers.clear();
    this.#generation++;
  }
}
