import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { SECOND } from './clock.ts';
import { invalid, unavailable } from './errors.ts';
import { Channel, type Services } from './process-channel.ts';

export interface Limits {
  heapMb: number;
  /** With buffers and WebAssembly, which lie outside the heap. It holds on Linux only. */
  totalMb?: number;
  /** In place of this process's environment. */
  env?: NodeJS.ProcessEnv;
}

interface Child {
  process: ChildProcess;
  channel: Channel;
}

const IDLE_LIFETIME = 20 * SECOND;
const WATCH_INTERVAL_MS = 100;

/**
 * Runs tasks in child processes, one at a time in each. Unlike a thread, a process can be killed
 * safely in the middle of a native call, and gives all its memory back when it leaves.
 */
export class ProcessPool<Task extends object, Result = void> {
  readonly #idle = new Map<Child, NodeJS.Timeout>();
  #busy = 0;

  constructor(
    private readonly module: URL,
    private readonly limits: Limits,
  ) {}

  /** While the task runs, it may call `services`. With `isSpent`, its process is not used again. */
  async run(
    task: Task,
    signal: AbortSignal,
    services: Services = {},
    isSpent: (result: Result) => boolean = () => false,
  ): Promise<Result> {
    signal.throwIfAborted();
    const child = this.#takeIdle() ?? this.#start();
    const settled = new AbortController();
    const death = this.#deathOf(child.process, AbortSignal.any([signal, settled.signal]));
    child.channel.services = services;
    const answer = child.channel.call<Result>('perform', task);
    this.#busy++;
    try {
      await Promise.race([answer.catch(() => undefined), death]);
    } catch (error) {
      this.#dismiss(child);
      throw error;
    } finally {
      this.#busy--;
      settled.abort();
      child.channel.services = {};
    }
    this.#rest(child);
    const result = await answer;
    if (isSpent(result)) this.#dismiss(child);
    return result;
  }

  /** For a task that is on its way: its process then loads meanwhile. */
  warm(): void {
    if (this.#idle.size + this.#busy === 0) this.#rest(this.#start());
  }

  async close(): Promise<void> {
    const children = [...this.#idle.keys()];
    const exits = children.map((child) => once(child.process, 'exit'));
    for (const child of children) this.#dismiss(child);
    await Promise.all(exits);
  }

  #start(): Child {
    const process = fork(this.module, {
      // Under so high a limit, V8 would let the heap grow fourfold between collections.
      execArgv: [`--max-old-space-size=${this.limits.heapMb}`, '--heap-growing-percent=25'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      env: this.limits.env,
      serialization: 'advanced',
    });
    const child = { process, channel: new Channel(process) };
    const forget = () => this.#forget(child);
    process.on('exit', forget).on('error', forget);
    return child;
  }

  /** Rejects when the process ends, outgrows its memory, or is no longer waited for. */
  async #deathOf(child: ChildProcess, signal: AbortSignal): Promise<never> {
    const { heapMb, totalMb } = this.limits;
    const killIfOver = async (most: number) => {
      if ((await residentMegabytesOf(child)) > most && !signal.aborted) child.kill('SIGABRT');
    };
    const watch = totalMb
      ? setInterval(() => void killIfOver(totalMb), WATCH_INTERVAL_MS)
      : undefined;
    const [code, name] = (await once(child, 'exit', { signal }).finally(() =>
      clearInterval(watch),
    )) as unknown[];
    // V8 aborts when its heap is full, and would do so again.
    if (name === 'SIGABRT') throw invalid(`This needs more than ${heapMb} MB of memory. Split it.`);
    throw unavailable(`The job's process ended early (${String(name ?? code)}).`);
  }

  #rest(child: Child): void {
    this.#idle.set(
      child,
      setTimeout(() => this.#dismiss(child), IDLE_LIFETIME),
    );
  }

  #takeIdle(): Child | undefined {
    const child = [...this.#idle.keys()].at(-1);
    if (child) this.#forget(child);
    return child;
  }

  #dismiss(child: Child): void {
    this.#forget(child);
    child.process.kill('SIGKILL');
  }

  #forget(child: Child): void {
    clearTimeout(this.#idle.get(child));
    this.#idle.delete(child);
  }
}

async function residentMegabytesOf({ pid }: ChildProcess): Promise<number> {
  const status = await readFile(`/proc/${String(pid)}/status`, 'utf8').catch(() => '');
  return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
}

/** The child's side of the pool. */
export function answerTasks(perform: (task: never, parent: Channel) => Promise<unknown>): void {
  // A terminal signals the whole process group, but it is the parent that decides when to stop.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());
  const parent = new Channel(process);
  parent.services = { perform: (task: never) => perform(task, parent) };
}
