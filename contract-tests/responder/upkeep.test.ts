import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { removeExpired } from '../../db/retention/index.ts';
import { parseSettings } from '../../platform/settings.ts';
import { projectPath, run } from '../../scripts/project.ts';
import { describeWith } from '../../test-support/suites.ts';
import { RESPONDER } from '../support/api.ts';
import { daysAgo } from '../support/data.ts';
import { newOpenTeam, openServer } from '../support/open-server.ts';
import { playbookOf, PLAYBOOKS, runOf, RUNS } from '../support/playbooks.ts';
import { withStore } from '../support/store.ts';

const blockIn = (page, language) =>
  new RegExp(`\`\`\`${language}\n([^\`]+)\`\`\``).exec(
    readFileSync(projectPath('docs', page), 'utf8'),
  )[1];

describe('old runs', () => {
  it('are removed with the versions that only they needed, unless a case or an undo still needs them', async () => {
    const team = await newOpenTeam();
    const allow = {
      id: 'allow',
      action: 'data.allow_value',
      parameters: { value: 'a.example' },
      undo_after_seconds: 3600,
    };
    const runs = [
      await runOf(team, {}),
      await runOf(team, {}),
      await runOf(team, { steps: [allow] }),
    ];
    await team.post(`${RESPONDER}/cases`, { title: 'A case', run_ids: [runs[1].run_id] });
    for (const { playbook_id } of runs)
      await team.expect(204, 'DELETE', `${PLAYBOOKS}/${playbook_id}`);
    const versions = await withStore(team, async (db) => {
      await db
        .team(team.teamId)
        .update('runs', { status: 'success' }, { completed_at: daysAgo(91) });
      while ((await removeExpired(db, parseSettings({}))) > 0);
      return db.count(db.from('playbook_versions').where({ team_id: team.teamId }));
    });
    assert.deepEqual(
      (await team.list(RUNS)).map(({ run_id }) => run_id),
      [runs[2].run_id, runs[1].run_id],
    );
    assert.equal(versions, 2);
  });
});

const hasPrograms = ['curl', 'openssl'].every((name) => !spawnSync(name, ['--help']).error);

describeWith(hasPrograms, 'curl and openssl', "the manual's examples", () => {
  it('of playbooks are valid, and that of a webhook is accepted', async () => {
    const team = await newOpenTeam();
    const head = Object.entries(playbookOf()).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}\n`,
    );
    for (const raw of [
      blockIn('playbooks.md', 'yaml'),
      head.join('') + blockIn('triggers.md', 'yaml'),
    ])
      await team.expect(201, 'POST', PLAYBOOKS, { raw });

    const { secret, url } = await team.post(`${RESPONDER}/webhooks`, { name: 'edr' });
    const env = { ...process.env, SECRET: secret, URL: url, MERLON: (await openServer()).localUrl };
    assert.equal(
      JSON.parse(run('sh', ['-ec', blockIn('triggers.md', 'sh')], { env })).is_duplicate,
      false,
    );
  });
});
