import assert from 'node:assert/strict';
import { Ajv } from 'ajv';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, RESPONDER } from '../support/api.ts';
import { newOpenTeam } from '../support/open-server.ts';
import {
  addPlaybook,
  decide,
  enable,
  ended,
  execute,
  pendingApproval,
  playbookOf,
  PLAYBOOKS,
  RUNS,
  succeeded,
} from '../support/playbooks.ts';
import { APPROVE, fail, post, set, startService } from '../support/steps.ts';
import { withStore } from '../support/store.ts';

const SOURCE = `# Kept as it is written.
id: greet
name: Greet
category: access_control
inputs:
  who: { type: string, required: true }
  host: { type: indicator, default: Example.COM }
steps:
  - id: hello
    action: set
    parameters:
      text: Grüezi \${{ trigger.who }} at \${{ trigger.host }}
`;
const GREET = `${PLAYBOOKS}/greet`;

describe('playbooks', () => {
  let team;
  beforeEach(async () => (team = await newOpenTeam()));
  const create = (raw, status = 201) => team.expect(status, 'POST', PLAYBOOKS, { raw });
  const dryRun = (id, body, status = 200) =>
    team.post(`${PLAYBOOKS}/${id}/dry-run`, { trigger_data: {}, ...body }, status);

  it('are created disabled, and run once they are enabled and given their inputs', async () => {
    assertFields(await create(SOURCE), {
      enabled: false,
      version: '1',
      created_by: team.email,
      success_rate: null,
      last_run: null,
    });
    await create(SOURCE, 409);
    await execute(team, 'greet', { who: 'you' }, {}, 409);
    await enable(team, 'greet');
    const { error } = await execute(team, 'greet', { host: 'not a host' }, {}, 400);
    assert.deepEqual(
      error.details.map(({ loc }) => loc.join('.')),
      ['body.trigger_data.who', 'body.trigger_data.host'],
    );
    const started = await execute(team, 'greet', { who: 'you' });
    assert.equal(started.status, 'started');
    assert.equal(
      (await succeeded(team, started)).steps.hello.result.text,
      'Grüezi you at example.com',
    );
  });

  it('are refused whole, with line and reason', async () => {
    const wrong = SOURCE.replace('action: set', 'action: sett');
    assert.match(
      (await create(wrong, 400)).error.message,
      /Line 10: steps.0.action names no action. Did you mean set\?/,
    );
    await team.expect(404, 'GET', GREET);
    const verdict = await team.expect(200, 'POST', `${PLAYBOOKS}/validate`, { raw: wrong });
    assertFields(verdict.faults[0], { line: 10, column: 5, path: 'steps.0.action' });
    assert.equal(verdict.valid, false);
    await create(`${SOURCE}#${'x'.repeat(200_000)}`, 413);
  });

  it('are read as Windows saves them', async () => {
    await create(Buffer.from(`\ufeff${SOURCE.replaceAll('\n', '\r\n')}`, 'utf16le'));
    assert.match((await team.get(GREET)).steps[0].parameters.text, /^Grüezi .*}}$/);
  });

  it('export as they were written, and as JSON that fits the published schema', async () => {
    await create(SOURCE);
    assert.equal(await team.get(`${GREET}/export`), SOURCE);
    const [json, schema] = [
      await team.get(`${GREET}/export?format=json`),
      await team.get(`${RESPONDER}/playbook-schema`),
    ];
    const fits = new Ajv().compile(schema);
    assert.deepEqual([fits(json), fits({ ...json, stepz: [] })], [true, false]);
    assert.deepEqual(
      (await create(JSON.stringify({ ...json, id: 'copy' }))).steps,
      (await team.get(GREET)).steps,
    );
  });

  it('get a version for each change, while a run keeps its own', async () => {
    const id = await addPlaybook(team, { steps: [APPROVE, set('say', { text: 'old' })] });
    const run = await execute(team, id);
    const raw = JSON.stringify(playbookOf({ id, steps: [set('say', { text: 'new' })] }));
    for (let times = 0; times < 2; times++)
      assertFields(await team.expect(200, 'PUT', `${PLAYBOOKS}/${id}`, { raw }), {
        version: '2',
        enabled: true,
      });
    await team.expect(400, 'PUT', `${PLAYBOOKS}/${id}`, { raw: SOURCE });
    await execute(team, id, {}, {}, 409);
    await team.expect(409, 'DELETE', `${PLAYBOOKS}/${id}`);
    await decide(team, await pendingApproval(team, run));
    const outcomeOf = async (each) =>
      succeeded(team, each).then((done) => [done.playbook_version, done.steps.say.result.text]);
    assert.deepEqual(await outcomeOf(run), ['1', 'old']);
    assert.deepEqual(await outcomeOf(await execute(team, id)), ['2', 'new']);
    assert.deepEqual(
      (await team.list(`${PLAYBOOKS}/${id}/versions`)).map(({ version }) => version),
      ['2', '1'],
    );
    assert.match(await team.get(`${PLAYBOOKS}/${id}/export?version=1`), /old/);

    await team.expect(204, 'DELETE', `${PLAYBOOKS}/${id}`);
    await team.expect(404, 'GET', `${PLAYBOOKS}/${id}`);
    assert.deepEqual(await outcomeOf(run), ['1', 'old']);
  });

  it('let one of many requests at once start a run that may not overlap', async () => {
    const id = await addPlaybook(team, { steps: [APPROVE] });
    const send = () =>
      team.send('POST', `${PLAYBOOKS}/${id}/execute`, { json: { trigger_data: {} } });
    const replies = await Promise.all([send(), send(), send(), send()]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [202, 409, 409, 409]);
  });

  it('are listed with their figures, and so are their runs', async () => {
    const id = await addPlaybook(team, {
      name: 'Zürich drill',
      category: 'malware',
      steps: [{ ...fail('stop'), if: 'trigger.fails' }],
    });
    const runs = [];
    for (const fails of [false, true, false, false])
      runs.push(await ended(team, await execute(team, id, { fails })));
    const { results, count } = await team.get(
      `${PLAYBOOKS}?search=z%C3%9Crich&category=malware&enabled=true`,
    );
    assert.equal(count, 1);
    assertFields(results[0], {
      id,
      triggers: ['manual'],
      actions: ['fail'],
      success_rate: 0.75,
      total_executions: 4,
      last_run: runs[3].created_at,
    });
    assert.deepEqual(
      (await team.list(`${RUNS}?status=failed&time_range=1h`)).map(({ run_id }) => run_id),
      [runs[1].run_id],
    );
    await withStore(team, (db) =>
      db
        .team(team.teamId)
        .update('runs', { id: runs[0].run_id }, { created_at: '2020-01-01T00:00:00.000Z' }),
    );
    assert.equal((await team.get(`${RUNS}?playbook_id=${id}&time_range=30d`)).count, 3);
  });

  it('include starters, which a team changes for itself alone, and can reset', async () => {
    const path = `${PLAYBOOKS}/triage_indicator`;
    assert.deepEqual(
      (await team.list(`${PLAYBOOKS}?enabled=true`)).map(({ id }) => id),
      ['block_indicator', 'indicator_seen', 'triage_indicator'],
    );
    const raw = (await team.get(`${path}/export`)).replace(/^name: .*/m, 'name: Ours');
    assertFields(await team.expect(200, 'PUT', path, { raw }), {
      name: 'Ours',
      version: '2',
      is_starter: true,
    });
    assert.equal((await (await newOpenTeam()).get(path)).name, 'Triage an indicator');
    await team.expect(204, 'DELETE', path);
    assertFields(await team.get(path), {
      name: 'Triage an indicator',
      version: '1',
      enabled: true,
    });
  });

  it('dry-run with real reads, and change and send nothing', async () => {
    await team.importFeed('203.0.113.9');
    const steps = [
      {
        id: 'lookup',
        action: 'data.look_up_indicators',
        parameters: { indicators: ['203.0.113.9'] },
      },
      APPROVE,
      {
        id: 'add',
        action: 'data.add_indicator',
        if: 'steps.lookup.result.results[0].found',
        parameters: { value: '203.0.113.10' },
      },
      {
        id: 'then',
        action: 'group',
        if: "steps.add.result.status == 'active'",
        steps: [set('inner')],
      },
      set('later', { status: '${{ steps.inner.status }}' }),
      post('send'),
    ];
    const id = await addPlaybook(team, { steps });
    const statusesOf = (outcome) =>
      outcome.steps.map(({ id, status }) => `${id} ${status}`).join(', ');
    assert.match((await dryRun(id)).error, /^send: This needs a connector for http/);

    const service = await startService(team);
    const outcome = await dryRun(id);
    assert.equal(
      statusesOf(outcome),
      'lookup success, approve simulated, add simulated, then undecided, later undecided, send simulated',
    );
    assert.deepEqual(outcome.steps[2].parameters, { value: '203.0.113.10' });
    assert.match(
      statusesOf(await dryRun(id, { results: { add: { status: 'active' } } })),
      /then success, inner success, later success/,
    );
    await dryRun(id, { results: { nope: {} } }, 400);
    assert.equal(service.requests.length, 0);
    for (const path of [RUNS, `${RESPONDER}/approvals`, `${DATA}/indicators/search?q=203.0.113.10`])
      assert.equal((await team.get(path)).count, 0);
  });
});
