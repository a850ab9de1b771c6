import { linkSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from './clock.ts';
import { codeOf, messageOf, StartError } from './errors.ts';

const ABANDONED_AFTER = 10 * SECOND;

/** Creates the folder, and proves that it can be written to. */
export function prepareDataFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const probe = join(path, `.probe-${process.pid}`);
    writeFileSync(probe, 'probe');
    rmSync(probe);
  } catch (error) {
    throw new StartError(`DATA_DIR ${path} is not a writable folder (${messageOf(error)}).`);
  }
}

/** A crash leaves the old file or the new one, never half of it. */
export function writeWhole(path: string, content: string, mode: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode, flush: true });
  renameSync(draft, path);
}

/** Like `writeWhole`, but of processes that start together, the first wins. */
export function writeOnce(path: string, content: string, mode: number): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    // Some file systems have no links.
    if (codeOf(error) !== 'EEXIST') renameSync(draft, path);
  }
  rmSync(draft, { force: true });
}

/** For brief work that processes with one data folder must do in turn. */
export async function inTurn<T>(lock: string, work: () => Promise<T>): Promise<T> {
  while (!mkdirSync(lock, { recursive: true })) {
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - since > ABANDONED_AFTER) break;
    await sleep(20);
  }
  return work().finally(() => rmSync(lock, { recursive: true, force: true }));
}
