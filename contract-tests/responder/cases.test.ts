import assert from 'node:assert/strict';
import { ALERT_CLOUD, ROUTE } from '../../domain/responder/job-types.ts';
import { HOUR } from '../../platform/clock.ts';
import { trivyReport } from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { CSPM, DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { storeScan } from '../support/cloud-examples.ts';
import { dnsQuery, sendEvents } from '../support/data.ts';
import { newOpenTeam } from '../support/open-server.ts';
import {
  addPlaybook,
  decide,
  execute,
  pendingApproval,
  succeeded,
  triggeredRuns,
} from '../support/playbooks.ts';
import { newSettings, startServer } from '../support/server.ts';
import { APPROVE } from '../support/steps.ts';
import { jobsDone, minutesFromNow, withStore } from '../support/store.ts';

const [ALERTS, CASES] = [`${RESPONDER}/alerts`, `${RESPONDER}/cases`];

let team;
const alertsWhenDone = async () => (await jobsDone(team), team.list(ALERTS));
const timelineOf = async ({ id }) =>
  (await team.list(`${CASES}/${id}/timeline`)).map(({ kind, text }) => `${kind}: ${text}`);

describe('alerts', () => {
  beforeEach(async () => (team = await newOpenTeam()));

  it('are one while open, count each new occurrence, and are not changed by a repeat', async () => {
    const first = {
      title: 'Beacon',
      dedup_key: 'edr-1',
      severity: 'high',
      indicators: ['EVIL[.]example'],
    };
    const sent = await Promise.all([1, 2, 3].map(() => team.send('POST', ALERTS, { json: first })));
    assert.deepEqual(sent.map(({ status }) => status).sort(), [200, 200, 201]);
    const [alert] = await team.list(ALERTS);
    for (const { body } of sent) assert.deepEqual(body, alert);

    await team.patch(`${ALERTS}/${alert.id}`, { status: 'acknowledged' });
    assertFields(
      await team.post(ALERTS, { ...first, severity: 'low', indicators: ['203.0.113.9'] }, 200),
      {
        ...{ id: alert.id, occurrences: 2, severity: 'high', status: 'acknowledged' },
        indicators: ['evil.example', '203.0.113.9'],
      },
    );
    await team.patch(`${ALERTS}/${alert.id}`, { status: 'closed' });
    assert.notEqual((await team.post(ALERTS, first)).id, alert.id);
    assert.equal(
      (await team.get(`${ALERTS}?status=open&severity=high&source=api&search=BEAC`)).count,
      1,
    );
  });

  it("refuse what is no indicator, and another team's records", async () => {
    const other = await newOpenTeam();
    const asset = await other.post(`${GUARDIAN}/assets/`, { name: 'web', asset_type: 'server' });
    const [alert, theirs] = [
      await other.post(ALERTS, { title: 'x' }),
      await other.post(CASES, { title: 'x' }),
    ];
    const run = await execute(other, await addPlaybook(other));
    assert.match(
      (await team.post(ALERTS, { title: 'x', indicators: ['a b'] }, 400)).error.message,
      /indicators.0 names no address/,
    );
    await team.post(ALERTS, { title: 'x', asset_ids: [asset.id] }, 400);
    for (const links of [
      { asset_ids: [asset.id] },
      { alert_ids: [alert.id] },
      { run_ids: [run.run_id] },
    ])
      await team.post(CASES, { title: 'x', ...links }, 400);
    await team.patch(
      `${ALERTS}/${(await team.post(ALERTS, { title: 'x' })).id}`,
      { case_id: theirs.id },
      400,
    );
    const id = await addPlaybook(team);
    for (const subject of [{ alert_id: alert.id }, { incident_id: theirs.id }])
      await execute(team, id, {}, subject, 400);
    assert.equal((await team.get(CASES)).count, 0);
  });

  it('come from sightings, one for each indicator and sensor, also when the feed comes later', async () => {
    const events = [
      dnsQuery('a.evil.example'),
      dnsQuery('b.evil.example'),
      dnsQuery('a.evil.example', { sensor_id: 's2' }),
    ];
    await sendEvents(team, events[0], dnsQuery('fine.example'));
    await team.importFeed('evil.example');
    await sendEvents(team, ...events);
    await sendEvents(team, ...events);
    await team.importFeed('evil.example');
    const alerts = (await alertsWhenDone())
      .map(({ source, title, occurrences }) => [source, title, occurrences])
      .sort();
    assert.deepEqual(alerts, [
      ['sighting', 'evil.example was seen by s1', 2],
      ['sighting', 'evil.example was seen by s2', 1],
    ]);
  });

  it('come from critical cloud findings that are new and not muted', async () => {
    const mute = {
      check_id: 'AWS_S3_001',
      resource_id: 'arn:aws:s3:::www',
      reason: 'Public.',
      expires_at: minutesFromNow(60),
    };
    await team.post(`${CSPM}/mutes`, mute);
    async function scan(buckets) {
      const scan_id = await storeScan(team, {
        AWS_S3_001: buckets,
        AWS_S3_003: { invoices: 'failed' },
      });
      for (let times = 0; times < 2; times++)
        await withStore(team, (db) =>
          db.team(team.teamId).transaction((tx) => tx.enqueue(ALERT_CLOUD, { scan_id })),
        );
      return (await alertsWhenDone()).map(
        ({ data, status, occurrences }) => `${data.resource_name} ${status} ${occurrences}`,
      );
    }
    assert.deepEqual(await scan({ invoices: 'failed', www: 'failed', logs: 'error' }), [
      'invoices open 1',
    ]);
    await team.patch(`${ALERTS}/${(await team.list(ALERTS))[0].id}`, { status: 'closed' });
    assert.deepEqual(await scan({ invoices: 'failed', logs: 'failed' }), [
      'logs open 1',
      'invoices closed 1',
    ]);
    await scan({ invoices: 'passed', logs: 'failed' });
    assert.deepEqual(await scan({ invoices: 'failed', logs: 'failed' }), [
      'invoices open 1',
      'logs open 1',
      'invoices closed 1',
    ]);
  });

  it('come once from each exploited CVE, whether the catalog or the finding is first', async () => {
    const server = await startServer(await newSettings());
    team = await server.anonymous.newTeam();
    const listInKev = async (day, ...ids) => {
      const vulnerabilities = ids.map((cveID) => ({
        cveID,
        dateAdded: '2026-01-05',
        knownRansomwareCampaignUse: 'Unknown',
      }));
      const raw = JSON.stringify({
        catalogVersion: '1',
        dateReleased: `2026-01-${day}T00:00:00Z`,
        count: ids.length,
        vulnerabilities,
      });
      await (await team.superuser()).expect(201, 'POST', `${DATA}/cves/imports?wait=true`, { raw });
    };
    await team.importReport(trivyReport('a', ['CVE-2024-1001', 'CVE-2024-1002']));
    assert.deepEqual(await alertsWhenDone(), []);
    await listInKev(10, 'CVE-2024-1001', 'CVE-2024-1003');
    const [alert] = await alertsWhenDone();
    assertFields(alert, {
      source: 'exploited_cve',
      severity: 'critical',
      title: 'CVE-2024-1001 is known to be exploited',
      asset_ids: [(await team.assets())[0].id],
    });

    await team.patch(`${ALERTS}/${alert.id}`, { status: 'closed' });
    await team.importReport(trivyReport('a', ['CVE-2024-1001', 'CVE-2024-1002', 'CVE-2024-1003']));
    assert.deepEqual(
      (await alertsWhenDone()).map(({ data, status }) => [data.identifier, status]),
      [
        ['CVE-2024-1003', 'open'],
        ['CVE-2024-1001', 'closed'],
      ],
    );

    await listInKev(11, 'CVE-2024-1001', 'CVE-2024-1003', 'CVE-2024-1004');
    await jobsDone(team);
    const finding = { asset_id: alert.asset_ids[0], title: 'By hand', severity: 'low' };
    await team.post(`${GUARDIAN}/vulnerabilities/`, { ...finding, cve_id: 'CVE-2024-1005' });
    await team.post(`${GUARDIAN}/vulnerabilities/`, { ...finding, cve_id: 'CVE-2024-1004' });
    assert.deepEqual(
      (await alertsWhenDone()).map(({ data }) => data.identifier),
      ['CVE-2024-1004', 'CVE-2024-1003', 'CVE-2024-1001'],
    );

    const statusesAfter = async (...cves) => {
      await team.importReport(trivyReport('a', cves));
      const all = await alertsWhenDone();
      return all
        .filter(({ data }) => data.identifier === 'CVE-2024-1003')
        .map(({ status }) => status);
    };
    assert.deepEqual(await statusesAfter(), ['closed']);
    assert.deepEqual(await statusesAfter('CVE-2024-1003'), ['open', 'closed']);
    await server.stop();
  });
});

describe('cases', () => {
  beforeEach(async () => (team = await newOpenTeam()));

  it('keep one timeline of changes, alerts, runs, approvals and comments', async () => {
    const asset = await team.post(`${GUARDIAN}/assets/`, { name: 'web', asset_type: 'server' });
    const alert = await team.post(ALERTS, {
      title: 'Beacon',
      indicators: ['evil.example'],
      asset_ids: [asset.id],
    });
    const opened = await team.post(CASES, { title: 'Web host', alert_ids: [alert.id] });
    assertFields(opened, {
      number: 'CASE-1',
      status: 'open',
      indicators: ['evil.example'],
      asset_ids: [asset.id],
      alert_ids: [alert.id],
    });

    const run = await execute(
      team,
      await addPlaybook(team, { steps: [APPROVE] }),
      {},
      { alert_id: alert.id },
    );
    assert.equal(run.incident_id, opened.id);
    await decide(team, await pendingApproval(team, run));
    await succeeded(team, run);
    const path = `${CASES}/${opened.id}`;
    assert.equal((await team.post(`${path}/comments`, { text: 'Isolated.' })).author, team.email);
    const closing = { status: 'closed', owner: team.email, resolution: 'Reimaged' };
    const closed = await team.patch(path, closing);
    assert.deepEqual(await team.patch(path, closing), closed);
    assert.ok(closed.closed_at && closed.run_ids[0] === run.run_id);
    assert.deepEqual(await timelineOf(opened), [
      'change: Opened the case.',
      'alert: The alert "Beacon" was added.',
      'run: Linked a run of "Test" (started).',
      'approval: Approval was asked for: Go on?',
      'approval: Approval approved: Go on?',
      'run: The run of "Test" succeeded.',
      'comment: Isolated.',
      'change: Changed the status to closed.',
      `change: Changed the owner to ${team.email}.`,
      'change: Changed the resolution to Reimaged.',
      'alert: The alert "Beacon" is closed.',
    ]);
    assert.equal((await team.patch(path, { status: 'open', owner: null })).closed_at, null);
  });

  it('gain what is new in an alert that recurs, and not what was unlinked', async () => {
    const first = { title: 'Beacon', dedup_key: 'edr-1', indicators: ['fine.example'] };
    const alert = await team.post(ALERTS, first);
    const path = `${CASES}/${(await team.post(CASES, { title: 'x', alert_ids: [alert.id] })).id}`;
    await team.post(`${path}/links`, { remove: { indicators: ['fine.example'] } }, 200);
    await team.post(ALERTS, { ...first, indicators: ['fine.example', 'evil.example'] }, 200);
    assert.deepEqual((await team.get(path)).indicators, ['evil.example']);
  });

  it("gain the run that an alert triggers, even if the alert joined before the run's start", async () => {
    const id = await addPlaybook(team, {
      triggers: [{ type: 'event', source: 'responder.alert.created' }],
    });
    const held = await withStore(team, (db) =>
      db.team(team.teamId).transaction((tx) => tx.enqueue(ROUTE, {}, { delayMs: HOUR })),
    );
    const alert = await team.post(ALERTS, { title: 'Beacon' });
    const opened = await team.post(CASES, { title: 'x', alert_ids: [alert.id] });
    await withStore(team, (db) => db.team(team.teamId).remove('jobs', { id: held }));
    const [run] = await triggeredRuns(team, id);
    assert.deepEqual((await team.get(`${CASES}/${opened.id}`)).run_ids, [run.run_id]);
  });

  for (const kind of ['alerts', 'cases']) {
    it(`leave a lowered severity of ${kind} until something worse is reported`, async () => {
      const report = async (severity, description) =>
        (
          await team.send('POST', `${RESPONDER}/${kind}`, {
            json: { title: 'x', dedup_key: 'k', severity, description },
          })
        ).body;
      const { id } = await report('high', 'once');
      await team.patch(`${RESPONDER}/${kind}/${id}`, { severity: 'low' });
      assert.equal((await report('high', 'twice')).severity, 'low');
      assert.equal((await report('critical', 'thrice')).severity, 'critical');
    });
  }

  it('are one for a key while open, and are found by what they link to', async () => {
    const fields = { title: 'Phish', dedup_key: 'wave-1', severity: 'low' };
    await Promise.all([1, 2].map(() => team.send('POST', CASES, { json: fields })));
    const long = `https://evil.example/${Array.from({ length: 50 }, () => crypto.randomUUID()).join('')}`;
    const merged = await team.post(
      CASES,
      { ...fields, severity: 'high', indicators: ['hxxp://EVIL.example/a', long] },
      200,
    );
    assertFields(merged, {
      number: 'CASE-1',
      severity: 'high',
      indicators: ['http://evil.example/a', long],
    });
    await team.post(CASES, { title: 'Other' });
    const found = async (query) =>
      (await team.list(`${CASES}?${query}`)).map(({ number }) => number);
    assert.deepEqual(await found(`linked_to=${encodeURIComponent('HTTP://evil.example/a')}`), [
      'CASE-1',
    ]);
    assert.deepEqual(await found('search=case-2'), ['CASE-2']);

    const unlinked = await team.post(
      `${CASES}/${merged.id}/links`,
      { remove: { indicators: ['hxxp://evil.example/a'] } },
      200,
    );
    assert.deepEqual(unlinked.indicators, [long]);
    await team.patch(`${CASES}/${merged.id}`, { status: 'closed' });
    assert.equal((await team.post(CASES, fields)).number, 'CASE-3');
  });
});
