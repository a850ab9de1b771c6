import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../platform/package.ts';

export function projectPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

export function toolPath(name: string): string {
  return projectPath('node_modules', '.bin', name);
}

/** Runs a program to its end and returns what it printed. A failure throws, with that output. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(command, args, { cwd: PACKAGE_ROOT, maxBuffer: 2 ** 26, ...options });
  if (result.error) throw result.error;
  if (result.status === 0) return String(result.stdout);
  const output = `${String(result.stdout)}${String(result.stderr)}`;
  throw new Error(`${[command, ...args].join(' ')} failed:\n${output}`);
}
