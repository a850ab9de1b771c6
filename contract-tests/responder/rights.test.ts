// Approvals, undoing, and whose rights a run has.
import assert from 'node:assert/strict';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, RESPONDER } from '../support/api.ts';
import { newOpenTeam } from '../support/open-server.ts';
import {
  addPlaybook,
  decide,
  ended,
  execute,
  pendingApproval,
  playbookOf,
  PLAYBOOKS,
  runOf,
  RUNS,
  succeeded,
  triggeredRuns,
  waiting,
} from '../support/playbooks.ts';
import { APPROVE, fail, post, set, startService } from '../support/steps.ts';
import { hurried } from '../support/store.ts';

const allow = (id, value, more = {}) => ({
  id,
  action: 'data.allow_value',
  parameters: { value },
  ...more,
});
const approval = (parameters, more = {}) => ({
  ...APPROVE,
  parameters: { message: 'Go on?', ...parameters },
  ...more,
});
const ON_CASE = [{ type: 'event', source: 'responder.case.created' }];

let team, member;
async function newTeamWithMember() {
  team = await newOpenTeam();
  member = await team.newMember('member');
}
const allowed = async () =>
  (await team.list(`${DATA}/allow-lists/entries`)).map(({ value }) => value).sort();
const remove = (user) =>
  team.expect(200, 'DELETE', `${IDENTITY}/admin/teams/${team.teamId}/members/${user.id}`);

describe('an approval', () => {
  before(newTeamWithMember);

  it('needs its role, and is decided once', async () => {
    const run = await execute(
      member,
      await addPlaybook(team, { steps: [approval({ details: { hosts: 2 } })] }),
    );
    const asked = await pendingApproval(team, run);
    assertFields(asked, {
      role: 'admin',
      requested_by: member.email,
      details: { hosts: 2 },
      step: 'approve',
    });
    await decide(member, asked, 'approved', 403);
    await decide(await team.newKey({ scopes: ['write'] }), asked, 'approved', 403);
    const send = () =>
      team.send('POST', `${RESPONDER}/approvals/${asked.id}/decision`, {
        json: { decision: 'approved', comment: 'Fine.' },
      });
    assert.deepEqual(
      (await Promise.all([send(), send()])).map(({ status }) => status).sort(),
      [200, 409],
    );
    assert.deepEqual((await succeeded(team, run)).steps.approve.result, {
      decision: 'approved',
      decided_by: team.email,
      comment: 'Fine.',
    });
  });

  it('can rule out whoever started the run, and fails the run when it is rejected', async () => {
    const run = await execute(
      team,
      await addPlaybook(team, {
        steps: [approval({ role: 'member', by_another: true }), set('never')],
      }),
    );
    const asked = await pendingApproval(team, run);
    await decide(team, asked, 'approved', 403);
    await decide(member, asked, 'rejected');
    assertFields(await ended(team, run), {
      status: 'failed',
      error: `approve: ${member.email} rejected it.`,
    });
  });

  it('expires, which a playbook can act on', async () => {
    const steps = [approval({ expires_in_seconds: 0.1 }, { on_error: 'continue' })];
    const run = await runOf(team, {
      steps,
      summary: { decision: '${{ steps.approve.result.decision }}' },
    });
    assert.deepEqual(run.summary, { decision: 'expired' });
    await decide(
      team,
      (await team.list(`${RESPONDER}/approvals?status=expired`))[0],
      'approved',
      409,
    );
  });
});

describe('undoing', () => {
  beforeEach(newTeamWithMember);
  const undo = ({ run_id }, status = 202, query = '') =>
    team.expect(status, 'POST', `${RUNS}/${run_id}/undo${query}`);

  it('takes the steps latest first, each once, with data that is not evaluated again', async () => {
    const service = await startService(team);
    service.answer = () => [200, { rule: '${{ 1 + 1 }}' }];
    const own = {
      action: 'http.request',
      parameters: { method: 'DELETE', json: { rule: '${{ result.body.rule }}' } },
    };
    const run = await runOf(team, {
      steps: [
        allow('a', 'a.example'),
        { ...post('block'), undo: own },
        allow('b', 'b.example'),
        post('tell'),
      ],
    });
    await succeeded(team, await undo(run, 202, '?step=a'));
    assert.deepEqual(await allowed(), ['b.example']);
    const undoing = await succeeded(team, await undo(run));
    assertFields(undoing, { trigger: 'undo', undo_of: run.run_id });
    assert.deepEqual(
      undoing.steps_completed.map(({ name }) => name),
      ['Undo b', 'Undo block'],
    );
    assertFields(service.requests.at(-1), { method: 'DELETE', json: { rule: '${{ 1 + 1 }}' } });
    assert.deepEqual(await allowed(), []);
    assert.equal((await ended(team, run)).steps.block.undo.run_id, undoing.run_id);
    await undo(run, 409);
  });

  it('leaves a value that was allowed before the run', async () => {
    await team.post(`${DATA}/allow-lists/entries`, { value: 'a.example' });
    await undo(await runOf(team, { steps: [allow('a', 'a.example')] }), 409);
  });

  it('goes on past a step that cannot be undone, and then fails', async () => {
    const run = await runOf(team, { steps: [allow('a', 'a.example'), allow('b', 'b.example')] });
    await team.expect(204, 'DELETE', `${DATA}/allow-lists/entries/${run.steps.b.result.id}`);
    assert.equal((await ended(team, await undo(run))).status, 'failed');
    assert.deepEqual(await allowed(), []);
  });

  it('can be asked for again, and still expires, after someone tried without the right', async () => {
    const weak = await team.newKey({ scopes: ['responder:write'] });
    const run = await runOf(team, {
      steps: [allow('a', 'a.example', { undo_after_seconds: 1 }), allow('b', 'b.example')],
    });
    const refused = await ended(team, await weak.expect(202, 'POST', `${RUNS}/${run.run_id}/undo`));
    assert.equal(refused.status, 'failed');
    await team.expect(409, 'POST', `${RUNS}/${refused.run_id}/resume`);
    assert.deepEqual(await hurried(team, allowed, (values) => values.length < 2), ['b.example']);
    await succeeded(team, await undo(run));
    assert.deepEqual(await allowed(), []);
  });

  it('can be asked for again after it was cancelled, for what is left', async () => {
    const service = await startService(team);
    const run = await runOf(team, {
      steps: [{ ...post('block'), undo: { action: 'http.request' } }, allow('a', 'a.example')],
    });
    service.answer = () => [503, {}];
    const first = await waiting(team, await undo(run), 'retry');
    await team.expect(200, 'DELETE', `${RUNS}/${first.run_id}`);
    service.answer = () => [200, {}];
    const { steps_completed } = await succeeded(team, await undo(run));
    assert.deepEqual(
      steps_completed.map(({ name }) => name),
      ['Undo block'],
    );
  });

  it('is kept for each time that on_failure ran', async () => {
    const service = await startService(team);
    const page = {
      ...post('page'),
      undo: { action: 'http.request', parameters: { method: 'DELETE' } },
    };
    const run = await runOf(team, { steps: [fail('no')], on_failure: [page] });
    await ended(team, await team.expect(202, 'POST', `${RUNS}/${run.run_id}/resume`));
    await succeeded(team, await undo(run));
    assert.deepEqual(
      service.requests.map(({ method }) => method),
      ['POST', 'POST', 'DELETE', 'DELETE'],
    );
  });

  it('happens by itself at an expiry, even if whoever started the run has left', async () => {
    const id = await addPlaybook(team, {
      steps: [allow('a', 'a.example', { undo_after_seconds: 3600 })],
    });
    const run = await succeeded(team, await execute(member, id));
    assert.ok(Date.parse(run.steps.a.undo.due_at) > Date.now() + 3_000_000);
    assert.deepEqual(await allowed(), ['a.example']);
    await remove(member);
    await hurried(team, allowed, (values) => values.length === 0);
  });
});

describe("a run's rights", () => {
  beforeEach(newTeamWithMember);

  it("are its starter's role and key, and what it does is audited under its id", async () => {
    const asset = await team.post(`${GUARDIAN}/assets/`, { name: 'web', asset_type: 'server' });
    const id = await addPlaybook(team, {
      steps: [{ id: 'delete', action: 'guardian.delete_asset', parameters: { id: asset.id } }],
    });
    const refused = await ended(team, await execute(member, id));
    assert.match(refused.error, /needs the admin role/);
    assert.match(
      (await ended(team, await execute(await team.newKey({ scopes: ['responder:write'] }), id)))
        .error,
      /guardian:admin/,
    );
    // Resuming cannot raise them.
    assert.equal(
      (await ended(team, await team.expect(202, 'POST', `${RUNS}/${refused.run_id}/resume`)))
        .status,
      'failed',
    );
    const { run_id } = await succeeded(team, await execute(team, id));
    const [entry] = await team.list(
      `${IDENTITY}/teams/${team.teamId}/audit?resource_id=${asset.id}`,
    );
    assertFields(entry, { action: 'deleteAsset', email: team.email, request_id: run_id });
  });

  it('do not let its starter approve it once another has resumed it', async () => {
    const parameters = { ...APPROVE.parameters, by_another: true };
    const run = await execute(
      member,
      await addPlaybook(team, { steps: [{ ...APPROVE, parameters }] }),
    );
    await decide(team, await pendingApproval(team, run), 'rejected');
    await ended(team, run);
    await team.expect(202, 'POST', `${RUNS}/${run.run_id}/resume`);
    await decide(member, await pendingApproval(team, run), 'approved', 403);
  });

  it('end when its starter leaves the team', async () => {
    const run = await execute(
      member,
      await addPlaybook(team, { steps: [APPROVE, allow('a', 'a.example')] }),
    );
    const asked = await pendingApproval(team, run);
    await remove(member);
    await decide(team, asked);
    assert.match((await ended(team, run)).error, /^a: .*no longer an active member/);
    assert.deepEqual(await allowed(), []);
  });

  it('are, when triggered, the role that the admin fixed', async () => {
    const fields = (value) => ({ triggers: ON_CASE, steps: [allow('a', value)] });
    const [reader, writer] = [
      await addPlaybook(team, fields('a.example'), 'viewer'),
      await addPlaybook(team, fields('b.example')),
    ];
    await member.post(`${RESPONDER}/cases`, { title: 'A case' });
    assertFields((await triggeredRuns(team, reader))[0], {
      status: 'failed',
      role: 'viewer',
      started_by: team.email,
    });
    assertFields((await triggeredRuns(team, writer))[0], { status: 'success', role: 'member' });
    assert.deepEqual(await allowed(), ['b.example']);
  });

  it("cannot be borrowed by a limited key that rewrites an admin's playbook", async () => {
    const id = await addPlaybook(team, { triggers: ON_CASE }, 'admin');
    const raw = JSON.stringify(
      playbookOf({ id, triggers: ON_CASE, steps: [allow('a', 'a.example')] }),
    );
    await (
      await team.newKey({ scopes: ['responder:admin'] })
    ).expect(200, 'PUT', `${PLAYBOOKS}/${id}`, { raw });
    await team.post(`${RESPONDER}/cases`, { title: 'A case' });
    assert.match((await triggeredRuns(team, id))[0].error, /data:write/);
  });
});
