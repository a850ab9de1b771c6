// No container engine and no systemd run in tests, so these files are read, not run.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { parseSettings, SETTING_NAMES } from '../../platform/settings.ts';
import { projectPath } from '../../scripts/project.ts';
import { findProgram } from '../../test-support/programs.ts';
import { describeWith } from '../../test-support/suites.ts';

const read = (name) => readFileSync(projectPath('deploy', name), 'utf8');

describe('the image and the compose file', () => {
  it('give each process settings that Merlon accepts, and the port that is probed', () => {
    const pairs = /^ENV PATH=\S+ (.*)/m.exec(read('Dockerfile'))[1].split(' ');
    const filled = read('compose.yaml').replace(
      /\$\{\w+(?::-(.*?)|.*?)\}/g,
      (_, usual) => usual ?? 'a'.repeat(64),
    );
    const { api, worker } = parse(filled, { merge: true }).services;
    for (const { command, environment } of [api, worker]) {
      const given = { ...Object.fromEntries(pairs.map((pair) => pair.split('='))), ...environment };
      assert.deepEqual(
        Object.keys(given).filter((name) => !SETTING_NAMES.includes(name)),
        [],
      );
      const { INTERNAL_PORT } = parseSettings({ ...given, MERLON_ROLE: command.at(-1) });
      assert.ok(read('Dockerfile').includes(`:${INTERNAL_PORT}/health/ready`));
    }
  });
});

describeWith(findProgram('systemd-analyze'), 'systemd-analyze', 'the systemd unit', () => {
  it('passes its verifier without a warning', () => {
    const unit = projectPath('deploy', 'merlon.service');
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', unit], { encoding: 'utf8' });
    assert.deepEqual(
      [status, stderr.split('\n').filter((line) => line.includes('merlon'))],
      [0, []],
    );
  });
});
