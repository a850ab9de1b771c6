// Keeps a few child processes running.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from './clock.ts';
import { StartError } from './errors.ts';
import type { Log } from './log.ts';

export interface Member {
  name: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

const RESTART_PAUSE = SECOND;

/** A child says `ready` over its channel, and is to stop when that channel closes. */
export class Supervisor {
  readonly #children = new Set<ChildProcess>();
  #isStopping = false;

  constructor(
    private readonly program: string,
    private readonly log: Log,
  ) {}

  /** Rejects if it ends before it is first ready. After that, it is started again whenever it ends. */
  async start(member: Member): Promise<void> {
    const child = this.#fork(member);
    const isReady = await Promise.race([
      once(child, 'message').then(() => true),
      once(child, 'exit').then(() => false),
    ]);
    if (!isReady) throw new StartError(`The ${member.name} process ended before it was ready.`);
    void this.#keep(member, child);
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    const exits = [...this.#children].map((child) => once(child, 'exit'));
    for (const child of this.#children) child.kill('SIGTERM');
    await Promise.all(exits);
  }

  async #keep(member: Member, child: ChildProcess): Promise<void> {
    const [code, signal] = (await once(child, 'exit')) as unknown[];
    await sleep(RESTART_PAUSE);
    if (this.#isStopping) return;
    this.log.warn({ role: member.name, ended_by: signal ?? code }, 'starting a process again');
    void this.#keep(member, this.#fork(member));
  }

  #fork({ args, env }: Member): ChildProcess {
    const child = fork(this.program, args, { env });
    this.#children.add(child);
    return child.once('exit', () => this.#children.delete(child));
  }
}
