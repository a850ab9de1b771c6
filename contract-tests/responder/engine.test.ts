import assert from 'node:assert/strict';
import { HANG_UP } from '../../test-support/stand-ins/server.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { GUARDIAN, RESPONDER } from '../support/api.ts';
import { newOpenTeam } from '../support/open-server.ts';
import {
  addPlaybook,
  decide,
  ended,
  execute,
  pendingApproval,
  runOf,
  RUNS,
  succeeded,
  waiting,
} from '../support/playbooks.ts';
import { APPROVE, fail, LONG_WAIT, post, set, startService } from '../support/steps.ts';
import { withStore } from '../support/store.ts';

const statusesOf = ({ steps }) =>
  Object.fromEntries(Object.values(steps).map(({ path, status }) => [path, status]));
const loop = (items, steps, more = {}) => ({
  id: 'each',
  action: 'loop',
  parameters: { items, ...more },
  steps,
});
const resume = (team, { run_id }, status = 202) =>
  team.expect(status, 'POST', `${RUNS}/${run_id}/resume`);
const cancel = (team, { run_id }) => team.expect(200, 'DELETE', `${RUNS}/${run_id}`);

describe('a run', () => {
  let team, service;
  before(async () => (team = await newOpenTeam()));
  beforeEach(async () => (service = await startService(team)));
  afterEach(() => service.disconnect());

  it('passes text, numbers and lists from step to step and into a JSON body, unchanged', async () => {
    const data = {
      city: 'Zürich 警告',
      title: 'disk "C:\\" full\n',
      nul: 'a\0b',
      count: 3,
      ports: [22, 443],
      code: '${{ 1 + 1 }}',
    };
    const from = (place) =>
      Object.fromEntries(Object.keys(data).map((name) => [name, `\${{ ${place}.${name} }}`]));
    const steps = [
      set('first', from('trigger')),
      set('second', from('steps.first.result')),
      post('send', from('steps.second.result')),
    ];
    const run = await runOf(
      team,
      { steps, summary: { city: '${{ steps.second.result.city }}' } },
      data,
    );
    assert.deepEqual(
      service.requests.map(({ json }) => json),
      [data],
    );
    assertFields(run, {
      status: 'success',
      summary: { city: data.city },
      progress: '3 of 3 steps',
      total_steps: 3,
      current_step: null,
    });
  });

  it('skips what a condition rules out, with all that it holds', async () => {
    const steps = [
      { id: 'bad', action: 'group', if: 'trigger.score > 5', steps: [post('page')] },
      { ...set('good'), if: "steps.page.status == 'skipped'" },
    ];
    assert.deepEqual(statusesOf(await runOf(team, { steps }, { score: 2 })), {
      bad: 'skipped',
      good: 'success',
    });
    assert.equal(service.requests.length, 0);
    assertFields(await runOf(team, { steps }), {
      status: 'failed',
      error: 'bad: The expression "trigger.score > 5" failed: No such key: score.',
    });
  });

  it('fails with its step, runs on_failure, and goes no further', async () => {
    const on_failure = [
      post('tell', { error: '${{ run.error }}', never: '${{ steps.never.status }}' }),
    ];
    const run = await runOf(team, { steps: [fail('stop'), post('never')], on_failure });
    assertFields(run, { status: 'failed', error: 'stop: No.', summary: {} });
    assert.deepEqual(
      service.requests.map(({ json }) => json),
      [{ error: 'stop: No.', never: 'skipped' }],
    );
  });

  it('goes on from a failed step only where the playbook says so', async () => {
    const steps = [
      { ...fail('stop'), on_error: 'continue' },
      set('next', { error: '${{ steps.stop.error }}' }),
    ];
    const run = await runOf(team, { steps });
    assert.deepEqual(
      [run.status, run.steps.stop.status, run.steps.next.result],
      ['success', 'failed', { error: 'No.' }],
    );
  });

  it('fails when an expression gives a parameter that does not fit, or its summary cannot be made', async () => {
    const steps = [
      { id: 'pause', action: 'wait', parameters: { seconds: '${{ trigger.seconds }}' } },
    ];
    assert.equal(
      (await runOf(team, { steps }, { seconds: 'five' })).error,
      'pause: parameters.seconds must be number.',
    );
    assertFields(await runOf(team, { summary: { a: '${{ steps.only.result.a }}' } }), {
      status: 'failed',
    });
  });

  it('passes on a 64-bit id of a reply exactly', async () => {
    const reply = '{"id": 1234567890123456789, "n": 7, "text": "\\" 1234567890123456789"}';
    service.answer = () => [200, reply, { 'content-type': 'application/json' }];
    const { steps } = await runOf(team, { steps: [post('a')] });
    assert.deepEqual(steps.a.result.body, {
      id: '1234567890123456789',
      n: 7,
      text: '" 1234567890123456789',
    });
  });

  it('ends a loop whose results are too large to report together', async () => {
    service.answer = () => [200, { text: 'a'.repeat(200_000) }];
    const { steps } = await runOf(team, { steps: [loop([...Array(12).keys()], [post('a')])] });
    const { status, result } = Object.values(steps).find(({ action }) => action === 'loop');
    assert.equal(status, 'success');
    assert.deepEqual(result.items[3], { item: 3, status: 'success', error: null });
  });

  it('ends a loop over nothing', async () => {
    const run = await runOf(team, { steps: [loop([], [post('send')])] });
    assert.deepEqual(
      [run.status, run.steps.each.status, run.steps.each.result],
      ['success', 'success', { items: [] }],
    );
  });

  it("ends a loop whose second item fails, with each item's outcome, and resumes that item alone", async () => {
    service.answer = ({ json }) =>
      json.host === 'b' ? [400, { message: 'Unknown host' }] : [200, { isolated: json.host }];
    const run = await runOf(team, {
      steps: [loop(['a', 'b', 'c'], [post('isolate', { host: '${{ item }}' })]), set('after')],
    });
    const outcomes = run.steps.each.result.items.map(({ item, status, result }) => [
      item,
      status,
      result.body,
    ]);
    assert.deepEqual(outcomes, [
      ['a', 'success', { isolated: 'a' }],
      ['b', 'failed', undefined],
      ['c', 'success', { isolated: 'c' }],
    ]);
    assert.match(run.error, /^each: 1 of 3 items failed. each\/1\/isolate: .*400 \(Unknown host\)/);

    service.answer = () => [200, {}];
    const resumed = await succeeded(team, await resume(team, run));
    assert.deepEqual(
      service.requests.map(({ json }) => json.host),
      ['a', 'b', 'c', 'b'],
    );
    assert.equal(service.keys()[3], service.keys()[1]);
    assert.equal(new Set(service.keys()).size, 3);
    assert.deepEqual([resumed.error, resumed.steps.after.status], [null, 'success']);
    await resume(team, run, 409);
  });

  it('keeps a loop within its concurrency, and gives inner loops their own steps', async () => {
    const inner = {
      ...loop([1, 2], [set('both', { text: '${{ steps.outer.result.name }}${{ item }}' })]),
      id: 'inner',
    };
    const steps = [
      loop(
        ['a', 'b', 'c', 'd', 'e'],
        [set('outer', { name: '${{ item }}' }), post('hold'), inner],
        { concurrency: 2 },
      ),
    ];
    const gate = service.hold();
    const started = await execute(team, await addPlaybook(team, { steps }));
    await eventually(() => gate.held === 2);
    assert.deepEqual(
      (await team.get(`${RUNS}/${started.run_id}`)).steps_in_progress.map(({ path }) => path),
      ['each', 'each/0/hold', 'each/1/hold'],
    );
    gate.open();
    const { items } = (await succeeded(team, started)).steps.each.result;
    assert.equal(
      items.flatMap(({ result }) => result.items.map((each) => each.result.text)).join(),
      'a1,a2,b1,b2,c1,c2,d1,d2,e1,e2',
    );
  });

  it('lets one branch wait and be approved while another is still at work', async () => {
    const branches = {
      slow: [post('slow')],
      quick: [{ id: 'pause', action: 'wait', parameters: { seconds: 0.05 } }, APPROVE, set('done')],
    };
    const gate = service.hold();
    const steps = [
      { id: 'both', action: 'parallel', branches },
      set('after', { status: '${{ steps.slow.result.status }}' }),
    ];
    const started = await execute(team, await addPlaybook(team, { steps }));
    await decide(team, await pendingApproval(team, started));
    await eventually(
      () => team.get(`${RUNS}/${started.run_id}`),
      (run) => run.steps_completed.some(({ id }) => id === 'done'),
    );
    gate.open();
    assert.deepEqual((await succeeded(team, started)).steps.after.result, { status: 200 });
  });

  it('lets each branch end before one failure fails them', async () => {
    const run = await runOf(team, {
      steps: [
        {
          id: 'both',
          action: 'parallel',
          branches: { a: [fail('stop')], b: [post('one'), post('two')] },
        },
      ],
    });
    assert.deepEqual(statusesOf(run), {
      both: 'failed',
      stop: 'failed',
      one: 'success',
      two: 'success',
    });
  });

  it('retries what may pass, with back-off and one key, and not what cannot', async () => {
    const times = [];
    service.answer = () => (
      times.push(Date.now()),
      [[503], HANG_UP][times.length - 1] ?? [200, {}]
    );
    const steps = [{ ...post('send'), retry_count: 2, retry_delay_seconds: 0.1 }];
    assertFields((await runOf(team, { steps })).steps.send, {
      status: 'success',
      tries: 3,
      error: null,
    });
    assert.ok(times[1] - times[0] >= 100 && times[2] - times[1] >= 200, String(times));
    assert.equal(new Set(service.keys()).size, 1);

    for (const [status, tries] of [
      [500, 3],
      [403, 1],
    ]) {
      service.answer = () => [status];
      assertFields((await runOf(team, { steps })).steps.send, { status: 'failed', tries });
    }
  });

  it('waits as long as a throttling service asks', async () => {
    service.throttleNext(600);
    const steps = [{ ...post('send'), retry_count: 1, retry_delay_seconds: 0 }];
    const run = await waiting(
      team,
      await execute(team, await addPlaybook(team, { steps })),
      'retry',
    );
    const job = await eventually(
      () => jobOf(team, run),
      ({ state }) => state === 'queued',
    );
    assert.ok(Date.parse(job.run_at) > Date.now() + 500_000);
  });

  it('fails a step that hangs, at its timeout', async () => {
    service.hold();
    const run = await runOf(team, {
      steps: [{ ...post('send'), timeout_seconds: 0.2, retry_count: 1, retry_delay_seconds: 0 }],
    });
    assertFields(run.steps.send, {
      status: 'failed',
      tries: 2,
      error: 'It did not end within 0.2 s.',
    });
  });

  it('fails at its own timeout, whatever it waits for or tolerates', async () => {
    service.hold();
    const branches = { a: [LONG_WAIT], b: [APPROVE], c: [post('send')] };
    const steps = [{ id: 'all', action: 'parallel', branches, on_error: 'continue' }];
    const run = await runOf(team, {
      execution_timeout_seconds: 1,
      steps,
      on_failure: [set('tell')],
    });
    assert.equal(run.error, 'The run did not end within its 1 s.');
    assert.deepEqual(statusesOf(run), {
      all: 'cancelled',
      pause: 'cancelled',
      approve: 'cancelled',
      send: 'cancelled',
      tell: 'success',
    });
    assert.equal(
      (await team.list(`${RESPONDER}/approvals?run_id=${run.run_id}`))[0].status,
      'cancelled',
    );
  });

  it('holds no worker while it waits, and can be cancelled', async () => {
    const run = await waiting(
      team,
      await execute(team, await addPlaybook(team, { steps: [LONG_WAIT, post('never')] })),
      'time',
    );
    assertFields(run, { status: 'running', current_step: 1, progress: '0 of 2 steps' });
    await eventually(
      () => jobOf(team, run),
      ({ state }) => state === 'queued',
    );
    assertFields(await cancel(team, run), { run_id: run.run_id, status: 'cancelled' });
    assert.deepEqual(statusesOf(await ended(team, run)), { pause: 'cancelled' });
    assert.equal((await jobOf(team, run)).state, 'cancelled');
    assert.equal((await cancel(team, await runOf(team, {}))).status, 'success');
  });

  it('starts nothing more once it is cancelled in mid-step', async () => {
    const gate = service.hold();
    const ticket = {
      id: 'ticket',
      action: 'guardian.create_ticket',
      parameters: { title: 'x', description: 'x', priority: 'low', assigned_to: 'x' },
    };
    const started = await execute(team, await addPlaybook(team, { steps: [post('send'), ticket] }));
    await eventually(() => gate.held === 1);
    await cancel(team, started);
    gate.open();
    await runOf(team, { steps: [post('later')] });
    assert.match((await ended(team, started)).steps.send.error, /may have had its effect/);
    assert.equal((await team.get(`${GUARDIAN}/remediation-tickets/`)).count, 0);
  });

  it('resumes from its failed step, and leaves a tolerated failure as it was', async () => {
    service.failNext(400, { on: /second/ });
    const at = (id) => ({ id, action: 'http.request', parameters: { method: 'POST', path: id } });
    const steps = [
      at('first'),
      { ...fail('stop'), on_error: 'continue' },
      at('second'),
      at('third'),
    ];
    const run = await succeeded(
      team,
      await resume(team, await runOf(team, { steps, on_failure: [at('tell')] })),
    );
    assert.deepEqual(
      service.requests.map(({ path }) => path),
      ['/first', '/second', '/tell', '/second', '/third'],
    );
    assertFields(statusesOf(run), { stop: 'failed', second: 'success', third: 'success' });
  });

  it("waits for a tool, and fails with a tool's failure", async () => {
    const hash = { id: 'hash', action: 'tools.hash_calculator', parameters: { text: 'abc' } };
    const run = await runOf(team, {
      steps: [
        hash,
        { id: 'token', action: 'tools.jwt_analyzer', parameters: { token: 'no token' } },
      ],
    });
    assert.match(
      JSON.stringify(run.steps.hash.result),
      /ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad/,
    );
    assert.deepEqual([run.status, run.steps.token.status], ['failed', 'failed']);
  });

  it('fails when it has too many steps, and does not hang', async () => {
    const hundred = Array.from({ length: 110 }, (_, index) => index);
    const inner = { ...loop(hundred, [{ ...set('never'), if: 'false' }]), id: 'inner' };
    const { run_id } = await execute(
      team,
      await addPlaybook(team, { steps: [loop(hundred, [inner])] }),
    );
    const [run] = await eventually(
      () => team.list(`${RUNS}?limit=1000`),
      ([last]) => last.completed_at,
    );
    assertFields(run, {
      run_id,
      status: 'failed',
      error: 'The run has more than 10000 steps, counting those of each item in a loop.',
    });
  });
});

function jobOf(team, { run_id }) {
  return withStore(team, (db) =>
    db.one(db.from('jobs').whereIn('id', db.from('runs').select('job_id').where({ id: run_id }))),
  );
}
