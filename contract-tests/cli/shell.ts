// Runs the real command as a user's shell would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { projectPath } from '../../scripts/project.ts';
import { atEnd, scratchFolder } from '../../test-support/cleanup.ts';
import { eventually } from '../../test-support/suites.ts';
import { merlon } from '../support/command.ts';

export const example = (name) => projectPath('examples', name);

export const caFileOf = ({ connection }) => join(connection.settings.DATA_DIR, 'tls', 'ca.pem');

/** `run('vulns --all', input)` has these variables and a configuration folder of its own. */
export function shell(variables = {}) {
  const env = { XDG_CONFIG_HOME: scratchFolder(), ...variables };
  async function run(line, input = '', more = {}) {
    const args = Array.isArray(line) ? line : line.split(' ');
    const result = await merlon({ ...env, ...more }, args, input);
    return args.includes('--json') && result.stdout
      ? { ...result, json: JSON.parse(result.stdout) }
      : result;
  }
  return Object.assign(run, { env, loginFile: join(env.XDG_CONFIG_HOME, 'merlon', 'login.json') });
}

/** As a CI job of this team: a key and an address, and no login. */
export async function job(team) {
  const { record } = await team.newKey({ scopes: ['write'] });
  const MERLON_URL = `http://127.0.0.1:${team.connection.settings.LOCAL_PORT}`;
  return shell({ MERLON_URL, MERLON_API_KEY: record.key });
}

export function assertEnds({ code, stdout, stderr }, expected, pattern = /^/) {
  assert.equal(code, expected, stdout + stderr);
  assert.match(stderr, pattern);
}

export function assertOneLine(result, code, pattern) {
  assertEnds(result, code, pattern);
  assert.match(result.stderr, /^merlon: .*\n$/);
  assert.equal(result.stdout, '');
}

/** On a pseudo-terminal of 70 columns, by way of util-linux's `script`. */
export function onTerminal(env, line) {
  const command = `stty cols 70; exec '${process.execPath}' '${projectPath('dist', 'cli', 'main.js')}' ${line}`;
  const child = spawn('script', ['-qefc', command, '/dev/null'], {
    env: { PATH: process.env.PATH, TERM: 'xterm', ...env },
  });
  atEnd(() => child.kill('SIGKILL'));
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  return {
    ended: once(child, 'close').then(([code]) => ({ code, screen })),
    async answer(prompt, keys) {
      await eventually(
        () => screen,
        (shown) => shown.includes(prompt),
      );
      child.stdin.write(keys);
    },
  };
}
