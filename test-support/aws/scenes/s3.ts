import assert from 'node:assert/strict';
import { S3 } from '@aws-sdk/client-s3';
import { S3Control } from '@aws-sdk/client-s3-control';
import * as access from '../../../plugins/aws/checks/s3-access.ts';
import * as data from '../../../plugins/aws/checks/s3-data.ts';
import { edited } from '../replies.ts';

export const checks = [...access.checks, ...data.checks];
export const reaches = [access.bucketReach];

const BLOCK_ALL = {
  BlockPublicAcls: true,
  IgnorePublicAcls: true,
  BlockPublicPolicy: true,
  RestrictPublicBuckets: true,
};

const ALL_USERS = 'uri="http://acs.amazonaws.com/groups/global/AllUsers"';
const anyone = (Action, Condition) => ({ Effect: 'Allow', Principal: '*', Action, Condition });
const noPlainHttp = (Action) => ({
  ...anyone(Action, { Bool: { 'aws:SecureTransport': 'false' } }),
  Effect: 'Deny',
  Principal: { AWS: '*' },
});

const STATEMENTS = {
  private: undefined,
  readable: anyone('s3:Get*'),
  'one-vpc': anyone('s3:*', { StringEquals: { 'aws:SourceVpc': 'vpc-0a1b2c3d' } }),
  'any-address': anyone('s3:*', { IpAddress: { 'aws:SourceIp': '0.0.0.0/0' } }),
  'acl-writable': undefined,
  'new-grants-blocked': anyone('s3:GetObject'),
  blocked: anyone('s3:GetObject'),
  'tls-for-some': noPlainHttp(['s3:Get*', 's3:Put*', 's3:List*']),
  'tls-but-data': undefined,
  'tls-in-parts': undefined,
};

// Bucket names are shared by all accounts.
let named;

export function putPolicy(s3, Bucket, statement) {
  const Resource = [`arn:aws:s3:::${Bucket}`, `arn:aws:s3:::${Bucket}/*`];
  const Policy = JSON.stringify({ Version: '2012-10-17', Statement: [{ ...statement, Resource }] });
  return s3.putBucketPolicy({ Bucket, Policy });
}

function denyPlainHttp(s3, Bucket, ...scopes) {
  const Statement = scopes.map((scope) => ({ ...noPlainHttp('s3:*'), ...scope }));
  return s3.putBucketPolicy({
    Bucket,
    Policy: JSON.stringify({ Version: '2012-10-17', Statement }),
  });
}

export async function plant({ id, client }) {
  const s3 = client(S3);
  named = (name) => `${name}-${id}`;
  for (const [name, statement] of Object.entries(STATEMENTS)) {
    await s3.createBucket({ Bucket: named(name) });
    if (statement) await putPolicy(s3, named(name), statement);
  }
  const dataIn = (name) => `arn:aws:s3:::${named(name)}/data/*`;
  await denyPlainHttp(s3, named('tls-but-data'), { NotResource: dataIn('tls-but-data') });
  const data = dataIn('tls-in-parts');
  await denyPlainHttp(s3, named('tls-in-parts'), { Resource: data }, { NotResource: data });
  await s3.putBucketAcl({ Bucket: named('acl-writable'), GrantWrite: ALL_USERS });
  const block = (name, flags) =>
    s3.putPublicAccessBlock({ Bucket: named(name), PublicAccessBlockConfiguration: flags });
  await block('blocked', BLOCK_ALL);
  await block('new-grants-blocked', { BlockPublicAcls: true, BlockPublicPolicy: true });

  const all = Object.keys(STATEMENTS).map(named);
  const open = ['readable', 'any-address', 'acl-writable', 'new-grants-blocked'].map(named);
  return {
    AWS_S3_001: open,
    AWS_S3_002: all.filter((name) => name !== named('tls-in-parts')),
    AWS_S3_003: all,
    AWS_S3_004: all,
    AWS_S3_005: all.filter((name) => name !== named('blocked')),
    AWS_S3_006: [id],
    AWS_S3_007: all,
    AWS_S3_008: all,
    reachable: open,
  };
}

export function verify(resultOf) {
  const uses = (name) => resultOf('AWS_S3_001', named(name)).details;
  assert.deepEqual(uses('readable'), { public_read: true, public_write: false });
  assert.deepEqual(uses('acl-writable'), { public_read: false, public_write: true });
  assert.deepEqual(uses('any-address'), { public_read: true, public_write: true });
  assert.match(resultOf('AWS_S3_001', named('blocked')).message, /bucket's setting/);
  const said = (name) => resultOf('AWS_S3_002', named(name)).message;
  assert.match(said('tls-for-some'), /s3:\* on the bucket or on all its objects/);
  assert.match(said('tls-but-data'), /s3:\* on all its objects/);
}

export async function repair({ id, client }) {
  const s3 = client(S3);
  await client(S3Control).putPublicAccessBlock({
    AccountId: id,
    PublicAccessBlockConfiguration: BLOCK_ALL,
  });
  const logs = named('private');
  const delivery = 'uri="http://acs.amazonaws.com/groups/s3/LogDelivery"';
  await s3.putBucketAcl({ Bucket: logs, GrantWrite: delivery, GrantReadACP: delivery });
  for (const Bucket of Object.keys(STATEMENTS).map(named)) {
    await putPolicy(s3, Bucket, noPlainHttp('s3:*'));
    const VersioningConfiguration = { Status: 'Enabled', MFADelete: 'Enabled' };
    await s3.putBucketVersioning({ Bucket, VersioningConfiguration });
    const LoggingEnabled = { TargetBucket: logs, TargetPrefix: `${Bucket}/` };
    await s3.putBucketLogging({ Bucket, BucketLoggingStatus: { LoggingEnabled } });
    const Rules = [{ ObjectOwnership: 'BucketOwnerEnforced' }];
    await s3.putBucketOwnershipControls({ Bucket, OwnershipControls: { Rules } });
  }
}

export const standIns = {
  // Moto does not keep MFA delete.
  's3:GetBucketVersioning': async (_, askMoto, { isRepaired }) =>
    edited(await askMoto(), (xml) =>
      isRepaired ? xml.replace('</Status>', '</Status><MfaDelete>Enabled</MfaDelete>') : xml,
    ),
};
