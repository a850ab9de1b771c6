// Rate counters, in this process's memory. Each has a bounded table of its own, so that a flood of
// addresses can neither use up memory nor push a team's budget out.
import { LRUCache } from 'lru-cache';
import { SECOND } from './clock.ts';

const MOST_KEYS = 50_000;

export interface Usage {
  limit: number;
  /** Below zero when this request was one too many. */
  remaining: number;
  /** When the window ends, in epoch seconds. */
  resetsAt: number;
}

/** Makes counters. Those of one name count together, in whichever process they are. */
export interface Counters {
  window(name: string, limit: number, windowMs: number): Window;
  bucket(name: string, perSecond: number, burst: number): Bucket;
}

export interface Window {
  count(key: string): Usage | Promise<Usage>;
}

export interface Bucket {
  admits(key: string): boolean | Promise<boolean>;
}

export const OWN_COUNTERS: Counters = {
  window: (_, limit, windowMs) => new WindowCounter(limit, windowMs),
  bucket: (_, perSecond, burst) => new LeakyBucket(perSecond, burst),
};

/** Counts requests in a fixed window, which opens with a key's first request. */
export class WindowCounter {
  readonly #windows = new LRUCache<string, { used: number; resetsAt: number }>({
    maxSize: MOST_KEYS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  count(key: string, time = Date.now()): Usage {
    let window = this.#windows.get(key);
    if (!window || window.resetsAt * SECOND <= time) {
      window = { used: 0, resetsAt: Math.floor((time + this.windowMs) / SECOND) };
      this.#windows.set(key, window);
    }
    return { limit: this.limit, remaining: this.limit - ++window.used, resetsAt: window.resetsAt };
  }
}

/** A leaky bucket: a steady rate, and `burst` requests ahead of it. A refusal is not counted. */
export class LeakyBucket {
  readonly #emptyAt = new LRUCache<string, number>({
    maxSize: MOST_KEYS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  admits(key: string, time = performance.now()): boolean {
    const interval = SECOND / this.perSecond;
    const emptyAt = Math.max(this.#emptyAt.get(key) ?? time, time);
    if (emptyAt - time > this.burst * interval) return false;
    this.#emptyAt.set(key, emptyAt + interval);
    return true;
  }
}
