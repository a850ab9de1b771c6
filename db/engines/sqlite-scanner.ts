// SQLite reads on the calling thread. Reads that walk a whole table go to this one instead.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { codeOf, messageOf } from '../../platform/errors.ts';
import type { Value } from './engine.ts';

type Question = { sql: string; values: Value[] } | 'close';
type Answer = { rows: unknown[] } | { code: string; message: string };

/** Starts its thread on first use, and asks it one thing at a time. */
export class Scanner {
  #thread: Worker | undefined;
  #lastRead: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  rows(sql: string, values: Value[]): Promise<unknown[]> {
    const result = this.#lastRead.then(async () => {
      const thread = (this.#thread ??= this.#start());
      thread.postMessage({ sql, values } satisfies Question);
      const [answer] = (await once(thread, 'message')) as [Answer];
      if ('rows' in answer) return answer.rows;
      throw Object.assign(new Error(answer.message), { code: answer.code });
    });
    this.#lastRead = result.catch(() => undefined);
    return result;
  }

  /** Lets the thread leave by itself, since ending it within a native call is not safe. */
  async close(): Promise<void> {
    await this.#lastRead;
    if (!this.#thread) return;
    this.#thread.postMessage('close' satisfies Question);
    await once(this.#thread, 'exit');
  }

  #start(): Worker {
    const forget = () => (this.#thread = undefined);
    const thread = new Worker(new URL(import.meta.url), { workerData: this.file });
    return thread.on('error', forget).on('exit', forget);
  }
}

if (!isMainThread && parentPort) {
  const port = parentPort;
  const sqlite = new Sqlite(workerData as string, { readonly: true });
  port.on('message', (question: Question) => {
    if (question === 'close') {
      sqlite.close();
      port.close();
      return;
    }
    try {
      port.postMessage({
        rows: sqlite.prepare(question.sql).all(question.values),
      } satisfies Answer);
    } catch (error) {
      port.postMessage({ code: codeOf(error), message: messageOf(error) } satisfies Answer);
    }
  });
}
