import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { SETTING_NAMES } from '../platform/settings.ts';
import { projectPath, run } from '../scripts/project.ts';
import { scratchFolder } from '../test-support/cleanup.ts';
import { describeWith } from '../test-support/suites.ts';
import { newSettings, startPlainServer } from './support/server.ts';

const read = (...path) => readFileSync(projectPath(...path), 'utf8');

describeWith(!spawnSync('curl', ['--version']).error, 'curl', "the README's first walk", () => {
  it('works as written, with the password that the first start prints', async () => {
    const server = await startPlainServer(await newSettings({ ADMIN_PASSWORD: undefined }));
    const [, password] = await server.printed(/Password +(\S+)/);
    // The first block starts Merlon, and runs these tests.
    const [, ...blocks] = [...read('README.md').matchAll(/```sh\n([^`]+)```/g)].map(
      ([, each]) => each,
    );
    const walk = blocks
      .join('')
      .replaceAll('8080', server.settings.LOCAL_PORT)
      .replaceAll('PASSWORD', password);
    const output = run('sh', ['-ec', `export XDG_CONFIG_HOME='${scratchFolder()}'\n${walk}`]);
    for (const shown of [
      '"name":"shop:1.0"',
      '"cve_id":"CVE-2021-44228"',
      '"match":"network"',
      '"match":"exact"',
      '"verdict":"exposed"',
      '"status":"not_set_up"',
      '"status":"started"',
      'RISK',
    ]) {
      assert.ok(output.includes(shown), `${shown} is not in ${output}`);
    }
    await server.stop();
  });
});

describe('the page on configuration', () => {
  it('names every setting', () => {
    const page = read('docs', 'configuration.md');
    assert.deepEqual(
      SETTING_NAMES.filter((name) => !page.includes(`\`${name}\``)),
      [],
    );
  });
});
