// Waits for work that runs on the server.
import { setTimeout as sleep } from 'node:timers/promises';
import { EXIT, Stop } from '../exit.ts';
import { isRefusal, Unreachable } from './explain.ts';

export interface WaitOptions {
  /** In seconds. */
  timeout: number;
}

export interface Work<State> {
  /** Such as "scan 019b…". */
  name: string;
  read(): Promise<State>;
  hasEnded(state: State): boolean;
  /** For work that is of no use once nobody waits for it. */
  cancel?: () => Promise<unknown>;
}

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;
const OUTAGE_MS = 30_000;

export async function follow<State>(work: Work<State>, { timeout }: WaitOptions): Promise<State> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  // A second Ctrl-C finds no listener, and ends the command at once.
  process.once('SIGINT', interrupt);
  try {
    const state = await poll(work, Date.now() + timeout * 1000, interruption.signal);
    if (state !== undefined) return state;
    const fate = await abandon(work);
    throw interruption.signal.aborted
      ? new Stop(`Interrupted. ${fate}`, EXIT.interrupted)
      : new Stop(`Gave up after ${timeout} s; --timeout allows more. ${fate}`);
  } finally {
    process.off('SIGINT', interrupt);
  }
}

/** Accepted work survives a restart of the server, so the wait does too. */
async function poll<State>(work: Work<State>, deadline: number, signal: AbortSignal) {
  let [pause, answeredAt] = [FIRST_PAUSE_MS, Date.now()];
  while (Date.now() < deadline && !signal.aborted) {
    await sleep(pause);
    pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS);
    try {
      const state = await work.read();
      if (work.hasEnded(state)) return state;
      answeredAt = Date.now();
    } catch (error) {
      const mayPass = error instanceof Unreachable || isRefusal(error, 503);
      if (!mayPass || Date.now() - answeredAt > OUTAGE_MS) throw error;
    }
  }
  return undefined;
}

async function abandon({ name, cancel }: Pick<Work<unknown>, 'name' | 'cancel'>): Promise<string> {
  if (!cancel) return `The ${name} goes on.`;
  return cancel().then(
    () => `The ${name} was cancelled.`,
    () => `The ${name} could not be cancelled.`,
  );
}
