import assert from 'node:assert/strict';
import { runProgram } from './programs.ts';

function node(script, { args = [], signal = new AbortController().signal } = {}) {
  return runProgram(process.execPath, ['-e', script, ...args], { signal, maxBytes: 1000 });
}

describe('running a program', () => {
  it('passes arguments as they are, and none of Merlon’s settings', async () => {
    const script = 'console.log(process.argv[1], process.env.TEST_DATABASE)';
    assert.equal(String(await node(script, { args: ['$HOME; *'] })), '$HOME; * undefined\n');
  });

  it('rejects a failure with what the program said', async () => {
    await assert.rejects(node('console.error("No."); process.exit(3)'), /status 3\. No\./);
  });

  it('kills a program that writes too much, or on the signal', async () => {
    await assert.rejects(node('setInterval(() => console.log("x".repeat(600)), 1)'), {
      reason: 'too-large',
    });
    await assert.rejects(node('setInterval(() => {}, 1000)', { signal: AbortSignal.timeout(50) }), {
      reason: 'stopped',
    });
  });
});
