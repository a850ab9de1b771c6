import { messageOf, StartError } from '../platform/errors.ts';
import { redactText } from '../platform/log.ts';

export function refuseToStart(error: unknown): never {
  const cause = error instanceof StartError ? error.message : `${messageOf(error)}.`;
  console.error(`merlon: cannot start. ${redactText(cause).replace(/\s+/g, ' ')}`);
  process.exit(1);
}

/**
 * A second signal changes nothing: npm passes on the one that a terminal has already sent.
 * `disconnect` is the end of a supervisor that started this process.
 */
export function stopOnSignal(running: { stop(): Promise<void> }): void {
  let stopped: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'disconnect']) {
    process.on(signal, () => void (stopped ??= running.stop().then(() => process.exit(0))));
  }
}
