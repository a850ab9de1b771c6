// The starters that answer to vulnerabilities and cloud findings.
import assert from 'node:assert/strict';
import { S3 } from '@aws-sdk/client-s3';
import { hasMoto } from '../../test-support/aws/moto.ts';
import { putPolicy } from '../../test-support/aws/scenes/s3.ts';
import { trivyReport } from '../../test-support/files.ts';
import { times } from '../../test-support/logs.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { assertFields, describeWith, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN } from '../support/api.ts';
import { newCloudTeam } from '../support/cloud.ts';
import { daysAgo } from '../support/data.ts';
import {
  connect,
  enable,
  PLAYBOOKS,
  RUNS,
  succeeded,
  triggeredRuns,
} from '../support/playbooks.ts';
import {
  equippedServer,
  onlyCase,
  strikeSchedule,
  summariesOf,
  summaryOf,
  teamWith,
} from '../support/starters.ts';
import { updateRows } from '../support/store.ts';

const TICKETS = `${GUARDIAN}/remediation-tickets/`;

const textsOf = ({ blocks }) => blocks.map(({ text }) => text.text);

describe('the starter exploited_cve', () => {
  it('opens a case with the assets, and a ticket only while none is unfinished', async () => {
    const cveID = 'CVE-2024-1001';
    const { anonymous } = (await equippedServer()).server;
    const team = await anonymous.newTeam();
    await enable(team, 'exploited_cve');
    await team.importReport(trivyReport('web', [cveID, 'CVE-2024-1002']));
    const raw = JSON.stringify({
      ...{ catalogVersion: '1', dateReleased: '2026-01-10T00:00:00Z', count: 1 },
      vulnerabilities: [{ cveID, dateAdded: '2026-01-05', knownRansomwareCampaignUse: 'Unknown' }],
    });
    const superuser = await anonymous.superuser();
    await superuser.expect(201, 'POST', `${DATA}/cves/imports?wait=true`, { raw });

    const [{ ticket_id }] = await summariesOf(team, 'exploited_cve');
    const [[asset], [{ id }]] = [await team.assets(), await team.vulnerabilities(`cve=${cveID}`)];
    const opened = await onlyCase(team);
    assertFields(opened, { severity: 'critical', vulnerability_ids: [id], asset_ids: [asset.id] });
    const [ticket] = await team.list(TICKETS);
    assertFields(ticket, { vulnerability_id: id, priority: 'immediate', assigned_to: team.email });
    assert.equal(Math.round((Date.parse(ticket.deadline) - Date.now()) / 86_400_000), 3);
    assert.ok(opened.notes.includes(`${ticket.ticket_number} was opened`));

    const again = () => summaryOf(team, 'exploited_cve', { alert_id: opened.alert_ids[0] });
    assertFields(await again(), { ticket_id, is_ticket_new: false, case_id: opened.id });
    await team.patch(`${TICKETS}${ticket_id}/`, { status: 'in_progress' });
    assertFields(await again(), { ticket_id, is_ticket_new: false });
    await team.patch(`${TICKETS}${ticket_id}/`, { status: 'resolved' });
    assertFields(await again(), { is_ticket_new: true });
    assert.equal((await team.list(TICKETS)).length, 2);
  });
});

describeWith(hasMoto, 'moto', 'the starter public_bucket', () => {
  it('opens its case even without Slack, and posts when it is resumed with it', async () => {
    const { team, account, scan } = await newCloudTeam(equippedServer());
    await enable(team, 'public_bucket');
    const [s3, Bucket] = [account.client(S3), `open-${account.id}`];
    await s3.createBucket({ Bucket });
    await putPolicy(s3, Bucket, { Effect: 'Allow', Principal: '*', Action: 's3:GetObject' });
    await scan({ check_ids: ['AWS_S3_001'] });

    const [run] = await triggeredRuns(team, 'public_bucket');
    assert.equal(run.status, 'failed');
    assert.match(run.error, /slack/i);
    const title = `The bucket arn:aws:s3:::${Bucket} is public`;
    assertFields(await onlyCase(team), { title, severity: 'critical', alert_ids: [run.alert_id] });

    const slack = await startSlack();
    await connect(team, 'slack', slack);
    await succeeded(team, await team.post(`${RUNS}/${run.run_id}/resume`, undefined, 202));
    const [[header, text], ...others] = slack.messages.map(textsOf);
    assert.deepEqual([header, others], [`CASE-1: ${title}`, []]);
    assert.match(text, new RegExp(`Account: ${account.id}.*Block Public Access`, 's'));
  });
});

describe('the starter overdue_digest', () => {
  let team, slack;
  beforeEach(async () => {
    [team, slack] = [await teamWith('overdue_digest'), await startSlack()];
    await connect(team, 'slack', slack);
  });

  it('posts, on its Monday, ten of the overdue findings and the number of the rest', async () => {
    const { triggers } = await team.get(`${PLAYBOOKS}/overdue_digest`);
    assert.match(new Date(triggers[0].next_run_at).toUTCString(), /^Mon, .* 08:00:00/);
    const finding = (number) => ({
      VulnerabilityID: `CVE-2023-${2000 + number}`,
      Title: 'long '.repeat(1000),
    });
    await team.importReport(trivyReport('old', times(12, finding)));
    await updateRows(team, 'occurrences', { team_id: team.teamId }, { detected_at: daysAgo(20) });
    await team.importReport(trivyReport('new', ['CVE-2023-3000']), 'target=new');
    await team.expect(200, 'PUT', `${GUARDIAN}/policy/`, { json: { high_days: 14 } });
    await eventually(async () => (await team.vulnerabilities('overdue=true')).length === 12);

    await strikeSchedule(team, 'overdue_digest');
    assert.deepEqual(await summariesOf(team, 'overdue_digest'), [{ overdue: 12, is_sent: true }]);
    const [[header, text]] = slack.messages.map(textsOf);
    assert.equal(header, 'Overdue vulnerabilities: 12');
    const line = /^CVE-2023-20\d\d \(high\), due [\d-]{10}, 1 asset\(s\), unassigned: /gm;
    assert.equal(text.match(line).length, 10);
    assert.match(text, /\nAnd 2 more\.$/);
  });

  it('posts nothing when nothing is overdue', async () => {
    await team.importReport(trivyReport('new', ['CVE-2023-3000']));
    assert.deepEqual(await summaryOf(team, 'overdue_digest'), { overdue: 0, is_sent: false });
    assert.deepEqual(slack.requests, []);
  });
});
