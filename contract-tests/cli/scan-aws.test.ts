import assert from 'node:assert/strict';
import { S3 } from '@aws-sdk/client-s3';
import { hasMoto } from '../../test-support/aws/moto.ts';
import { denial } from '../../test-support/aws/replies.ts';
import { findProgram } from '../../test-support/programs.ts';
import { describeWith } from '../../test-support/suites.ts';
import { CSPM } from '../support/api.ts';
import { KEYS } from '../support/cloud-examples.ts';
import { hold, newCloudTeam } from '../support/cloud.ts';
import { assertEnds, assertOneLine, job, onTerminal } from './shell.ts';

const VERSIONING = 'AWS_S3_003';
const AWS_KEYS = {
  AWS_ACCESS_KEY_ID: KEYS.access_key_id,
  AWS_SECRET_ACCESS_KEY: KEYS.secret_access_key,
};

describeWith(hasMoto && findProgram('script'), 'moto and script', 'merlon scan aws', () => {
  let gate, team, account, run, scan;
  beforeEach(async () => {
    ({ gate, team, account } = await newCloudTeam());
    await account.client(S3).createBucket({ Bucket: `invoices-${account.id}` });
    run = await job(team);
    scan = `scan aws --role-arn ${account.roleArn} --region us-east-1 --check ${VERSIONING}`;
  });

  it('gates on failures that are not muted, with keys or a saved account', async () => {
    const failed = await run(`${scan} --fail-on low`, '', AWS_KEYS);
    assertEnds(failed, 1, /^Failed: 1 /);
    assert.match(failed.stdout, new RegExp(`${VERSIONING} .* invoices-${account.id} `));

    const expires_at = new Date(Date.now() + 3_600_000).toISOString();
    await team.post(`${CSPM}/mutes`, { check_id: VERSIONING, reason: 'Known.', expires_at });
    const scope = { regions: ['us-east-1'], check_ids: [VERSIONING] };
    await team.post(`${CSPM}/accounts`, {
      name: 'prod',
      role_arn: account.roleArn,
      credentials: KEYS,
      ...scope,
    });
    const muted = await run('scan aws --account prod --fail-on low --json');
    assertEnds(muted, 0, /^Passed/);
    assert.deepEqual([muted.json.aws_account_id, muted.json.failures.length], [account.id, 1]);
  });

  it('cannot tell when a read is denied, and needs credentials', async () => {
    gate.answer = (request) => (/versioning/.test(request.text) ? denial(request) : undefined);
    const [denied, keyless] = await Promise.all([
      run(`${scan} --fail-on low`, '', AWS_KEYS),
      run(scan),
    ]);
    assertEnds(denied, 3, /s3:GetBucketVersioning/);
    assertOneLine(keyless, 2, /--account, or set AWS_ACCESS_KEY_ID/);
  });

  it('shows its progress on a terminal, and cancels the scan at Ctrl-C', async () => {
    const release = hold(gate, /versioning/);
    const terminal = onTerminal({ ...run.env, ...AWS_KEYS }, scan);
    await terminal.answer('░   0% Scanning', '\x03');
    const { code, screen } = await terminal.ended;
    release();
    assert.equal(code, 130, screen);
    const [, id] = /Interrupted\. The scan (\S+) was cancelled/.exec(screen);
    assert.equal((await team.get(`${CSPM}/scans/${id}`)).status, 'cancelled');
  });
});
