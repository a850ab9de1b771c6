// Whole accounts, from the request to the report and on into guardian.
import assert from 'node:assert/strict';
import { EC2 } from '@aws-sdk/client-ec2';
import { S3 } from '@aws-sdk/client-s3';
import { parse } from 'csv-parse/sync';
import { grantsOf } from '../../kernel/iam/grants.ts';
import { parsePolicy } from '../../kernel/iam/policy.ts';
import { hasMoto, newAccount } from '../../test-support/aws/moto.ts';
import { launch } from '../../test-support/aws/networks.ts';
import { denial, jsonReply } from '../../test-support/aws/replies.ts';
import * as messaging from '../../test-support/aws/scenes/messaging.ts';
import * as rules from '../../test-support/aws/scenes/vpc-rules.ts';
import * as storage from '../../test-support/aws/scenes/s3.ts';
import { trivyReport } from '../../test-support/files.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import { CSPM, GUARDIAN } from '../support/api.ts';
import { imported, newCloudTeam } from '../support/cloud.ts';

const PUBLIC_READ = { Effect: 'Allow', Principal: '*', Action: 's3:GetObject' };

describeWith(hasMoto, 'moto', 'the posture of an account', () => {
  let cloud, team, account, gate;
  beforeEach(async () => ({ team, account, gate } = cloud = await newCloudTeam()));

  it('shows exactly the failures that were planted, and none once they are repaired', async () => {
    const scenes = [storage, messaging, rules];
    // Moto does not keep MFA delete.
    const check_ids = scenes
      .flatMap(({ checks }) => checks.map(({ id }) => id))
      .filter((id) => id !== 'AWS_S3_004');
    const planted = {};
    for (const scene of scenes) Object.assign(planted, await scene.plant(account));
    const { results, error_checks } = await (await cloud.scan({ check_ids })).get('report');
    assert.equal(error_checks, 0);
    for (const id of check_ids) {
      const failed = results.filter((each) => each.check_id === id && each.status === 'failed');
      const names = failed.map(({ resource_id, resource_name }) =>
        planted[id].includes(resource_id) ? resource_id : resource_name,
      );
      assert.deepEqual(names.sort(), planted[id].toSorted(), id);
    }

    for (const scene of scenes) await scene.repair(account);
    const repaired = await cloud.scan({ check_ids });
    const report = await repaired.get('report');
    assertFields(report, { failed_checks: 0, error_checks: 0, compliance_score: 100 });
    const readable = report.results.find(
      (each) => each.check_id === 'AWS_S3_001' && each.resource_name.startsWith('readable'),
    );
    assert.equal(readable.message, "Public access is blocked by the account's setting.");
    const fixed = check_ids.flatMap((id) => planted[id]).length;
    assert.deepEqual((await repaired.get('diff')).counts, {
      new: 0,
      fixed,
      unchanged: 0,
      no_longer_checkable: 0,
    });
    await imported(team);
    assert.deepEqual(await team.vulnerabilities('status=open'), []);
    assert.equal((await team.vulnerabilities('status=resolved')).length, check_ids.length);
  });

  it('has only errors, and no score, where every read is denied, and the policy grants what was asked', async () => {
    gate.answer = (request) =>
      /AssumeRole|GetCallerIdentity/.test(request.text) ? undefined : denial(request);
    const { get } = await cloud.scan();
    const { total_checks: count } = await team.get(`${CSPM}/checks`);
    assertFields(await get('report'), {
      total_checks: count,
      error_checks: count,
      compliance_score: null,
    });
    const coverage = await get('coverage');
    assertFields(coverage, { is_complete: false, regions_not_scanned: null, checks_not_run: [] });
    assert.ok(coverage.missing_permissions.includes('s3:ListAllMyBuckets'));
    const policy = parsePolicy(await team.get(`${CSPM}/policy`));
    for (const action of coverage.missing_permissions)
      assert.ok(grantsOf(policy, action).length > 0, action);
    const [cis] = (await get('compliance')).frameworks;
    assert.deepEqual(
      new Set(cis.requirements.map(({ status }) => status)),
      new Set(['error', 'manual']),
    );
    const texts = gate.requests.map(
      ({ text, headers }) =>
        `${headers.authorization.split('/')[3]} ${headers['x-amz-target']} ${text}`,
    );
    assert.equal(new Set(texts).size, texts.length);
  });

  it('closes a finding only when its check passes or its resource is shown to be gone', async () => {
    const s3 = account.client(S3);
    const [mended, deleted, hidden] = ['mended', 'deleted', 'hidden'].map(
      (name) => `${name}-${account.id}`,
    );
    for (const Bucket of [mended, deleted, hidden]) {
      await s3.createBucket({ Bucket });
      await storage.putPolicy(s3, Bucket, PUBLIC_READ);
    }
    const scan = async (check_ids = ['AWS_S3_001']) => {
      const done = await cloud.scan({ check_ids });
      await imported(team);
      const open = (await team.assets('status=vulnerable')).map(
        ({ name }) => /::(\w+)/.exec(name)[1],
      );
      return { ...done, open: open.sort() };
    };
    const first = await scan();
    assert.deepEqual(first.open, ['deleted', 'hidden', 'mended']);
    assertFields((await team.vulnerabilities())[0], {
      title: 'Not met: Buckets are not public',
      severity: 'critical',
    });
    await s3.deleteBucketPolicy({ Bucket: mended });
    await s3.deleteBucket({ Bucket: deleted });

    assert.deepEqual(
      (await scan(['AWS_IAM_009'])).open.filter((name) => name !== account.id),
      first.open,
    );
    gate.answer = (request) => (request.url.includes('ListBuckets') ? denial(request) : undefined);
    const blind = await scan();
    assert.deepEqual(
      blind.open.filter((name) => name !== account.id),
      first.open,
    );
    assertFields((await blind.get(`diff?baseline=${first.id}`)).counts, {
      fixed: 0,
      no_longer_checkable: 3,
    });

    gate.answer = (request) => (/hidden.*\?policy/.test(request.url) ? denial(request) : undefined);
    const partly = await scan();
    assert.deepEqual(
      partly.open.filter((name) => name !== account.id),
      ['hidden'],
    );
    const { results } = await partly.get(`diff?baseline=${first.id}`);
    assert.deepEqual(
      results.map(({ change, resource_id, after }) => [change, resource_id.slice(13), after]),
      [
        ['no_longer_checkable', hidden, 'error'],
        ['fixed', mended, 'passed'],
        ['fixed', deleted, null],
      ],
    );
    assertFields((await partly.get('coverage')).gaps[0], {
      permission: 's3:GetBucketPolicy',
      results: 1,
      check_ids: ['AWS_S3_001'],
    });
    const assets = Object.fromEntries(
      (await team.assets()).map((asset) => [asset.name.slice(13), asset]),
    );
    assertFields(assets[hidden], { exposure: 'internet', scan_status: 'failed' });
    assertFields(assets[mended], { exposure: 'internal', scan_status: 'scanned' });
    assert.deepEqual(
      [hidden, deleted].map((name) => assets[name].cloud.is_gone),
      [false, true],
    );

    const rows = parse(await partly.get('export'), { columns: true });
    assert.deepEqual(
      rows
        .map(({ status }) => status)
        .filter((each) => /passed|error/.test(each))
        .sort(),
      ['error', 'passed'],
    );
    for (const format of ['ocsf', 'sarif', 'html'])
      assert.match(await partly.get(`export?format=${format}`), /s3:GetBucketPolicy/);

    gate.answer = () => undefined;
    await storage.putPolicy(s3, mended, PUBLIC_READ);
    const last = await scan();
    assert.deepEqual(
      last.open.filter((name) => name !== account.id),
      ['hidden', 'mended'],
    );
    const fingerprints = async ({ get }) =>
      (await get('results')).results
        .filter((each) => each.resource_name === mended)
        .map((each) => each.fingerprint);
    assert.deepEqual(await fingerprints(last), await fingerprints(first));
  });

  it('knows an instance as the host that a report named, and follows whether it can be reached', async () => {
    const ec2 = account.client(EC2);
    const [{ VpcId }] = (await ec2.describeVpcs({})).Vpcs;
    const [{ RouteTableId }] = (await ec2.describeRouteTables({})).RouteTables;
    const { InternetGatewayId } = (await ec2.createInternetGateway({})).InternetGateway;
    await ec2.attachInternetGateway({ VpcId, InternetGatewayId });
    await ec2.createRoute({
      RouteTableId,
      DestinationCidrBlock: '0.0.0.0/0',
      GatewayId: InternetGatewayId,
    });
    const { GroupId } = await ec2.createSecurityGroup({
      VpcId,
      GroupName: 'web',
      Description: 'web',
    });
    const pair = {
      ImageId: 'ami-0a1b2c3d',
      MinCount: 2,
      MaxCount: 2,
      SecurityGroupIds: [GroupId],
    };
    const [known, fresh] = (await ec2.runInstances(pair)).Instances;
    const report = (address, cve) =>
      team.importReport(`host,cve,severity\n${address},${cve},high\n`, `target=${cve}`);
    await report(known.PrivateIpAddress, 'CVE-2024-6387');

    const servers = async () => {
      await cloud.scan({ check_ids: ['AWS_EC2_004'] });
      await imported(team);
      const all = await team.assets('asset_type=server');
      assert.equal(all.length, 2);
      return [known, fresh].map(({ InstanceId }) =>
        all.find((each) => each.cloud.resource_id.endsWith(InstanceId)),
      );
    };
    const risk = async () =>
      (await team.vulnerabilities()).find(({ cve_id }) => cve_id === 'CVE-2024-6387').risk_score;
    let [first, second] = await servers();
    assertFields(first, {
      name: known.PrivateIpAddress,
      exposure: 'internal',
      vulnerability_count: 1,
    });
    assertFields(second, { ip_address: fresh.PublicIpAddress, exposure: 'internal' });
    assert.deepEqual(second.cloud.addresses, [fresh.PrivateIpAddress, fresh.PublicIpAddress]);
    await report(fresh.PrivateIpAddress, 'CVE-2023-38408');
    const before = await risk();

    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${second.id}/`, {
      json: { hostname: 'chosen.example.com' },
    });
    await ec2.authorizeSecurityGroupIngress({
      GroupId,
      IpProtocol: 'tcp',
      FromPort: 22,
      ToPort: 22,
      CidrIp: '0.0.0.0/0',
    });
    [first, second] = await servers();
    assertFields(first, {
      ip_address: known.PrivateIpAddress,
      exposure: 'internet',
      vulnerability_count: 2,
    });
    assertFields(second, { hostname: 'chosen.example.com', vulnerability_count: 2 });
    assert.match(first.cloud.reachability, new RegExp(`22.*${GroupId}`));
    assert.ok((await risk()) > before);

    await ec2.terminateInstances({ InstanceIds: [known.InstanceId, fresh.InstanceId] });
    [first, second] = await servers();
    assertFields(second, {
      ip_address: null,
      hostname: 'chosen.example.com',
      exposure: 'internal',
      vulnerability_count: 1,
    });
    assertFields(first, { ip_address: known.PrivateIpAddress, hostname: null });
  });

  it('gives a report by name to the live machine of that name, and never an image or a repository', async () => {
    const ec2 = account.client(EC2);
    const rescan = () => cloud.scan({ check_ids: ['AWS_EC2_004'] }).then(() => imported(team));
    const report = (name, ArtifactType, cve) =>
      team.importReport(
        trivyReport(name, [cve], {
          ArtifactType,
          Metadata: { OS: ArtifactType === 'filesystem' ? { Family: 'debian' } : undefined },
        }),
        `target=${cve}`,
      );
    const instanceOf = async (cve) => {
      const [{ affected_assets }] = await team.vulnerabilities(`cve=${cve}`);
      return (
        await team.get(`${GUARDIAN}/assets/${affected_assets[0].id}/`)
      ).cloud?.resource_id.split('/')[1];
    };
    await report('web', 'filesystem', 'CVE-2024-0001');
    await report('api', 'repository', 'CVE-2024-0002');
    const [first] = [await launch(ec2, 'web'), await launch(ec2, 'api'), await launch(ec2, 'shop')];
    await rescan();
    await report('shop', 'container_image', 'CVE-2024-0003');
    await ec2.terminateInstances({ InstanceIds: [first.InstanceId] });
    const second = await launch(ec2, 'web', { ImageId: first.ImageId });
    await rescan();
    await report('web', 'filesystem', 'CVE-2024-0004');
    assert.deepEqual(await Promise.all([1, 2, 3, 4].map((n) => instanceOf(`CVE-2024-000${n}`))), [
      first.InstanceId,
      undefined,
      undefined,
      second.InstanceId,
    ]);
    const unscanned = await team.list(`${GUARDIAN}/unscanned-assets/`);
    assert.deepEqual(
      unscanned.map(({ name, reason }) => `${name} ${reason}`),
      ['api never', 'shop never'],
    );
  });

  it('keeps apart the accounts that see one trail, and calls it gone only when its home was read', async () => {
    const TrailARN = 'arn:aws:cloudtrail:us-west-2:111122223333:trail/organization';
    const trail = {
      Name: 'organization',
      TrailARN,
      HomeRegion: 'us-west-2',
      IsMultiRegionTrail: true,
    };
    const other = await newAccount();
    async function scan({ id, roleArn: role_arn }, region, trailList) {
      gate.answer = ({ headers }) =>
        /DescribeTrails/.test(headers['x-amz-target']) ? jsonReply({ trailList }) : undefined;
      const credentials = { ...cloud.request().credentials, role_arn };
      const done = await cloud.scan({
        account_id: id,
        credentials,
        regions: [region],
        check_ids: ['AWS_CLOUDTRAIL_002'],
      });
      await imported(team);
      return {
        ...(await done.get('diff')).counts,
        open: (await team.assets('status=vulnerable')).length,
      };
    }
    await scan(account, 'eu-north-1', [trail]);
    assertFields(await scan(other, 'eu-north-1', [trail]), { open: 2 });
    assertFields(await scan(account, 'eu-north-1', []), {
      open: 2,
      fixed: 0,
      no_longer_checkable: 1,
    });
    assertFields(await scan(account, 'us-west-2', []), { open: 1 });
    assertFields(await scan(other, 'us-west-2', [{ ...trail, IsMultiRegionTrail: false }]), {
      open: 1,
      unchanged: 1,
      new: 0,
    });
    assertFields(await scan(other, 'us-west-2', []), { open: 0, fixed: 1 });
    assert.deepEqual(
      (await team.assets()).map(({ exposure }) => exposure),
      [null, null],
    );
  });
});
