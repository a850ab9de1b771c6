import assert from 'node:assert/strict';
import { CRON } from '../../domain/responder/job-types.ts';
import { feedServer } from '../../test-support/stand-ins/feed-server.ts';
import { startWebhook } from '../../test-support/stand-ins/webhook.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { newOpenTeam, openServer } from '../support/open-server.ts';
import {
  addPlaybook,
  connect,
  decide,
  deliver,
  execute,
  pendingApproval,
  PLAYBOOKS,
  RUNS,
  signer,
  succeeded,
  triggeredRuns,
} from '../support/playbooks.ts';
import { APPROVE } from '../support/steps.ts';
import { hurried, makeDue, withStore } from '../support/store.ts';

const on = (source, more = {}) => [{ type: 'event', source, ...more }];
const ON_HOOK = [{ type: 'webhook', source: 'edr' }];

let team;
const raise = (title, severity = 'high') => team.post(`${RESPONDER}/alerts`, { title, severity });
const addHook = (fields = {}) => team.post(`${RESPONDER}/webhooks`, { name: 'edr', ...fields });

describe('triggers', () => {
  beforeEach(async () => (team = await newOpenTeam()));

  it("start a run for each of the team's events that pass the filter, while enabled", async () => {
    const trigger = {
      severity: 'high',
      filter: "event.title.startsWith('db')",
      data: { what: '${{ event.title }}' },
    };
    const id = await addPlaybook(team, { triggers: on('responder.alert.created', trigger) });
    const witness = await addPlaybook(team, {
      triggers: on('responder.alert.created', { filter: "event.title == 'db last'" }),
    });
    await (
      await newOpenTeam()
    ).post(`${RESPONDER}/alerts`, { title: 'db of another team', severity: 'high' });
    await raise('web down');
    await raise('db slow', 'medium');
    const alert = await raise('db down', 'critical');
    const [run] = await triggeredRuns(team, id);
    assertFields(run, {
      status: 'success',
      trigger: 'event',
      alert_id: alert.id,
      trigger_data: { what: 'db down' },
    });

    await team.patch(`${PLAYBOOKS}/${id}`, { enabled: false });
    await raise('db last');
    await triggeredRuns(team, witness);
    await triggeredRuns(team, id, 1);
  });

  it("hear an import's event, which happens in another process", async () => {
    const id = await addPlaybook(team, { triggers: on('data.import.completed') });
    const imported = await team.importFeed('203.0.113.9');
    assert.equal((await triggeredRuns(team, id))[0].trigger_data.import_id, imported.id);
  });

  it('leave a failed run when their filter cannot be judged', async () => {
    const id = await addPlaybook(team, {
      triggers: on('guardian.asset.created', { filter: "event.name == 'web'" }),
    });
    await team.post(`${GUARDIAN}/assets/`, { name: 'web', asset_type: 'server' });
    const [run] = await triggeredRuns(team, id);
    assert.match(run.error, /^Its trigger failed.*No such key: name/);
    await team.expect(409, 'POST', `${RUNS}/${run.run_id}/resume`);
  });

  it('queue their runs, in order, where runs may not overlap', async () => {
    const [id, hook] = [
      await addPlaybook(team, { triggers: ON_HOOK, steps: [APPROVE] }),
      await addHook(),
    ];
    const runs = [];
    for (const n of [1, 2, 3]) runs.push({ run_id: (await deliver(team, hook, { n })).run_ids[0] });
    const first = await pendingApproval(team, runs[0]);
    assertFields(await team.get(`${RUNS}/${runs[1].run_id}`), {
      status: 'started',
      waiting_for: 'turn',
    });
    await team.expect(200, 'DELETE', `${RUNS}/${runs[1].run_id}`);
    await decide(team, first);
    await decide(team, await pendingApproval(team, runs[2]));
    assert.deepEqual(
      (await triggeredRuns(team, id, 3)).map(({ status }) => status),
      ['success', 'cancelled', 'success'],
    );
  });

  it('follow a cron schedule in its time zone', async () => {
    const id = await addPlaybook(team, {
      triggers: [{ type: 'cron', cron: '0 9 * * *', time_zone: 'Asia/Kathmandu' }],
    });
    const nextOf = async () => (await team.get(`${PLAYBOOKS}/${id}`)).triggers[0].next_run_at;
    assert.match(await nextOf(), /T03:15:00.000Z$/);
    await makeDue(team, `playbook:${id}:0`);
    assertFields((await triggeredRuns(team, id))[0], { status: 'success', trigger: 'cron' });
    await team.patch(`${PLAYBOOKS}/${id}`, { enabled: false });
    assert.equal(await nextOf(), null);
  });

  it('give each of two equal schedules its run, and let neither pile up', async () => {
    const triggers = ['eu', 'us'].map((site) => ({
      type: 'cron',
      cron: '0 9 * * *',
      data: { site },
    }));
    const id = await addPlaybook(team, { triggers, steps: [APPROVE] });
    await pendingApproval(team, await execute(team, id));
    const turns = { team_id: team.teamId, name: CRON.name, state: 'completed' };
    const countTurns = () => withStore(team, (db) => db.count(db.from('jobs').where(turns)));
    for (const [earlier, index] of [0, 1, 0].entries()) {
      await makeDue(team, `playbook:${id}:${index}`);
      await eventually(countTurns, (count) => count > earlier);
    }
    const waiting = (await team.list(`${RUNS}?playbook_id=${id}`)).slice(0, -1);
    const runs = await Promise.all(waiting.map(({ run_id }) => team.get(`${RUNS}/${run_id}`)));
    assert.deepEqual(
      runs.map(({ trigger_data }) => trigger_data.site),
      ['us', 'eu'],
    );
  });

  for (const [way, source, step] of [
    [
      'an alert',
      'responder.alert.created',
      { action: 'responder.create_alert', parameters: { title: '${{ run.id }}' } },
    ],
    [
      "a tool's job",
      'tools.execution.ended',
      { action: 'tools.hash_calculator', parameters: { text: 'a' } },
    ],
    ['its own end', 'responder.run.ended', { action: 'set' }],
  ]) {
    it(`do not let a playbook trigger itself through ${way}`, async () => {
      const id = await addPlaybook(team, {
        allow_concurrent: true,
        triggers: on(source),
        steps: [{ id: 'again', ...step }],
      });
      await execute(team, id);
      const runs = await triggeredRuns(team, id, 2);
      assert.deepEqual(
        runs.map(({ status }) => status),
        ['success', 'cancelled'],
      );
      assert.match(runs[1].error, /cannot trigger itself/);
    });
  }

  it('do not let it do so by asking for an approval', async () => {
    const triggers = on('responder.approval.requested');
    const id = await addPlaybook(team, { allow_concurrent: true, triggers, steps: [APPROVE] });
    await execute(team, id);
    const [refused, ...others] = await eventually(
      () => team.list(`${RUNS}?playbook_id=${id}`),
      (runs) => runs.length > 1,
    );
    assert.match(refused.error, /cannot trigger itself/);
    assert.equal(others.length, 1);
  });

  it('do not let it do so by refreshing a source', async () => {
    const feed = await feedServer('a.example\n', { validators: [] });
    const id = await addPlaybook(team, {
      triggers: on('data.import.completed'),
      steps: [
        {
          id: 'again',
          action: 'data.refresh_source',
          parameters: { source_id: '${{ trigger.subject }}' },
        },
      ],
    });
    await team.post(`${DATA}/sources`, { name: 'feed', url: feed.url });
    assert.deepEqual(
      (await triggeredRuns(team, id, 2)).map(({ status }) => status),
      ['success', 'cancelled'],
    );
  });

  it('tell of a trigger that failed, unless another of the playbook matched', async () => {
    const [good] = on('responder.case.created');
    const bad = { ...good, filter: 'event.absent' };
    const watcher = await addPlaybook(team, {
      triggers: [{ ...on('responder.run.ended')[0], filter: "event.status == 'failed'" }],
    });
    const [broken, spared] = [
      await addPlaybook(team, { triggers: [bad] }),
      await addPlaybook(team, { triggers: [bad, good] }),
    ];
    await team.post(`${RESPONDER}/cases`, { title: 'x' });
    assert.equal((await triggeredRuns(team, spared))[0].status, 'success');
    assert.equal((await triggeredRuns(team, watcher))[0].trigger_data.playbook_id, broken);
  });

  it('do not let it do so through another playbook and a webhook', async () => {
    const hook = await addHook();
    await connect(team, 'webhook', {
      url: (await openServer()).localUrl + hook.url,
      credentials: { secret: hook.secret },
    });
    const first = await addPlaybook(team, {
      triggers: ON_HOOK,
      steps: [{ id: 'open', action: 'responder.create_case', parameters: { title: 'x' } }],
    });
    await addPlaybook(team, {
      triggers: on('responder.case.created'),
      steps: [{ id: 'send', action: 'webhook.send', parameters: { title: 'x' } }],
    });
    await deliver(team, hook, {});
    assert.deepEqual(
      (await triggeredRuns(team, first, 2)).map(({ status }) => status),
      ['success', 'cancelled'],
    );
  });
});

describe('an inbound webhook', () => {
  let hook, id;
  beforeEach(async () => {
    team = await newOpenTeam();
    [hook, id] = [
      await addHook({ raises_alerts: true }),
      await addPlaybook(team, { triggers: ON_HOOK }),
    ];
  });

  it('starts one run and raises one alert for a message, however often it comes', async () => {
    const message = {
      type: 'edr.detection',
      data: { title: 'Zürich 警告', severity: 'HIGH', indicators: ['EVIL[.]example', '?'] },
    };
    const receipts = await Promise.all(
      [1, 2, 3].map(() => deliver(team, hook, message, { id: 'msg_1' })),
    );
    const [receipt, ...others] = receipts.sort(
      (one, other) => one.is_duplicate - other.is_duplicate,
    );
    for (const other of others)
      assert.deepEqual(other, { is_duplicate: true, alert_id: null, run_ids: [] });
    assertFields((await triggeredRuns(team, id))[0], {
      run_id: receipt.run_ids[0],
      alert_id: receipt.alert_id,
      trigger_data: message,
    });
    const [alert] = await team.list(`${RESPONDER}/alerts`);
    assertFields(alert, {
      source: 'webhook',
      title: 'Zürich 警告',
      severity: 'high',
      indicators: ['evil.example'],
      occurrences: 1,
    });
    assert.ok(!JSON.stringify(await team.get(`${RESPONDER}/webhooks`)).includes(hook.secret));
  });

  it("reads a severity from the message's data, for triggers as for alerts", async () => {
    await team.patch(`${PLAYBOOKS}/${id}`, { enabled: false });
    await addPlaybook(team, { triggers: [{ ...ON_HOOK[0], severity: 'high' }] });
    for (const [message, severity, runs] of [
      [{ data: { severity: 'low' } }, 'low', 0],
      [{ severity: null, data: { severity: 'critical' } }, 'critical', 1],
      [{ severity: 'high', data: { severity: 'low' } }, 'high', 1],
      [{ data: { severity: 'P1' } }, 'medium', 1],
    ]) {
      const { alert_id, run_ids } = await deliver(team, hook, message);
      const alert = await team.get(`${RESPONDER}/alerts/${alert_id}`);
      assert.deepEqual([alert.severity, run_ids.length], [severity, runs]);
    }
  });

  it('takes a number for a dedup_key', async () => {
    const first = await deliver(team, hook, { dedup_key: 4711, count: 1 });
    assert.equal(
      (await deliver(team, hook, { dedup_key: 4711, count: 2 })).alert_id,
      first.alert_id,
    );
  });

  it('starts nothing for what is unsigned, wrongly signed, changed, old or not an object', async () => {
    const [raw, other] = ['{"a":1}', await addHook({ name: 'other' })];
    const { headers } = signer(team, hook, raw);
    for (const [sender, body = raw, status = 401] of [
      [team],
      [signer(team, other, raw)],
      [signer(team, hook, raw), '{"a":2}'],
      [signer(team, hook, raw).with({ 'webhook-id': 'another' })],
      [
        signer(team, hook, raw).with({
          ...headers,
          'webhook-signature': headers['webhook-signature'].replace('v1', 'v0'),
        }),
      ],
      [signer(team, hook, raw, { time: Date.now() - 301_000 })],
      [signer(team, hook, raw, { time: Date.now() + 400_000 })],
      [signer(team, hook, '[]'), '[]', 400],
      [signer(team, hook, '{'), '{', 400],
    ])
      await sender.expect(status, 'POST', hook.url, { raw: body });
    await team.expect(204, 'DELETE', `${RESPONDER}/webhooks/${hook.id}`);
    await deliver(team, hook, {}, { status: 404 });
    for (const path of [RUNS, `${RESPONDER}/alerts`]) assert.equal((await team.get(path)).count, 0);
  });

  it("takes a sender's own secret, and one good signature among several", async () => {
    await team.post(`${RESPONDER}/webhooks`, { name: 'edr', secret: 'short' }, 400);
    const own = await addHook({ secret: `whsec_${Buffer.alloc(24, 7).toString('base64')}` });
    const sender = signer(team, own, '{}');
    const both = sender.with({
      'webhook-signature': `v1,b2xk ${sender.headers['webhook-signature']}`,
    });
    await succeeded(team, {
      run_id: (await both.expect(202, 'POST', own.url, { raw: '{}' })).run_ids[0],
    });
  });
});

describe('an event subscription', () => {
  let receiver, subscription;
  beforeEach(async () => {
    [team, receiver] = [await newOpenTeam(), await startWebhook()];
    subscription = await team.post(`${RESPONDER}/subscriptions`, {
      name: 'SIEM',
      url: receiver.url,
      events: ['responder.alert.created'],
    });
    receiver.credentials.secret = subscription.secret;
  });
  const log = () => team.list(`${RESPONDER}/deliveries`);
  const settled = (count) =>
    hurried(
      team,
      log,
      (all) => all.length === count && all.every(({ status }) => status !== 'pending'),
    );

  it('delivers its events signed and in order, through an outage, and logs each', async () => {
    receiver.dropNextReply();
    for (const title of ['first', 'second']) await raise(title);
    await team.post(`${RESPONDER}/cases`, { title: 'Not asked for' });
    assert.deepEqual(
      (await settled(2)).map(({ status, tries }) => [status, tries]),
      [
        ['delivered', 1],
        ['delivered', 2],
      ],
    );
    assert.deepEqual(
      receiver.deliveries.map(({ type, data }) => `${type} ${data.title}`),
      ['responder.alert.created first', 'responder.alert.created second'],
    );
    const [shown] = await team.list(`${RESPONDER}/subscriptions`);
    assert.deepEqual([shown.url, shown.secret], [new URL(receiver.url).origin, undefined]);
  });

  it('is turned off by a 410, and delivers again on request', async () => {
    receiver.isGone = true;
    await raise('first');
    const [delivery] = await settled(1);
    assert.match(delivery.last_error, /410/);
    const retry = (status) =>
      team.expect(status, 'POST', `${RESPONDER}/deliveries/${delivery.id}/retry`);
    await retry(409);
    receiver.isGone = false;
    await team.patch(`${RESPONDER}/subscriptions/${subscription.id}`, { enabled: true });
    await retry(202);
    assert.equal((await eventually(() => receiver.deliveries[0])).id, delivery.id);
  });
});
