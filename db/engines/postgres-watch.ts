// A database that hangs, or is cut off, fails no query by itself, and a limit on each query would end
// the long ones too. So when none has ended for a while, this asks whether it answers a new connection.
import pg from 'pg';
import { SECOND } from '../../platform/clock.ts';
import { codeOf } from '../../platform/errors.ts';

const QUIET_MS = SECOND;
const PROBE_LIMIT_MS = 2 * SECOND;

export class SilenceWatch {
  /** From when the database has twice not answered, until it does. */
  isSilent = false;
  #waiting = 0;
  #quietSince = 0;
  #isProbing = false;
  readonly #timer = setInterval(() => void this.#look(), QUIET_MS / 4).unref();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onSilence: () => void,
  ) {}

  async during<T>(wait: Promise<T>): Promise<T> {
    if (this.#waiting++ === 0) this.#quietSince = performance.now();
    try {
      const value = await wait;
      this.#quietSince = performance.now();
      return value;
    } finally {
      this.#waiting--;
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #look(): Promise<void> {
    const since = this.#quietSince;
    const isQuiet = this.#waiting > 0 && performance.now() - since > QUIET_MS;
    if (this.#isProbing || !(isQuiet || this.isSilent)) return;
    this.#isProbing = true;
    // Twice, since a busy process of our own can miss one answer.
    const hasAnswered = (await this.#answers()) || (await this.#answers());
    this.isSilent = !hasAnswered && since === this.#quietSince;
    if (this.isSilent) this.onSilence();
    else this.#quietSince = performance.now();
    this.#isProbing = false;
  }

  /** A refusal is an answer too: it fails queries by itself. */
  async #answers(): Promise<boolean> {
    const client = new pg.Client({ ...this.config, connectionTimeoutMillis: PROBE_LIMIT_MS });
    client.on('error', () => undefined);
    try {
      await client.connect();
      void client.end();
      return true;
    } catch (error) {
      return error instanceof pg.DatabaseError || codeOf(error) === 'ECONNREFUSED';
    }
  }
}
