import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { projectPath } from '../project.ts';
import { currentContract } from './contract.ts';
import { formatBaseline, parseBaseline } from './file.ts';

/** A baseline of a few of today's calls, as `change` leaves them. */
function earlierBaseline(change = () => {}) {
  const { 'tool cvss_calculator': tool, 'action mail.send': action } = currentContract().calls;
  const calls = { 'tool cvss_calculator': tool, 'action mail.send': action };
  change(calls);
  const file = join(scratchFolder(), 'baseline.yaml');
  writeFileSync(file, formatBaseline({ calls, components: {} }));
  return file;
}

function baseline(...args) {
  const script = projectPath('dist', 'scripts', 'baseline', 'main.js');
  return spawnSync(process.execPath, [script, ...args], { encoding: 'utf8' });
}

describe('npm run baseline', () => {
  it('fails its check until additions are recorded', () => {
    const file = earlierBaseline();
    const stale = baseline('--check', file);
    assert.equal(stale.status, 1);
    assert.match(stale.stderr, /stale, with no break/);
    assert.equal(baseline(file).status, 0);
    assert.deepEqual(parseBaseline(readFileSync(file, 'utf8')), currentContract());
  });

  it('does not move over a break, be it of an operation, a tool or an action', () => {
    const fieldsOf = ({ content }) => content['application/json'].schema.properties;
    const file = earlierBaseline((calls) => {
      calls.listUnicorns = { route: 'GET /unicorns', responses: {} };
      fieldsOf(calls['tool cvss_calculator'].responses[200]).colour = { type: 'string' };
      fieldsOf(calls['action mail.send'].requestBody).stamp = { type: 'string' };
    });
    const recorded = readFileSync(file, 'utf8');
    const { status, stderr } = baseline(file);
    assert.equal(status, 1);
    assert.match(stderr, /listUnicorns: It was removed/);
    assert.match(stderr, /tool cvss_calculator: Property `colour` was removed/);
    assert.match(stderr, /action mail.send: Property `stamp` was removed/);
    assert.equal(readFileSync(file, 'utf8'), recorded);
  });
});
