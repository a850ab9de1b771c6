// Writing and running playbooks, as a user would.
import assert from 'node:assert/strict';
import { createHmac, randomUUID } from 'node:crypto';
import { eventually } from '../../test-support/suites.ts';
import { Api, RESPONDER } from './api.ts';

export const PLAYBOOKS = `${RESPONDER}/playbooks`;
export const RUNS = `${RESPONDER}/runs`;

export function playbookOf(fields) {
  const id = `test_${randomUUID().slice(0, 8)}`;
  const steps = [{ id: 'only', action: 'set' }];
  return { id, name: 'Test', category: 'incident_response', steps, ...fields };
}

export function enable(team, id, run_as = undefined) {
  return team.patch(`${PLAYBOOKS}/${id}`, { enabled: true, run_as });
}

/** Saves and enables it, and gives its id. */
export async function addPlaybook(team, fields, run_as = undefined) {
  const raw = JSON.stringify(playbookOf(fields));
  const { id } = await team.expect(201, 'POST', PLAYBOOKS, { raw });
  await enable(team, id, run_as);
  return id;
}

export function execute(team, id, trigger_data = {}, more = {}, status = 202) {
  return team.post(`${PLAYBOOKS}/${id}/execute`, { trigger_data, ...more }, status);
}

/** The run, once it is as wanted, with its `steps` by their paths. */
async function runWhen(team, { run_id }, isWanted) {
  const run = await eventually(
    () => team.get(`${RUNS}/${run_id}`),
    (each) => isWanted(each) || each.completed_at,
  );
  assert.ok(isWanted(run), `The run has ended as ${run.status}: ${run.error}`);
  const steps = [...run.steps_completed, ...run.steps_in_progress];
  return { ...run, steps: Object.fromEntries(steps.map((step) => [step.path, step])) };
}

export const ended = (team, run) => runWhen(team, run, (each) => each.completed_at);
export const succeeded = (team, run) => runWhen(team, run, (each) => each.status === 'success');
export const waiting = (team, run, what) => runWhen(team, run, (each) => each.waiting_for === what);

export async function runOf(team, fields, data = {}) {
  return ended(team, await execute(team, await addPlaybook(team, fields), data));
}

/** The playbook's runs, oldest first, once there are so many and they have ended. */
export async function triggeredRuns(team, id, count = 1) {
  const list = await eventually(
    () => team.list(`${RUNS}?playbook_id=${id}`),
    (runs) => runs.length >= count,
  );
  assert.equal(list.length, count);
  return Promise.all(list.reverse().map((run) => ended(team, run)));
}

export async function pendingApproval(team, run) {
  await waiting(team, run, 'approval');
  return (await team.list(`${RESPONDER}/approvals?status=pending&run_id=${run.run_id}`))[0];
}

export function decide(team, { id }, decision = 'approved', status = 200) {
  return team.post(`${RESPONDER}/approvals/${id}/decision`, { decision }, status);
}

/** For a stand-in, or anything else with its `url`, `credentials` and `config`. */
export function connect(team, platform, { url, credentials, config }, name = platform) {
  return team.post(`${RESPONDER}/connectors`, {
    platform,
    name,
    api_url: url,
    credentials,
    config,
  });
}

/** A sender with no credential but the headers that sign this body. */
export function signer(team, { secret }, raw, { id = randomUUID(), time = Date.now() } = {}) {
  const [key, seconds] = [
    Buffer.from(secret.slice('whsec_'.length), 'base64'),
    Math.floor(time / 1000),
  ];
  const signature = createHmac('sha256', key).update(`${id}.${seconds}.${raw}`).digest('base64');
  return new Api(team.connection, {
    'webhook-id': id,
    'webhook-timestamp': String(seconds),
    'webhook-signature': `v1,${signature}`,
  });
}

export function deliver(team, hook, message, options = {}) {
  const raw = JSON.stringify(message);
  return signer(team, hook, raw, options).expect(options.status ?? 202, 'POST', hook.url, { raw });
}
