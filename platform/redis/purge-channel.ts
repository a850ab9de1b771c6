import { EventEmitter } from 'node:events';
import type { Redis } from 'ioredis';
import { connectRedis } from './connection.ts';

const PING_INTERVAL_MS = 250;
const TRUST_MS = 900;

/**
 * Emits `purge` when any process has changed someone's access. Redis answers a ping only after the
 * messages that came before it, so an answer shows that none was missed until the ping was sent.
 */
export class PurgeChannel extends EventEmitter<{ purge: [] }> {
  readonly #subscriber: Redis;
  readonly #timer: NodeJS.Timeout;
  #isSubscribed = false;
  #heardUntil = -Infinity;

  constructor(url: string, name: string) {
    super();
    this.#subscriber = connectRedis(url)
      .on('message', () => this.emit('purge'))
      .on('close', () => (this.#isSubscribed = false));
    const listen = () => void this.#listen(name).catch(() => undefined);
    this.#subscriber.on('ready', listen);
    this.#timer = setInterval(listen, PING_INTERVAL_MS).unref();
  }

  get isOpen(): boolean {
    return this.#isSubscribed && performance.now() < this.#heardUntil + TRUST_MS;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#subscriber.disconnect();
  }

  async #listen(name: string): Promise<void> {
    const askedAt = performance.now();
    if (this.#isSubscribed) await this.#subscriber.ping();
    else {
      await this.#subscriber.subscribe(name);
      this.#isSubscribed = true;
      this.emit('purge'); // for what was said meanwhile
    }
    this.#heardUntil = askedAt;
  }
}
