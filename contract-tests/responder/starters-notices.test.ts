// The starters that tell people outside Merlon.
import assert from 'node:assert/strict';
import { hasMailpit } from '../../test-support/mailpit.ts';
import { startJira } from '../../test-support/stand-ins/jira.ts';
import { startPagerDuty } from '../../test-support/stand-ins/pagerduty.ts';
import { serve } from '../../test-support/stand-ins/server.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, newEmail } from '../support/api.ts';
import { daysAgo, dnsQuery, sendEvents, settled } from '../support/data.ts';
import { connect, enable, RUNS, succeeded, triggeredRuns, execute } from '../support/playbooks.ts';
import {
  ALERTS,
  CASES,
  equippedServer,
  onlyCase,
  strikeSchedule,
  summariesOf,
  summaryOf,
  teamWith,
} from '../support/starters.ts';
import { updateRows } from '../support/store.ts';

describe('the starter page_on_call', () => {
  let team, pagerduty;
  beforeEach(async () => {
    [team, pagerduty] = [await teamWith('page_on_call'), await startPagerDuty()];
    await connect(team, 'pagerduty', pagerduty);
  });

  it('pages once for an alert that becomes critical, and follows it to its end', async () => {
    const { id } = await team.post(ALERTS, { title: 'Ransom note found', severity: 'high' });
    const course = [
      [{ severity: 'critical' }, 'triggered'],
      [{ status: 'acknowledged' }, 'acknowledged'],
      [{ status: 'closed' }, 'resolved'],
    ];
    for (const [index, [change, wanted]] of course.entries()) {
      await team.patch(`${ALERTS}/${id}`, change);
      await summariesOf(team, 'page_on_call', index + 1);
      assert.deepEqual(
        pagerduty.alerts.map(({ status }) => status),
        [wanted],
      );
    }
    assertFields(pagerduty.alerts[0].payload, {
      summary: 'Ransom note found',
      severity: 'critical',
    });
  });

  it('resolves the page of an alert that is lowered', async () => {
    const { id } = await team.post(ALERTS, { title: 'Ransom note found', severity: 'critical' });
    await summariesOf(team, 'page_on_call');
    await team.patch(`${ALERTS}/${id}`, { severity: 'low' });
    await summariesOf(team, 'page_on_call', 2);
    assert.deepEqual(
      pagerduty.alerts.map(({ status }) => status),
      ['resolved'],
    );
  });

  it('pages for a sighting under TLP:RED without naming the indicator', async () => {
    const value = 'secret-host.example';
    await team.post(`${DATA}/indicators`, { value, severity: 'critical', tlp: 'red' });
    await sendEvents(team, dnsQuery(value));
    await summariesOf(team, 'page_on_call');
    assert.equal(pagerduty.alerts.length, 1);
    assert.doesNotMatch(JSON.stringify(pagerduty.events), /secret-host/);
  });
});

describe('the starter case_to_jira', () => {
  it('creates an issue for a high case of any length, and none for a medium one', async () => {
    const [team, jira] = [await teamWith('case_to_jira'), await startJira()];
    await connect(team, 'jira', jira);
    await team.post(CASES, { title: 'Lost badge', severity: 'medium' });
    const long = { title: 'x'.repeat(500), description: 'y\n'.repeat(10_000) };
    const { id } = await team.post(CASES, { ...long, severity: 'high' });

    assertFields((await summariesOf(team, 'case_to_jira'))[0], { key: 'SEC-1', case_id: id });
    assert.equal(jira.issues.length, 1);
    assert.match(jira.issues[0].fields.summary, /^CASE-2: xxx/);
    const timeline = await team.list(`${CASES}/${id}/timeline`);
    assert.ok(timeline.some(({ text }) => text.endsWith(`SEC-1: ${jira.url}/browse/SEC-1`)));
  });

  it('creates one issue for a case that is raised twice', async () => {
    const [team, jira] = [await teamWith('case_to_jira'), await startJira()];
    await connect(team, 'jira', jira);
    const { id } = await team.post(CASES, { title: 'Lost badge', severity: 'medium' });
    for (const severity of ['high', 'critical']) await team.patch(`${CASES}/${id}`, { severity });
    const last = await team.post(CASES, { title: 'Lost laptop', severity: 'high' });
    const summaries = await summariesOf(team, 'case_to_jira', 2);
    assert.deepEqual(
      summaries.map(({ case_id }) => case_id),
      [id, last.id],
    );
  });

  it('shows in the case that Jira is missing, and can be resumed', async () => {
    const [team, jira] = [await teamWith('case_to_jira'), await startJira()];
    await team.post(CASES, { title: 'Stolen laptop', severity: 'critical' });
    const [{ run_id, status }] = await triggeredRuns(team, 'case_to_jira');
    assert.equal(status, 'failed');
    assert.ok((await onlyCase(team)).timeline.some(({ text }) => /failed.*jira/i.test(text)));
    await connect(team, 'jira', jira);
    await succeeded(team, await team.post(`${RUNS}/${run_id}/resume`, undefined, 202));
    assert.match(JSON.stringify(jira.issues[0].fields.description), /Priority: immediate/);
  });
});

describeWith(hasMailpit, 'Mailpit', 'the starter blind_spots', () => {
  let team, mailpit;
  beforeEach(async () => {
    const equipped = await equippedServer();
    [team, mailpit] = [await equipped.server.anonymous.newTeam(), equipped.mailpit];
    await enable(team, 'blind_spots');
    const sensors = ['web-1', 'resolver'];
    await sendEvents(team, ...sensors.map((sensor_id) => dnsQuery('example.com', { sensor_id })));
  });
  const silence = (id) =>
    updateRows(team, 'sensors', { team_id: team.teamId, id }, { last_seen: daysAgo(1) });

  it('mails a failing feed and a silent sensor, on its schedule, to whoever enabled it', async () => {
    const { url } = await serve({}, () => [404, 'Gone']);
    await settled(team, await team.post(`${DATA}/sources`, { kind: 'url', name: 'Partner', url }));
    const asset = { name: 'Web', asset_type: 'server', hostname: 'web-1', owner: 'Platform' };
    await team.post(`${GUARDIAN}/assets/`, asset);
    await silence('web-1');

    await strikeSchedule(team, 'blind_spots');
    await summariesOf(team, 'blind_spots');
    const { Subject, Text } = await mailpit.receive(team.email, /^Blind spots/);
    assert.match(Subject, /^Blind spots: 1 feed\(s\) and 1 sensor\(s\)/);
    assert.match(Text, /^Web: No scanner has looked at it/m);
    assert.match(Text, /^Partner is failing\. .*404/m);
    assert.match(Text, /^web-1 has been silent since .* Its owner is Platform\./m);
    assert.doesNotMatch(Text, /resolver/);
  });

  it('mails the addresses that it is given, but only when something is wrong', async () => {
    const to = [newEmail()];
    // All teams share the CVE facts, whose state other tests decide.
    const shared = (await team.get('/api/v1/responder/coverage')).blind_spots > 0;
    assertFields(await summaryOf(team, 'blind_spots', { to: [newEmail()] }), { is_sent: shared });
    await silence('resolver');
    assertFields(await summaryOf(team, 'blind_spots', { to }), { is_sent: true });
    assert.equal((await mailpit.inbox(to[0])).length, 1);
  });
});

describeWith(hasMailpit, 'Mailpit', 'the starter mail_approvers', () => {
  it('tells whoever enabled it what a member has asked for', async () => {
    const { server, mailpit } = await equippedServer();
    const team = await server.anonymous.newTeam();
    await enable(team, 'mail_approvers');
    await execute(await team.newMember('member'), 'block_indicator', {
      indicator: 'lure.example',
      reason: 'Phishing.',
    });
    assert.match(
      (await mailpit.receive(team.email, /^An approval/)).Text,
      /^Block lure\[\.\]example/,
    );
  });
});
