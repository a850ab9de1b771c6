import { LRUCache } from 'lru-cache';
import { ACCESS_LEASE_MS } from '../../db/database.ts';
import type { Caller } from './caller.ts';

/** Tells of changes that other processes make, for as long as it is open. */
export interface PurgeSource {
  readonly isOpen: boolean;
  on(event: 'purge', listener: () => void): unknown;
}

/**
 * Remembers who is behind each credential. A commit that changes anyone's access empties it at once
 * in this process. For other processes it raises a revision in the database and waits out one lease
 * before it reports success, and no cache is trusted for longer than a lease without a look at that.
 */
export class AccessCache {
  readonly #callers = new LRUCache<string, { caller: Caller; until: number }>({ max: 10_000 });
  #generation = 0;
  #revision: number | undefined;
  #lease = { until: 0, look: Promise.resolve() };

  constructor(
    private readonly readRevision: () => Promise<number | undefined>,
    private readonly lifetimeMs: number,
    private readonly channel?: PurgeSource,
  ) {
    channel?.on('purge', () => this.purge());
  }

  /** `load` rejects for a credential that does not hold, and that is not remembered. */
  async get(key: string, load: () => Promise<Caller>): Promise<Caller> {
    if (this.lifetimeMs === 0 || this.channel?.isOpen === false) return load();
    // Those who come while a look is under way share it, since it began less than a lease ago.
    const time = performance.now();
    if (time >= this.#lease.until)
      this.#lease = { until: time + ACCESS_LEASE_MS, look: this.#look() };
    await this.#lease.look;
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

  purge(): void {
    this.#callers.clear();
    this.#generation++;
  }

  async #look(): Promise<void> {
    const revision = await this.readRevision().catch((error: unknown) => {
      this.#lease.until = 0;
      throw error;
    });
    if (revision === undefined || revision !== this.#revision) this.purge();
    this.#revision = revision;
  }
}
