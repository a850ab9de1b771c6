// Tells workers in other processes that there are jobs. The jobs themselves are in the database,
// and workers also poll, so a lost wake-up costs a second and nothing else.
import Queue from 'bee-queue';
import { SECOND } from '../clock.ts';
import { RECONNECT_MS } from './connection.ts';

// One id for all, so that they do not pile up while no worker runs. Its end is an event that every
// worker hears, and that comes after any try to add it again.
const WAKE_UP = 'wake';
const STALL_CHECK_MS = 5 * SECOND;

export class WakeUps {
  #queue: Queue;
  #isWanted = false;
  #isSending = false;
  #isClosed = false;
  readonly #stallCheck: NodeJS.Timeout | undefined;

  /** A worker gives `onWake`. */
  constructor(
    private readonly url: string,
    private readonly prefix: string,
    private readonly onWake?: () => void,
  ) {
    this.#queue = this.#open();
    const check = () => void this.#use((queue) => queue.checkStalledJobs());
    if (onWake) this.#stallCheck = setInterval(check, STALL_CHECK_MS).unref();
  }

  /** Those that come while one is on its way are sent as one. */
  send(): void {
    this.#isWanted = true;
    if (!this.#isSending) void this.#sendWanted();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#stallCheck);
    await shut(this.#queue);
  }

  async #sendWanted(): Promise<void> {
    this.#isSending = true;
    while (this.#isWanted && !this.#isClosed) {
      this.#isWanted = false;
      await this.#use((queue) => queue.createJob({}).setId(WAKE_UP).save());
    }
    this.#isSending = false;
  }

  /** A restarted Redis has lost the queue's scripts, which only a new Queue loads. */
  async #use(work: (queue: Queue) => Promise<unknown>): Promise<void> {
    const queue = this.#queue;
    try {
      await work(queue);
    } catch (error) {
      if (this.#isClosed || queue !== this.#queue || !String(error).includes('NOSCRIPT')) return;
      this.#queue = this.#open();
      void shut(queue);
      await work(this.#queue).catch(() => undefined);
    }
  }

  #open(): Queue {
    const { url, prefix, onWake } = this;
    const isWorker = onWake !== undefined;
    const queue = new Queue('wake-ups', {
      prefix,
      redis: { url, retry_strategy: () => RECONNECT_MS },
      isWorker,
      getEvents: isWorker,
      storeJobs: false,
      removeOnSuccess: true,
      removeOnFailure: true,
    });
    queue.on('error', () => undefined);
    if (onWake) queue.on('job succeeded', onWake).process(() => Promise.resolve());
    return queue;
  }
}

function shut(queue: Queue): Promise<void> {
  return queue.close(RECONNECT_MS).catch(() => undefined);
}
