import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { prowlerOcsf } from './prowler-ocsf.ts';

const BUCKET = 'arn:aws:s3:::example';
const record = (check, fields = {}) => ({
  metadata: { event_code: check, product: { name: 'Prowler' } },
  finding_info: { title: `Check ${check}` },
  severity: 'High',
  status: 'New',
  status_code: 'FAIL',
  resources: [{ uid: BUCKET, region: 'eu-west-1' }],
  cloud: { account: { uid: '111122223333' } },
  time: 86_400,
  ...fields,
});
const parse = (...records) => parseReport(prowlerOcsf, records);

describe('the Prowler parser', () => {
  it('makes an asset of each resource, with the checks that ran on it', async () => {
    const other = record('c', { resources: [{ uid: 'default' }] });
    const { assets, findings } = await parse(record('a'), other, record('b'));
    assertFields(assets[0], { name: BUCKET, records: 2, completedAt: '1970-01-02T00:00:00.000Z' });
    assert.deepEqual([...assets[0].ranChecks], ['prowler:a', 'prowler:b']);
    assert.equal(assets[1].name, '111122223333/default');
    assertFields(findings[0], { status: 'open', severity: 'high', location: 'eu-west-1' });
  });

  it('resolves only a pass, and keeps a muted failure as a false positive', async () => {
    const outcomes = [
      { status_code: 'PASS' },
      { status: 'Suppressed' },
      { status_code: 'MANUAL' },
      { status_code: 'SOMETHING' },
    ];
    const { findings } = await parse(...outcomes.map((fields) => record('a', fields)));
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['resolved', 'false_positive', 'open', 'open'],
    );
    assert.match(findings[2].evidence, /a person must check/);
  });

  it("lets a run of one region close nothing of the account's other regions", async () => {
    const resources = [{ uid: 'arn:aws:iam::111122223333:root', region: 'eu-west-1' }];
    assert.equal((await parse(record('a', { resources }))).assets[0].ranChecks.size, 0);
  });

  it('reads the layout of version 3', async () => {
    const old = {
      finding: { uid: 'prowler-aws-s3_versioning-111122223333-eu-west-1-example', title: 'T' },
      resources: [{ uid: BUCKET }],
      status: 'Success',
      severity_id: 2,
    };
    assert.ok(prowlerOcsf.recognises(JSON.stringify([old])));
    const { findings } = await parse(old);
    assert.equal(findings[0].flaw.identifier, 'prowler:s3_versioning');
    assertFields(findings[0], { status: 'resolved', severity: 'low' });
  });

  it('never takes an unknown severity for info', async () => {
    const { findings } = await parse(record('a', { severity: 'Unknown', severity_id: 0 }));
    assert.equal(findings[0].severity, 'medium');
  });

  it('counts a record that it cannot read, and then trusts no resource', async () => {
    const { assets, warnings } = await parse(record('a'), record(undefined));
    assertFields(assets[0], { records: 2, coverage: 'incomplete' });
    assert.match(warnings[0], /^\[1\]: .*no check/);
    await assert.rejects(parse({ id: 1 }), /No element is a Prowler finding/);
    await assert.rejects(parseReport(prowlerOcsf, {}), /must be a list/);
  });
});
