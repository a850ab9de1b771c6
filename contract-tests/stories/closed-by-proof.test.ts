import assert from 'node:assert/strict';
import { S3 } from '@aws-sdk/client-s3';
import { denial } from '../../test-support/aws/replies.ts';
import { putPolicy } from '../../test-support/aws/scenes/s3.ts';
import { realFile } from '../../test-support/corpus.ts';
import { startGithub } from '../../test-support/stand-ins/github.ts';
import { startJira } from '../../test-support/stand-ins/jira.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { CSPM, GUARDIAN } from '../support/api.ts';
import { openAs, press, see } from '../support/browser.ts';
import { KEYS } from '../support/cloud-examples.ts';
import { ended, imported } from '../support/cloud.ts';
import { newIntegration, newTicket } from '../support/guardian-examples.ts';
import { describeStory, newStage } from './stage.ts';

const PUBLIC_READ = { Effect: 'Allow', Principal: '*', Action: 's3:GetObject' };

describeStory('closed by proof', () => {
  it('closes a ticket and its twin when the check passes, and on nothing less', async () => {
    const { server, team, account, gate } = await newStage();
    const pathOf = ({ id }) => `${GUARDIAN}/remediation-tickets/${id}/`;
    const once = (ticket, isSo) =>
      eventually(
        () => team.get(pathOf(ticket)),
        (now) => now.sync_status === 'synced' && isSo(now),
      );
    const readTwin = (ticket) => team.post(`${pathOf(ticket)}sync/`, {}, 202);
    const statusOf = async ({ vulnerability_id: id }) =>
      (await team.get(`${GUARDIAN}/vulnerabilities/${id}/`)).status;

    const [s3, Bucket] = [account.client(S3), `invoices-${account.id}`];
    await s3.createBucket({ Bucket });
    await putPolicy(s3, Bucket, PUBLIC_READ);
    const saved = await team.post(`${CSPM}/accounts`, {
      ...{ name: 'production', role_arn: account.roleArn, credentials: KEYS },
      ...{ regions: [account.region], check_ids: ['AWS_S3_001'] },
    });
    const scan = async () => {
      await ended(
        team,
        (await team.post(`${CSPM}/accounts/${saved.id}/scans`, undefined, 202)).scan_id,
      );
      await imported(team);
    };
    await scan();
    const github = await startGithub();
    await newIntegration(team, 'GitHub', github);
    const [finding] = await team.vulnerabilities();
    const bucket = await once(
      await newTicket(team, { title: 'Close the bucket', vulnerability_id: finding.id }),
      Boolean,
    );
    const [twin] = github.issues;

    // Closed by hand with nothing fixed: Merlon scans again, and opens both.
    github.closeTwin(twin.number);
    await readTwin(bucket);
    assertFields(await once(bucket, ({ proof }) => proof === 'failed'), { status: 'open' });
    assert.deepEqual(
      [twin.state, await statusOf(bucket), (await team.list(`${CSPM}/scans`)).length],
      ['open', 'open', 2],
    );

    // Fixed, but the scan may not read the policy.
    await s3.deleteBucketPolicy({ Bucket });
    gate.answer = (request) => (request.url.includes('?policy') ? denial(request) : undefined);
    const page = await openAs(server, team, '/tickets');
    await press(page, 'Re-check');
    assertFields(await once(bucket, ({ proof_note }) => /could not tell/.test(proof_note)), {
      status: 'open',
      proof: 'awaited',
    });
    assert.deepEqual([twin.state, await statusOf(bucket)], ['open', 'open']);

    gate.answer = () => undefined;
    await scan();
    assertFields(await once(bucket, ({ status }) => status === 'resolved'), { proof: 'passed' });
    assert.deepEqual([twin.state, twin.state_reason], ['closed', 'completed']);
    await page.reload();
    await see(page, 'no longer finds it');

    await putPolicy(s3, Bucket, PUBLIC_READ);
    await scan();
    assertFields(await once(bucket, ({ status }) => status === 'open'), { proof: 'failed' });
    assert.deepEqual([twin.state, github.issues.length], ['open', 1]);

    // Merlon cannot repeat an uploaded report, so it says which one it needs.
    const jira = await startJira();
    const { id: integration_id } = await newIntegration(team, 'Jira', jira);
    const report = JSON.parse(realFile('scan/trivy-json/scheme_2_many_vulns.json'));
    await team.importReport(JSON.stringify(report), 'target=shop');
    const [{ id: vulnerability_id }] = await team.vulnerabilities('cve=CVE-2020-15999');
    const image = await once(await newTicket(team, { vulnerability_id, integration_id }), Boolean);
    jira.closeTwin(image.external_id, 'resolved');
    await readTwin(image);
    assertFields(await once(image, ({ proof_note }) => /needs/.test(proof_note)), {
      proof: 'awaited',
      proof_note: 'It needs a new trivy report under the target shop.',
    });
    assert.equal(await statusOf(image), 'open');
    for (const result of report.Results)
      result.Vulnerabilities = result.Vulnerabilities?.filter(
        ({ VulnerabilityID }) => VulnerabilityID !== 'CVE-2020-15999',
      );
    await team.importReport(JSON.stringify(report), 'target=shop');
    assertFields(await team.get(pathOf(image)), { status: 'resolved', proof: 'passed' });
  });
});
