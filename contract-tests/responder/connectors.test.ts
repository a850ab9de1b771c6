import assert from 'node:assert/strict';
import { hasMailpit, startMailpit } from '../../test-support/mailpit.ts';
import { HOSTILE } from '../../test-support/stand-ins/connection.ts';
import { startGithub } from '../../test-support/stand-ins/github.ts';
import { startJira } from '../../test-support/stand-ins/jira.ts';
import { startPagerDuty } from '../../test-support/stand-ins/pagerduty.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { startSplunk } from '../../test-support/stand-ins/splunk.ts';
import { startTeams } from '../../test-support/stand-ins/teams.ts';
import { startWebhook } from '../../test-support/stand-ins/webhook.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import { GUARDIAN, RESPONDER } from '../support/api.ts';
import { newTicket } from '../support/guardian-examples.ts';
import { newOpenTeam } from '../support/open-server.ts';
import {
  addPlaybook,
  connect,
  ended,
  execute,
  PLAYBOOKS,
  runOf,
  RUNS,
  succeeded,
} from '../support/playbooks.ts';
import { newSettings, newTeam, startServer } from '../support/server.ts';
import { post, startService } from '../support/steps.ts';
import { withStore } from '../support/store.ts';

const CONNECTORS = `${RESPONDER}/connectors`;
const MESSAGE = { title: 'Zürich 警告', text: '${{ trigger.text }}' };
const CREATING = /^POST .*\/issues?$/;

let team;
const runStep = (action, parameters, more = {}) =>
  runOf(team, { steps: [{ id: 'send', action, parameters, ...more }] }, { text: HOSTILE });
const act = async ({ run_id }, verb) =>
  ended(team, await team.expect(202, 'POST', `${RUNS}/${run_id}/${verb}`));

async function connected(platform, starting) {
  const standIn = await starting;
  return Object.assign(standIn, { record: await connect(team, platform, standIn) });
}

describe('connectors', () => {
  beforeEach(async () => (team = await newOpenTeam()));

  it('do not stand in for one that is turned off', async () => {
    const first = await connected('slack', startSlack());
    const second = await startSlack();
    await connect(team, 'slack', second, 'other');
    await team.patch(`${CONNECTORS}/${first.record.id}`, { enabled: false });
    assert.match((await runStep('slack.send_message', MESSAGE)).error, /is turned off/);
    assert.deepEqual(second.requests, []);
  });

  it('are listed as inactive until they are set up, and then fail the steps that need them', async () => {
    const inactive = (await team.list(`${CONNECTORS}?status=inactive`)).map(({ id }) => id);
    assert.deepEqual(inactive, [
      'github',
      'http',
      'jira',
      'mail',
      'pagerduty',
      'slack',
      'splunk',
      'teams',
      'webhook',
    ]);
    assert.deepEqual(
      (await team.list(`${CONNECTORS}?category=ticketing`)).map(
        ({ supported_actions }) => supported_actions[0],
      ),
      ['github.create_issue', 'jira.create_issue'],
    );
    const run = await runStep('slack.send_message', MESSAGE, { retry_count: 3 });
    assertFields(run, {
      status: 'failed',
      error: 'send: This needs a connector for slack, which is not set up, or is turned off.',
    });
    assertFields(await team.get(`${PLAYBOOKS}/${run.playbook_id}`), {
      needs: ['slack'],
      missing: ['slack'],
    });
    assert.match(
      (await runStep('mail.send', { to: ['a@example.com'], subject: 'a', text: 'a' })).error,
      /SMTP_URL/,
    );

    const slack = await connected('slack', startSlack());
    assert.equal((await act(run, 'resume')).status, 'success');
    assert.equal(slack.messages.length, 1);
    await team.patch(`${CONNECTORS}/${slack.record.id}`, { enabled: false });
    assert.equal((await runStep('slack.send_message', MESSAGE)).status, 'failed');
  });

  it("share one configuration with guardian's integrations, and are chosen by name", async () => {
    const [first, second] = [await connected('slack', startSlack()), await startSlack()];
    const fields = {
      name: 'On call',
      integration_type: 'notification',
      platform: 'Slack',
      api_url: second.url,
      credentials: {},
    };
    const { id } = await team.post(`${GUARDIAN}/integrations/`, fields);
    await runStep('slack.send_message', MESSAGE, { connector: 'On call' });
    assert.deepEqual([first.messages.length, second.messages.length], [0, 1]);
    assert.equal(
      (await team.get(`${GUARDIAN}/integrations/${first.record.id}/`)).connector,
      'slack',
    );
    const { status } = await team.expect(200, 'POST', `${CONNECTORS}/${id}/test`);
    assert.ok(
      status === 'connected' &&
        (await team.list(CONNECTORS)).find((each) => each.id === id).last_tested,
    );

    // Only the one that was set up for guardian gets its notices.
    await newTicket(team);
    const jobs = await withStore(team, (db) =>
      db.all(db.from('jobs').where({ team_id: team.teamId, name: 'guardian.deliver-notice' })),
    );
    assert.deepEqual(
      jobs.map(({ payload }) => JSON.parse(payload).integrationId),
      [id],
    );
  });

  it('deliver hostile text as text, to Slack, Teams, Splunk and a signed webhook', async () => {
    const [slack, teams] = [
      await connected('slack', startSlack()),
      await connected('teams', startTeams()),
    ];
    const [splunk, webhook] = [
      await connected('splunk', startSplunk()),
      await connected('webhook', startWebhook()),
    ];
    const actions = [
      'slack.send_message',
      'teams.send_message',
      'splunk.send_event',
      'webhook.send',
    ];
    const steps = actions.map((action, index) => ({
      id: `send_${index}`,
      action,
      parameters: MESSAGE,
    }));
    const run = await runOf(team, { steps }, { text: HOSTILE });
    assert.equal(run.status, 'success', run.error);
    assert.doesNotMatch(JSON.stringify(slack.messages), /<!channel>|https:\/\/evil/);
    assert.deepEqual([teams.messages[0].lines[0], teams.undelivered], ['Zürich 警告', []]);
    assert.doesNotMatch(JSON.stringify(teams.messages[0].lines), /https:\/\/evil/);
    assert.equal(splunk.events[0].event.text, HOSTILE);
    assertFields(webhook.deliveries[0], { title: 'Zürich 警告', text: HOSTILE });
  });

  it('page once through a lost reply, and resolve the page as their undo', async () => {
    const pagerduty = await connected('pagerduty', startPagerDuty());
    pagerduty.dropNextReply();
    const run = await runStep(
      'pagerduty.trigger',
      { summary: 'Down' },
      { retry_count: 1, retry_delay_seconds: 0 },
    );
    assert.deepEqual([run.steps.send.tries, pagerduty.alerts.length], [2, 1]);
    await act(run, 'undo');
    assert.deepEqual(
      pagerduty.alerts.map(({ status }) => status),
      ['resolved'],
    );
  });

  for (const [platform, start] of [
    ['jira', startJira],
    ['github', startGithub],
  ]) {
    it(`make one ${platform} issue when the run's time ends during the call`, async () => {
      const tracker = await connected(platform, start());
      tracker.withholdNextReply({ on: CREATING });
      const steps = [
        { id: 'a', action: `${platform}.create_issue`, parameters: { title: 'Patch' } },
      ];
      const run = await runOf(team, { execution_timeout_seconds: 1, steps });
      assert.match(run.error, /did not end within/);
      assert.deepEqual([(await act(run, 'resume')).status, tracker.issues.length], ['success', 1]);
    });

    it(`make one ${platform} issue when the reply is lost, even while the search lags`, async () => {
      const tracker = await connected(platform, start());
      const create = () =>
        runStep(
          `${platform}.create_issue`,
          { title: 'Patch' },
          { retry_count: 1, retry_delay_seconds: 0 },
        );
      tracker.dropNextReply({ on: CREATING });
      const found = await create();
      assert.deepEqual([found.status, tracker.issues.length], ['success', 1]);
      assert.deepEqual((await act(found, 'undo')).steps.undo_1.result, { status: 'rejected' });

      tracker.isSearchLagging = true;
      tracker.dropNextReply({ on: CREATING });
      const doubtful = await create();
      assert.match(doubtful.error, /may have made the issue/);
      tracker.isSearchLagging = false;
      assert.deepEqual(
        [(await act(doubtful, 'resume')).status, tracker.issues.length],
        ['success', 2],
      );

      // It never got there, which only a person can tell.
      tracker.failNext(502, { on: CREATING });
      assert.deepEqual(
        [(await act(await create(), 'resume')).status, tracker.issues.length],
        ['success', 3],
      );
    });
  }

  it('keep their secrets out of replies, run records and the database, even when a service echoes them', async () => {
    const token = 'tok-5f0c2b7e91d44a68';
    const service = await startService(team, { token });
    service.answer = ({ headers, path }) => [
      path === '/fails' ? 400 : 200,
      { message: `Seen ${headers.authorization}` },
      { 'x-echo': token },
    ];
    const run = await runOf(team, {
      steps: [post('echo'), { id: 'fails', action: 'http.request', parameters: { path: 'fails' } }],
    });
    assert.equal(service.requests[0].headers.authorization, `Bearer ${token}`);
    assert.equal(run.steps.echo.result.body.message, 'Seen Bearer [hidden]');
    const stored = await withStore(team, (db) =>
      Promise.all(
        ['integrations', 'runs', 'run_steps', 'audit_entries', 'events', 'jobs'].map((table) =>
          db.all(db.from(table).where({ team_id: team.teamId })),
        ),
      ),
    );
    assert.ok(!JSON.stringify([run, stored, await team.get(CONNECTORS)]).includes(token));
  });

  it('keep their secrets with their destination', async () => {
    const splunk = await connected('splunk', startSplunk());
    await team.patch(
      `${CONNECTORS}/${splunk.record.id}`,
      { api_url: 'https://elsewhere.example' },
      400,
    );
    const service = await startService(team, { token: 'tok-5f0c2b7e91d44a68' });
    assert.equal((await runStep('http.request', { path: '../other' })).status, 'failed');
    service.answer = () => [307, '', { location: splunk.url }];
    assert.match((await runStep('http.request', {})).error, /Redirects are not followed/);
    assert.equal(splunk.requests.length, 0);
  });

  it('show an error after a failure, until they work again', async () => {
    const slack = await connected('slack', startSlack());
    const statusOf = async () =>
      (await team.list(CONNECTORS)).find(({ platform }) => platform === 'slack').status;
    slack.failNext(200);
    const run = await runStep('slack.send_message', MESSAGE);
    assert.deepEqual([run.status, await statusOf()], ['failed', 'error']);
    await act(run, 'resume');
    assert.equal(await statusOf(), 'active');
  });

  it('reach no address that the operator has not allowed', async () => {
    team = await newTeam();
    const service = await startService(team);
    assert.match((await runStep('http.request', {})).error, /OUTBOUND_ALLOW/);
    assert.equal(service.requests.length, 0);
  });
});

describeWith(hasMailpit, 'mailpit', 'the mail connector', () => {
  it('sends plain text with no live link or added header, under a Message-ID of its step', async () => {
    const mailpit = await startMailpit();
    const server = await startServer(await newSettings({ SMTP_URL: mailpit.url }));
    team = await server.anonymous.newTeam();
    const parameters = {
      to: ['soc@example.com', 'it@example.com'],
      subject: 'Zürich\r\nBcc: x@example.com',
      text: '${{ trigger.text }}',
    };
    const id = await addPlaybook(team, {
      steps: [{ id: 'send', action: 'mail.send', parameters }],
    });
    const { run_id } = await succeeded(team, await execute(team, id, { text: HOSTILE }));
    const mail = await mailpit.receive('soc@example.com', /^Zürich Bcc/);
    assert.deepEqual([mail.To.length, mail.Bcc, mail.HTML], [2, [], '']);
    assert.match(mail.Text, /https\[:\/\/\]evil\[\.\]example/);
    assert.ok(mail.MessageID.startsWith(run_id));
    await server.stop();
  });
});
