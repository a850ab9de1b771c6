// Mixed load, and a record of every write that was acknowledged.
import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Client, connect } from '../../client/index.ts';
import { inBatches } from '../../kernel/collections.ts';
import { SECOND } from '../../platform/clock.ts';
import { messageOf } from '../../platform/errors.ts';
import { type Proof, WORK } from './work.ts';

// A database that hangs takes five seconds to be noticed, and identity is given five more.
const LONGEST_REPLY = 15 * SECOND;

export class Ledger {
  readonly proofs: Proof[] = [];
  readonly tally = { answered: 0, refused: 0, cutOff: 0, slowestMs: 0 };
  readonly #faults: string[] = [];
  readonly #senders: Promise<void>[] = [];
  #isSending = false;

  /** A key, since a token would not last a long soak. */
  constructor(
    private readonly urls: string[],
    readonly key: string,
  ) {}

  start(senders: number, pauseMs: number): void {
    this.#isSending = true;
    for (let count = 0; count < senders; count++) this.#senders.push(this.#send(pauseMs));
  }

  async stop(): Promise<void> {
    this.#isSending = false;
    await Promise.all(this.#senders.splice(0));
  }

  /** Resolves once so many more writes have been acknowledged. */
  async untilMore(count: number): Promise<void> {
    const wanted = this.proofs.length + count;
    await until('Writes are not acknowledged again.', () => this.proofs.length >= wanted);
  }

  /** Once all jobs have ended. `count` is how many of the first writes the server must hold. */
  async verify(url: string, count = this.proofs.length): Promise<void> {
    assert.deepEqual(this.#faults.slice(0, 10), [], 'Only a 503 or a lost connection is allowed.');
    const client = this.clientAt(url);
    for (const some of inBatches(this.proofs.slice(0, count), 8))
      await Promise.all(some.map((proof) => proof(client)));
  }

  clientAt(url: string): Client {
    const send: typeof fetch = (target, options) =>
      fetch(target, { ...options, signal: AbortSignal.timeout(LONGEST_REPLY) });
    return connect({ url, token: this.key, fetch: send });
  }

  async #send(pauseMs: number): Promise<void> {
    const clients = this.urls.map((url) => this.clientAt(url));
    while (this.#isSending) {
      const [work, startedAt] = [anyOf(WORK), performance.now()];
      try {
        const proof = await work(anyOf(clients), randomUUID());
        if (proof) this.proofs.push(proof);
        this.tally.answered++;
      } catch (error) {
        if (error instanceof ApiError && error.status === 503) this.tally.refused++;
        else if (error instanceof TypeError) this.tally.cutOff++;
        else this.#faults.push(`${work.name}: ${messageOf(error)}`);
      }
      this.tally.slowestMs = Math.max(
        this.tally.slowestMs,
        Math.round(performance.now() - startedAt),
      );
      await sleep(pauseMs);
    }
  }
}

export async function until(complaint: string, isDone: () => boolean | Promise<boolean>) {
  const deadline = Date.now() + 100 * SECOND;
  while (!(await isDone())) {
    assert.ok(Date.now() < deadline, complaint);
    await sleep(50);
  }
}

function anyOf<T>(items: readonly T[]): T {
  return items[randomInt(items.length)] as T;
}
