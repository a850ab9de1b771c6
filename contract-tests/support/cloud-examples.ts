import { randomUUID } from 'node:crypto';
import * as scans from '../../db/cspm/scans.ts';
import { ReportWriter } from '../../domain/cspm/report-writer.ts';
import { newId } from '../../platform/ids.ts';
import { CSPM } from './api.ts';
import { minutesFromNow, withStore } from './store.ts';

export const KEYS = { access_key_id: 'AKIAMERLONTESTKEY001', secret_access_key: 'never-echo-this' };

const ACCOUNT = '123456789012';
const newRole = () => `arn:aws:iam::${ACCOUNT}:role/${randomUUID()}`;

/**
 * Stores a scan without running one. `results` gives, by check id, each resource's status. An id
 * that the catalog lacks stands for a check that has left it.
 */
export function storeScan(team, results = { AWS_S3_001: { invoices: 'failed' } }, columns = {}) {
  const [id, time] = [newId(), minutesFromNow(0)];
  const account = {
    id: columns.aws_account_id ?? columns.account_id ?? ACCOUNT,
    regions: ['eu-west-1'],
  };
  const lists = {
    regions: '["eu-west-1"]',
    check_ids: '[]',
    ignored_check_ids: '[]',
    warnings: '[]',
  };
  const row = { id, job_id: id, provider: 'aws', account_id: ACCOUNT, aws_account_id: account.id };
  return withStore(team, (system) =>
    system.team(team.teamId).transaction(async (tx) => {
      const times = { started_at: time, updated_at: time };
      await scans.create(tx, { ...row, ...lists, ...times, metadata: '{}', status: 'running' });
      const writer = new ReportWriter(id, { step: (work) => work(tx) });
      for (const [checkId, statuses] of Object.entries(results))
        await writer.addResults(runOf(checkId, statuses));
      const ending = await writer.conclude({ caller: newRole(), account, regionsLeftOut: [] });
      await tx.update('cloud_scans', { id }, { ...ending, status: 'completed', ...columns });
      return id;
    }),
  );
}

const MESSAGES = {
  AWS_S3_001: { passed: 'The bucket is not public.', failed: 'Its policy lets everyone read.' },
  AWS_S3_003: { passed: 'Versioning is on.', failed: 'Versioning has never been on.' },
  error: 'AWS denied s3:GetBucketPolicy.',
};

function runOf(checkId, statuses) {
  const results = Object.entries(statuses).map(([name, status]) => ({
    status,
    message: MESSAGES[checkId]?.[status] ?? MESSAGES[status] ?? `It ${status}.`,
    details: status === 'error' ? { cause: 'denied', permission: 's3:GetBucketPolicy' } : {},
    resource: { id: `arn:aws:s3:::${name}`, name, region: 'global' },
  }));
  return { checkId, type: 'AWS::S3::Bucket', results, coveredRegions: ['global'] };
}

async function newAccount(team) {
  const json = { name: 'production', role_arn: newRole(), credentials: KEYS };
  return (await team.post(`${CSPM}/accounts`, json)).id;
}

async function newMute(team) {
  const json = { check_id: 'AWS_S3_003', reason: 'Scratch data.', expires_at: minutesFromNow(60) };
  return (await team.post(`${CSPM}/mutes`, json)).id;
}

export async function fillCloud(team) {
  for (const make of [storeScan, newAccount, newMute]) await make(team);
}

export const CLOUD_RECORDS = {
  [`${CSPM}/scans/{scan_id}`]: (owner) => storeScan(owner),
  [`${CSPM}/accounts/{id}`]: newAccount,
  [`${CSPM}/mutes/{id}`]: newMute,
  async [`${CSPM}/batch/scans/{id}`](owner) {
    const batch_id = newId();
    await storeScan(owner, undefined, { batch_id });
    return batch_id;
  },
};

export const CLOUD_SCENES = {
  'Cancel a cloud scan': async (_, owner) => ({
    path: {
      scan_id: await storeScan(owner, {}, { status: 'running', completed_at: null, figures: null }),
    },
  }),
  'Compare two cloud scans': async (_, owner) => ({ query: { baseline: await storeScan(owner) } }),
  'Save a cloud account': () => ({ body: { role_arn: newRole() } }),
  'Mute a check': () => ({ body: { expires_at: minutesFromNow(60) } }),
};
