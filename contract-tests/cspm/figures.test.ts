// The arithmetic of reports and summaries, on stored scans whose results are known.
import assert from 'node:assert/strict';
import { removeExpired } from '../../db/retention/index.ts';
import { parseSettings } from '../../platform/settings.ts';
import { assertFields } from '../../test-support/suites.ts';
import { CSPM } from '../support/api.ts';
import { storeScan } from '../support/cloud-examples.ts';
import { newTeam } from '../support/server.ts';
import { minutesFromNow, updateRows, withStore } from '../support/store.ts';

const CIS = 'CIS AWS Foundations v7.0.0';
const daysAgo = (days) => minutesFromNow(-days * 24 * 60);

// AWS_S3_001 is critical and in CIS; AWS_S3_003 is medium and is not.
const RESULTS = {
  AWS_S3_001: { a: 'failed', b: 'passed', c: 'error', 'www-1': 'passed' },
  AWS_S3_003: { a: 'failed', b: 'passed', c: 'skipped', 'www-1': 'failed' },
  AWS_GONE_001: { a: 'failed' },
};

describe('cloud figures', () => {
  let team, id;
  beforeEach(async () => (id = await storeScan((team = await newTeam()), RESULTS)));
  const get = (path) => team.get(`${CSPM}/${path}`);
  const found = async (query) => (await get(`compliance/findings?${query}`)).findings;

  it('of a report count each result once', async () => {
    const report = await get(`scans/${id}/report`);
    assertFields(report, {
      total_checks: 9,
      passed_checks: 3,
      failed_checks: 4,
      error_checks: 1,
      skipped_checks: 1,
    });
    assertFields(report, {
      critical_findings: 1,
      medium_findings: 2,
      compliance_score: (3 / 7) * 100,
    });
    const { findings_by_severity, compliance_frameworks, recommendations } = report.summary;
    assert.deepEqual(findings_by_severity, {
      critical: 1,
      high: 0,
      medium: 2,
      low: 0,
      info: 0,
      unknown: 1,
    });
    assert.deepEqual(compliance_frameworks[CIS], {
      total: 4,
      passed: 2,
      failed: 1,
      compliance_percentage: 50,
    });
    assert.deepEqual(recommendations, [
      report.results[4].remediation,
      report.results[0].remediation,
    ]);
    assertFields(await get(`scans/${id}/results?status=failed&limit=1&offset=2`), {
      count: 4,
      results: [report.results[7]],
    });
  });

  it('of a framework pass no requirement that was not wholly checked', async () => {
    const results = {
      AWS_IAM_001: { r: 'passed' },
      AWS_IAM_004: { r: 'error' },
      AWS_RDS_001: { d: 'passed' },
      AWS_EFS_001: {},
      AWS_VPC_009: { t: 'passed' },
      AWS_S3_002: { a: 'failed', b: 'error' },
    };
    const { frameworks } = await get(
      `scans/${await storeScan(team, results)}/compliance?framework=${encodeURIComponent(CIS)}`,
    );
    assert.equal(frameworks.length, 1);
    assertFields(frameworks[0], { total_checks: 4, error_checks: 2, compliance_percentage: 75 });
    assertFields(
      Object.fromEntries(frameworks[0].requirements.map((each) => [each.id, each.status])),
      {
        ...{ 2.2: 'manual', 2.4: 'error', 2.5: 'passed', 6.6: 'manual' },
        ...{ '3.1.1': 'failed', '3.2.1': 'not_checked', '3.3.1': 'no_resources' },
      },
    );
  });

  it("of the team come from each account's newest report in the period", async () => {
    const other = { account_id: '210987654321' };
    await storeScan(team, { AWS_S3_001: { x: 'failed', y: 'failed' } }, other);
    const newest = await storeScan(team, { AWS_S3_001: { a: 'passed', y: 'failed' } }, other);
    await storeScan(
      team,
      { AWS_S3_001: { z: 'failed' } },
      { account_id: 'old', started_at: daysAgo(31) },
    );
    await storeScan(team, {}, { ...other, status: 'failed', figures: null, completed_at: null });

    const dashboard = await get('dashboard/summary');
    assertFields(dashboard, {
      total_scans: 5,
      accounts_assessed: 2,
      compliance_score: 44.4,
      error_checks: 1,
    });
    assertFields(dashboard, {
      total_findings: 5,
      critical_findings: 2,
      medium_findings: 2,
      unknown_severity_findings: 1,
    });
    assertFields(await get('dashboard/summary?days=32'), { total_scans: 5, accounts_assessed: 3 });
    const summary = await get('compliance/summary');
    assertFields(summary, {
      total_resources: 5,
      compliant_resources: 2,
      non_compliant_resources: 3,
      overall_score: 44.4,
      scans_considered: 2,
    });
    assertFields(summary.frameworks[0], {
      name: CIS,
      total_checks: 5,
      passed_checks: 3,
      compliance_percentage: 60,
    });
    assert.equal(summary.last_updated, (await get(`scans/${newest}`)).completed_at);
    assertFields(await get('compliance/summary?provider=gcp'), {
      total_resources: 0,
      frameworks: [],
      overall_score: null,
      last_updated: null,
    });

    const page = await get('compliance/findings?limit=4&offset=1');
    assertFields(page, { total_count: 9, has_more: true, error_checks: 1 });
    assert.deepEqual(
      page.findings.map((each) => each.finding_id),
      [`${newest}:1`, `${id}:0`, `${id}:1`, `${id}:3`],
    );
    assert.equal((await found('severity=critical&status=failed')).length, 2);
    assert.equal((await found('framework=SOC+2')).length, 8);
    assertFields((await found('check_id=AWS_GONE_001'))[0], {
      title: 'AWS_GONE_001',
      severity: null,
    });
    for (const query of ['severity=CRITICAL', 'status=error', 'framework=CIS'])
      assert.deepEqual(await found(query), []);
  });

  it('of the summaries read no result', async () => {
    const read = () => Promise.all(['dashboard/summary', 'compliance/summary'].map(get));
    const before = await read();
    await withStore(team, (db) =>
      db.change(db.from('cloud_results').where({ scan_id: id }).delete()),
    );
    assert.deepEqual(await read(), before);
  });

  it('leave out muted failures until the mute expires, but not from the score', async () => {
    const mute = (fields, status) =>
      team.post(
        `${CSPM}/mutes`,
        { check_id: 'AWS_S3_003', reason: 'A copy.', expires_at: minutesFromNow(5), ...fields },
        status,
      );
    const site = await mute({ resource_id: 'arn:aws:s3:::www-*' });
    assert.equal((await mute({ resource_id: 'arn:aws:s3:::www-*' })).id, site.id);
    for (const elsewhere of [
      { account_id: '210987654321' },
      { region: 'us-east-1' },
      { resource_id: 'arn:aws:s3:::' },
    ])
      await mute(elsewhere);
    assertFields(await get('dashboard/summary'), {
      total_findings: 3,
      medium_findings: 1,
      muted_findings: 1,
      compliance_score: 42.9,
    });
    assert.deepEqual(
      (await found('muted=true')).map((each) => [each.resource_id, each.mute.reason]),
      [['arn:aws:s3:::www-1', 'A copy.']],
    );
    assert.equal((await get('compliance/findings?muted=false&status=failed')).total_count, 3);

    await updateRows(team, 'cloud_mutes', { id: site.id }, { expires_at: minutesFromNow(-1) });
    assertFields(await get('dashboard/summary'), { total_findings: 4, muted_findings: 0 });
    for (const wrong of [
      { expires_at: minutesFromNow(-1) },
      { check_id: 'AWS_S3' },
      { reason: ' ' },
      { resource_id: '*-www' },
    ])
      await mute(wrong, 422);
  });

  it('go with their scan, 90 days after its last write', async () => {
    const kept = await storeScan(team, RESULTS, { updated_at: daysAgo(89) });
    await updateRows(team, 'cloud_scans', { id }, { updated_at: daysAgo(91) });
    await team.expect(404, 'GET', `${CSPM}/scans/${id}/report`);
    assert.equal((await get('dashboard/summary')).total_scans, 1);
    const left = await withStore(team, async (db) => {
      while ((await removeExpired(db, parseSettings({}))) > 0);
      return db.column(
        db.from('cloud_results').distinct().where({ team_id: team.teamId }),
        'scan_id',
      );
    });
    assert.deepEqual(left, [kept]);
  });
});

describe('the catalog of cloud checks', () => {
  it('is filtered in any case, and gives the policy for a choice of checks', async () => {
    const team = await newTeam();
    const { checks, categories } = await team.get(
      `${CSPM}/checks?severity=CRITICAL&category=Exposure&service=s3`,
    );
    assert.deepEqual(
      [checks.map(({ check_id }) => check_id), categories],
      [['AWS_S3_001'], ['exposure']],
    );
    assert.deepEqual(await team.get(`${CSPM}/checks?provider=azure`), {
      total_checks: 0,
      checks: [],
      providers: [],
      categories: [],
    });
    await team.expect(422, 'GET', `${CSPM}/checks?provider=oracle`);
    const { Statement } = await team.get(`${CSPM}/policy?check_ids=AWS_EC2_001%2CAWS_IAM_009`);
    assert.deepEqual(Statement[0].Action, [
      'ec2:DescribeRegions',
      'ec2:GetEbsEncryptionByDefault',
      'iam:GetAccountPasswordPolicy',
    ]);
  });
});
