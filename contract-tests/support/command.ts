import { execFile } from 'node:child_process';
import { projectPath } from '../../scripts/project.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';

/** Runs `merlon` with a server's settings and no others. */
export function merlon(settings, args, input = '') {
  const options = { env: settings, cwd: scratchFolder() };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [projectPath('dist', 'cli', 'main.js'), ...args],
      options,
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}
