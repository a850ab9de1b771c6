import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const tasks = [];

/** Runs after the last test, latest first. */
export function atEnd(task) {
  tasks.unshift(task);
}

export async function cleanUp() {
  for (const task of tasks.splice(0)) await task();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'merlon-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
