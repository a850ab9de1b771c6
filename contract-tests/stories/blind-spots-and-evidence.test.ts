import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { parse } from 'csv-parse/sync';
import { unzip } from '../../test-support/archives.ts';
import { denial } from '../../test-support/aws/replies.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { realFile } from '../../test-support/corpus.ts';
import { zip } from '../../test-support/files.ts';
import { feedServer } from '../../test-support/stand-ins/feed-server.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, RESPONDER } from '../support/api.ts';
import { assertAccessible, follow, openAs, press, see } from '../support/browser.ts';
import { imported } from '../support/cloud.ts';
import { merlon } from '../support/command.ts';
import { daysAgo, dnsQuery, sendEvents, settled } from '../support/data.ts';
import { newAsset, newIntegration, newTicket } from '../support/guardian-examples.ts';
import { updateRows } from '../support/store.ts';
import { describeStory, newStage } from './stage.ts';

describeStory('blind spots and evidence', () => {
  it('shows five kinds of blind spot in one view, and exports a period that verifies offline', async () => {
    const { server, team, account, gate, scan } = await newStage();
    const [feed, slack] = [
      await feedServer(realFile('feed/urlhaus-csv/csv_recent.csv')),
      await startSlack(),
    ];
    const source = await settled(
      team,
      await team.post(`${DATA}/sources`, { name: 'URLhaus', url: feed.url }),
    );
    await sendEvents(team, dnsQuery('example.org', { sensor_id: 'resolver-1' }));
    await updateRows(team, 'sources', { id: source.id }, { last_success: daysAgo(9) });
    await updateRows(team, 'sensors', { team_id: team.teamId }, { last_seen: daysAgo(1) });
    await newAsset(team, { name: 'forgotten-nas', owner: 'IT' });
    await account.client(S3).createBucket({ Bucket: `logs-${account.id}` });
    gate.answer = (request) => (request.url.includes('?policy') ? denial(request) : undefined);
    await scan({ check_ids: ['AWS_S3_001', 'AWS_S3_004'] });
    await imported(team);
    await team.importReport(realFile('scan/trivy-json/scheme_2_many_vulns.json'), 'target=shop');
    const [{ id }] = await team.vulnerabilities('cve=CVE-2020-15999');
    const terms = { owner: 'Head of IT', reason: 'No fonts are rendered.', expires_in_days: 30 };
    await team.post(`${GUARDIAN}/vulnerabilities/${id}/accept/`, terms, 200);
    await newIntegration(team, 'Slack', slack);
    slack.isArchived = true;
    await newTicket(team);

    const { areas } = await eventually(
      () => team.get(`${RESPONDER}/coverage`),
      (view) => view.areas.every(({ status }) => status === 'blind'),
    );
    const spots = areas.flatMap(({ blind_spots }) => blind_spots);
    const page = await openAs(server, team);
    await follow(page, 'Blind spots');
    for (const [name, problem, detail] of [
      ['URLhaus', 'stale', /missed/],
      ['resolver-1', 'silent', /nothing/],
      ['forgotten-nas', 'never', /Its owner is IT/],
      [account.id, 'denied', /s3:GetBucketPolicy/],
      ['Slack', 'failing', /archived/],
    ]) {
      const spot = spots.find((each) => each.name === name && each.problem === problem);
      assert.match(spot?.detail, detail, name);
      await see(page.getByRole('row', { name }), spot.detail);
    }

    await follow(page, 'Report and evidence');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save the evidence'),
    ]);
    const path = join(scratchFolder(), 'evidence.zip');
    await download.saveAs(path);
    const files = await unzip(readFileSync(path));
    const rowsOf = (name) => parse(files[name], { columns: true });
    assertFields(
      rowsOf('findings.csv').find(({ identifier }) => identifier === 'CVE-2020-15999'),
      {
        ...{ status: 'risk_accepted', accepted_by: terms.owner, decided_by: team.email },
      },
    );
    assert.match(rowsOf('decisions.csv')[0].text, /^Head of IT accepts the risk.*No fonts/);
    assertFields(
      rowsOf('compliance.csv').find((row) => row.id === '3.1.2'),
      { status: 'failed', is_scan_complete: 'false' },
    );
    assert.match(files['audit.ndjson'].toString(), /"action":"acceptRisk"/);

    // The auditor's machine has no server and no settings.
    const { fingerprint } = await team.get(`${RESPONDER}/evidence/key`);
    const verify = () => merlon({}, ['evidence', 'verify', path, '--key', fingerprint]);
    const { head } = await team.get(`${IDENTITY}/teams/${team.teamId}/audit/verify`);
    const intact = await verify();
    assert.deepEqual(
      [intact.code, intact.stdout.includes(`head ${head}`)],
      [0, true],
      intact.stdout + intact.stderr,
    );
    writeFileSync(
      path,
      zip({
        ...files,
        'findings.csv': files['findings.csv'].toString().replace('risk_accepted', 'resolved'),
      }),
    );
    assertFields(await verify(), {
      code: 1,
      stdout: `${path}: BROKEN. findings.csv has been changed.\n`,
    });

    await page.goto('about:blank');
    await page.setContent(files['report.html'].toString());
    await page.getByRole('img', { name: 'Open findings at the end of each day' }).waitFor();
    await see(page, 's3:GetBucketPolicy');
    await assertAccessible(page);
  });
});
