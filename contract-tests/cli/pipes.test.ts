import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { projectPath } from '../../scripts/project.ts';

describe('merlon, in a pipe whose reader has left', () => {
  for (const args of [['--help'], ['backup', '--help']]) {
    it(`ends quietly after ${args.join(' ')}`, async () => {
      const child = spawn(process.execPath, [projectPath('dist', 'cli', 'main.js'), ...args]);
      child.stdout.destroy();
      const [complaints, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
      assert.deepEqual({ complaints, code }, { complaints: '', code: 0 });
    });
  }
});
