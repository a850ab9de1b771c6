import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { SECOND } from './clock.ts';
import { invalid, messageOf, Refusal, type RefusalKind, unavailable } from './errors.ts';

interface Answer {
  failure?: { kind?: RefusalKind; message: string; stack?: string };
}

const IDLE_LIFETIME = 20 * SECOND;
const HEAP_LIMIT_MB = 3072;

/**
 * Runs tasks in child processes, one at a time in each. Unlike a thread, a process can be killed
 * safely in the middle of a native call, and gives all its memory back when it leaves.
 */
export class ProcessPool<Task extends object> {
  readonly #idle = new Map<ChildProcess, NodeJS.Timeout>();

  constructor(private readonly module: URL) {}

  async run(task: Task, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const child = this.#takeIdle() ?? this.#start();
    const { failure } = await ask(child, task, signal).catch((error: unknown) => {
      child.kill('SIGKILL');
      throw error;
    });
    this.#idle.set(
      child,
      setTimeout(() => this.#dismiss(child), IDLE_LIFETIME),
    );
    if (failure?.kind) throw new Refusal(failure.kind, failure.message);
    if (failure) throw Object.assign(new Error(failure.message), { stack: failure.stack });
  }

  async close(): Promise<void> {
    const children = [...this.#idle.keys()];
    const exits = children.map((child) => once(child, 'exit'));
    for (const child of children) this.#dismiss(child);
    await Promise.all(exits);
  }

  #start(): ChildProcess {
    const child = fork(this.module, {
      // Under so high a limit, V8 would let the heap grow fourfold between collections.
      execArgv: [`--max-old-space-size=${HEAP_LIMIT_MB}`, '--heap-growing-percent=25'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const forget = () => this.#forget(child);
    return child.on('exit', forget).on('error', forget);
  }

  #takeIdle(): ChildProcess | undefined {
    const [child] = this.#idle.keys();
    if (child) this.#forget(child);
    return child;
  }

  #dismiss(child: ChildProcess): void {
    this.#forget(child);
    child.kill('SIGKILL');
  }

  #forget(child: ChildProcess): void {
    clearTimeout(this.#idle.get(child));
    this.#idle.delete(child);
  }
}

async function ask(child: ChildProcess, task: object, signal: AbortSignal): Promise<Answer> {
  const settled = new AbortController();
  const options = { signal: AbortSignal.any([signal, settled.signal]) };
  const died = once(child, 'exit', options).then(([code, name]) => {
    // V8 aborts when its heap is full, and would do so again.
    if (name === 'SIGABRT')
      throw invalid(`This needs more than ${HEAP_LIMIT_MB} MB of memory. Split it.`);
    throw unavailable(`The job's process ended early (${String(name ?? code)}).`);
  });
  const answered = once(child, 'message', options).then(([answer]) => answer as Answer);
  child.send(task);
  return Promise.race([answered, died]).finally(() => settled.abort());
}

/** The child's side of the pool. */
export function answerTasks(perform: (task: never) => Promise<void>): void {
  // A terminal signals the whole process group, but it is the parent that decides when to stop.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());
  const answer = (value: Answer) => process.send?.(value, () => undefined);
  process.on('message', (task) => {
    perform(task as never).then(
      () => answer({}),
      (error: unknown) => {
        const kind = error instanceof Refusal ? error.kind : undefined;
        answer({ failure: { kind, message: messageOf(error), stack: (error as Error).stack } });
      },
    );
  });
}
