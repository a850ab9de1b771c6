import assert from 'node:assert/strict';
import { trivyReport } from '../../test-support/files.ts';
import { startGithub } from '../../test-support/stand-ins/github.ts';
import { startJira } from '../../test-support/stand-ins/jira.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { startSplunk } from '../../test-support/stand-ins/splunk.ts';
import { startWebhook } from '../../test-support/stand-ins/webhook.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { newIntegration, newTicket } from '../support/guardian-examples.ts';
import { newOpenTeam } from '../support/open-server.ts';
import { newSettings, startServer } from '../support/server.ts';
import { hurried, makeDue, minutesFromNow, updateRows, withStore } from '../support/store.ts';

const TICKETS = `${GUARDIAN}/remediation-tickets/`;
const CREATING = /^POST .*\/issues?$/;

const pathOf = ({ id }) => `${TICKETS}${id}/`;
const settled = (team, ticket) =>
  hurried(
    team,
    () => team.get(pathOf(ticket)),
    (each) => each.sync_status !== 'pending',
  );
const waitingJob = (team, name) =>
  withStore(team, (db) =>
    eventually(() =>
      db.one(db.from('jobs').where({ team_id: team.teamId, name, state: 'queued', failures: 1 })),
    ),
  );

describe('tickets', () => {
  let team;
  beforeEach(async () => (team = await newOpenTeam()));

  it('live from open to resolved and back, and close no finding', async () => {
    await team.importReport(trivyReport('a', ['CVE-2024-1001']));
    const [vulnerability] = await team.vulnerabilities();
    const ticket = await newTicket(team, { vulnerability_id: vulnerability.id });
    assertFields(ticket, {
      ticket_number: 'REM-1',
      status: 'open',
      sync_status: 'none',
      deadline: vulnerability.remediation_deadline,
    });
    const patch = (json) => team.expect(200, 'PATCH', pathOf(ticket), { json });
    assertFields(await patch({ status: 'in_progress', progress: 40 }), {
      progress: 40,
      completed_at: null,
    });
    const resolved = await patch({ status: 'resolved' });
    assert.deepEqual(
      [resolved.progress, typeof resolved.completed_at, (await team.vulnerabilities())[0].status],
      [100, 'string', 'open'],
    );
    assertFields(await patch({ status: 'open' }), { progress: 0, completed_at: null });
    await (
      await newOpenTeam()
    ).expect(404, 'POST', TICKETS, { json: { ...ticket, integration_id: null } });
  });

  it('get numbers that are never used twice', async () => {
    await team.expect(204, 'DELETE', pathOf(await newTicket(team)));
    const tickets = await Promise.all([1, 2, 3].map(() => newTicket(team)));
    assert.deepEqual(tickets.map((each) => each.ticket_number).sort(), ['REM-2', 'REM-3', 'REM-4']);
  });

  for (const [platform, start] of [
    ['Jira Cloud', () => startJira({ edition: 'cloud' })],
    ['Jira Data Center', () => startJira({ edition: 'data-center' })],
    ['GitHub', startGithub],
  ]) {
    describe(`with a twin in ${platform}`, () => {
      let tracker, integration;
      beforeEach(async () => {
        tracker = await start();
        integration = await newIntegration(team, platform, tracker);
      });

      it('follow it, and are followed by it', async () => {
        assert.equal(
          (await team.expect(200, 'POST', `${GUARDIAN}/integrations/${integration.id}/test/`))
            .status,
          'connected',
        );
        const [ticket, local] = [
          await settled(team, await newTicket(team)),
          await newTicket(team, { integration_id: null }),
        ];
        assert.deepEqual(
          [ticket.sync_status, local.sync_status, tracker.issues.length],
          ['synced', 'none', 1],
        );
        tracker.closeTwin(ticket.external_id, 'rejected');
        await makeDue(team, integration.id);
        await eventually(async () => (await team.get(pathOf(ticket))).status === 'rejected');

        await team.expect(200, 'PATCH', pathOf(ticket), { json: { status: 'in_progress' } });
        await settled(team, ticket);
        await team.expect(202, 'POST', `${pathOf(ticket)}sync/`, { json: {} });
        assertFields(await settled(team, ticket), { status: 'in_progress', sync_status: 'synced' });
        assert.equal(
          (await team.get(`${GUARDIAN}/integrations/${integration.id}/`)).synced_items,
          1,
        );
      });

      it('make one twin through throttling, a lost reply and a lagging search', async () => {
        tracker.throttleNext(600, { on: CREATING });
        tracker.dropNextReply({ on: CREATING });
        tracker.isSearchLagging = true;
        const ticket = await newTicket(team);
        assert.ok(
          Date.parse((await waitingJob(team, 'guardian.sync-twin')).run_at) > Date.now() + 500_000,
        );
        await hurried(
          team,
          () => tracker.requests.filter(({ method }) => method === 'GET').length > 1,
        );
        tracker.isSearchLagging = false;
        assert.deepEqual(
          [(await settled(team, ticket)).sync_status, tracker.issues.length],
          ['synced', 1],
        );
      });
    });
  }

  it('say so when it cannot be told whether a twin was made, and make one only when told to', async () => {
    const jira = await startJira();
    await newIntegration(team, 'Jira', jira);
    jira.failNext(502, { on: CREATING });
    const ticket = await newTicket(team);
    await waitingJob(team, 'guardian.sync-twin');
    await withStore(team, (db) =>
      db.team(team.teamId).update('jobs', { name: 'guardian.sync-twin' }, { max_attempts: 2 }),
    );
    assert.deepEqual(
      [(await settled(team, ticket)).sync_status, jira.issues.length],
      ['uncertain', 0],
    );
    await team.expect(202, 'POST', `${pathOf(ticket)}sync/`, { json: { create_anyway: true } });
    assert.deepEqual(
      [(await settled(team, ticket)).sync_status, jira.issues.length],
      ['synced', 1],
    );
  });

  it('make one twin when Merlon is killed just as the tracker makes it', async () => {
    const [first, jira] = [
      await startServer(await newSettings({ OUTBOUND_ALLOW: '127.0.0.1' })),
      await startJira(),
    ];
    const owner = await first.anonymous.newTeam();
    const ticket = await newTicket(owner);
    const { id: integration_id } = await newIntegration(owner, 'Jira', jira);
    jira.beforeNext(CREATING, () => first.stop('SIGKILL'));
    await owner
      .send('POST', `${pathOf(ticket)}sync/`, { json: { integration_id } })
      .catch(() => undefined);
    await first.exited;
    // On PostgreSQL the job would otherwise sit out its lease.
    await updateRows(owner, 'jobs', { state: 'running' }, { lease_until: minutesFromNow(-1) });
    const second = await startServer(first.settings);
    assert.deepEqual(
      [(await settled(owner, ticket)).sync_status, jira.issues.length],
      ['synced', 1],
    );
    await second.stop();
  });

  it('show a refusal, and go out once the integration is mended', async () => {
    const github = await startGithub();
    const { id } = await newIntegration(team, 'GitHub', {
      ...github,
      credentials: { token: 'wrong' },
    });
    const [ticket, path] = [
      await settled(team, await newTicket(team)),
      `${GUARDIAN}/integrations/${id}/`,
    ];
    assert.deepEqual(
      [ticket.sync_status, /401/.test(ticket.sync_error), (await team.get(path)).status],
      ['failed', true, 'error'],
    );
    await team.expect(200, 'PATCH', path, { json: { credentials: github.credentials } });
    await team.expect(202, 'POST', `${pathOf(ticket)}sync/`, { json: {} });
    assertFields(await settled(team, ticket), { sync_status: 'synced', sync_error: null });

    await team.expect(200, 'PATCH', path, { json: { config: { repository: 'other/repository' } } });
    assertFields(await team.get(pathOf(ticket)), { integration_id: null, sync_status: 'none' });
    await team.expect(200, 'PATCH', path, { json: { config: github.config } });
    await team.expect(202, 'POST', `${pathOf(ticket)}sync/`, { json: { integration_id: id } });
    assert.deepEqual(
      [(await settled(team, ticket)).sync_status, github.issues.length],
      ['synced', 1],
    );
  });
});

describe('notices', () => {
  it('reach Slack, Splunk and a webhook once, through an outage, and only those that are wanted', async () => {
    const [team, slack, splunk, webhook] = [
      await newOpenTeam(),
      await startSlack(),
      await startSplunk(),
      await startWebhook(),
    ];
    const chat = await newIntegration(team, 'Slack', {
      ...slack,
      config: { events: ['guardian.ticket.created'] },
    });
    await newIntegration(team, 'Splunk', splunk);
    await newIntegration(team, 'webhook', webhook);
    assert.equal(chat.api_url, new URL(slack.url).origin);
    splunk.failNext(503);
    webhook.dropNextReply();

    for (let time = 0; time < 2; time++)
      await team.importReport(trivyReport('a', ['CVE-2024-1001']));
    await newTicket(team, { title: '<!channel> see https://evil.example' });
    await hurried(
      team,
      () =>
        slack.messages.length === 1 &&
        splunk.events.length === 2 &&
        webhook.deliveries.length === 2,
    );
    assert.deepEqual(
      webhook.deliveries.map(({ type }) => type),
      ['guardian.import.completed', 'guardian.ticket.created'],
    );
    assertFields(webhook.deliveries[0].data, { target: 'test', created: 1 });
    assert.doesNotMatch(JSON.stringify(slack.messages), /<!channel>|https:\/\/evil/);
  });

  it('that are refused for good show on their integration', async () => {
    const [team, slack] = [await newOpenTeam(), await startSlack()];
    const { id } = await newIntegration(team, 'Slack', slack);
    slack.isArchived = true;
    await newTicket(team);
    const { last_error } = await eventually(
      () => team.get(`${GUARDIAN}/integrations/${id}/`),
      ({ status }) => status === 'error',
    );
    assert.match(last_error, /archived/);
    assert.ok(!last_error.includes(new URL(slack.url).pathname));
  });
});
