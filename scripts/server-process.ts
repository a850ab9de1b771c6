// Starts a server as its own process, for tests, benchmarks and the package check.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SETTING_NAMES } from '../platform/settings.ts';

export interface ServerProcess {
  child: ChildProcess;
  /** All that it has printed, on both streams. */
  output(): string;
  /** Resolves to the exit code, or to the signal that ended it. */
  exited: Promise<number | string>;
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<number | string>;
}

const START_LIMIT_MS = 60_000;
const TIMED_MS = 2000; // a benchmark times a start, and a longer one is on a busy machine
let launches = 0;

/** It runs in `folder`, where its output goes too, and inherits none of Merlon's settings. */
export function launch(
  [command = '', ...args]: string[],
  folder: string,
  settings: Record<string, string | undefined>,
): ServerProcess {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  const env = { ...Object.fromEntries(inherited), OFFLINE: 'true', ...settings };
  const logFile = join(folder, `output-${++launches}.log`);
  const log = openSync(logFile, 'a');
  const child = spawn(command, args, { cwd: folder, env, stdio: ['ignore', log, log] });
  closeSync(log);

  const exited = once(child, 'exit').then(([code, signal]) => (code ?? signal) as number | string);
  const output = () => readFileSync(logFile, 'utf8');
  return {
    child,
    output,
    exited,
    async printed(pattern) {
      const startedAt = Date.now();
      for (;;) {
        const hasEnded = child.exitCode !== null || child.signalCode !== null;
        const match = pattern.exec(output());
        if (match) return match;
        if (hasEnded || Date.now() > startedAt + START_LIMIT_MS) {
          throw new Error(`${command} never printed ${String(pattern)}:\n${output()}`);
        }
        await sleep(Date.now() - startedAt < TIMED_MS ? 5 : 50);
      }
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
