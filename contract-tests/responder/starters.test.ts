// What holds for every starter playbook.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { projectPath } from '../../scripts/project.ts';
import { newOpenTeam } from '../support/open-server.ts';
import { PLAYBOOKS } from '../support/playbooks.ts';

const CATEGORIES = ['incident_response', 'malware', 'threat_intel', 'access_control'];

const read = (...path) => readFileSync(projectPath(...path), 'utf8');

describe('the starter playbooks', () => {
  let team, starters;
  before(async () => {
    team = await newOpenTeam();
    starters = await team.list(PLAYBOOKS);
  });

  it("are named after their files, and would be accepted as a team's own", async () => {
    assert.deepEqual(
      starters.map(({ id }) => `${id}.yaml`).sort(),
      readdirSync(projectPath('plugins', 'playbooks')).sort(),
    );
    for (const { id } of starters) {
      const raw = read('plugins', 'playbooks', `${id}.yaml`);
      const { faults } = await team.expect(200, 'POST', `${PLAYBOOKS}/validate`, { raw });
      assert.deepEqual({ id, faults }, { id, faults: [] });
    }
  });

  it('are at least two in each category, and are off but for three that need no set-up', () => {
    for (const name of CATEGORIES)
      assert.ok(starters.filter(({ category }) => category === name).length >= 2, name);
    assert.deepEqual(
      starters.filter(({ enabled }) => enabled).map(({ id }) => id),
      ['block_indicator', 'indicator_seen', 'triage_indicator'],
    );
  });

  it('name in their descriptions what they need', () => {
    for (const { id, needs, description } of starters) {
      for (const platform of needs)
        assert.match(description, new RegExp(`It needs [^.]*\\b${platform}\\b`, 'i'), id);
    }
  });

  it('each have a suite, and a row in the docs', () => {
    const tests = readdirSync(projectPath('contract-tests', 'responder'))
      .filter((name) => name.startsWith('starters-'))
      .map((name) => read('contract-tests', 'responder', name))
      .join('');
    const page = read('docs', 'starter-playbooks.md');
    for (const { id } of starters) {
      assert.ok(tests.includes(`'the starter ${id}'`), `No suite is named "the starter ${id}".`);
      assert.ok(page.includes(`| \`${id}\``), `The docs have no row for ${id}.`);
    }
  });
});
