import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ENOUGH_BYTES = 4 * 2 ** 30;

const tasks = [];

/** Runs after the last test, latest first. */
export function atEnd(task) {
  tasks.unshift(task);
}

export async function cleanUp() {
  for (const task of tasks.splice(0)) await task();
}

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'merlon-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a database: in memory, where there is room, so that no commit waits for the disk. */
export function fastScratchFolder() {
  const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {};
  return scratchFolder(bavail * bsize > ENOUGH_BYTES ? MEMORY : undefined);
}
