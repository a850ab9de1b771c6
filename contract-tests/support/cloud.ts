// A server whose AWS is moto, behind a gate that tests control.
import assert from 'node:assert/strict';
import { startGate } from '../../test-support/aws/gate.ts';
import { newAccount, sharedMoto } from '../../test-support/aws/moto.ts';
import { eventually } from '../../test-support/suites.ts';
import { CSPM } from './api.ts';
import { KEYS } from './cloud-examples.ts';
import { newSettings, startServer } from './server.ts';
import { withStore } from './store.ts';

/** The host has an AWS identity of its own, which Merlon must not use unasked. */
export const HOST_KEYS = {
  AWS_ACCESS_KEY_ID: 'AKIAHOSTIDENTITY0001',
  AWS_SECRET_ACCESS_KEY: 'the-secret-of-the-host',
  AWS_EC2_METADATA_DISABLED: 'true',
};

export async function startCloudServer(overrides = {}, options = {}) {
  const gate = await startGate(await sharedMoto());
  const settings = await newSettings({ AWS_ENDPOINT_URL: gate.url, ...HOST_KEYS, ...overrides });
  return { gate, server: await startServer(settings, options) };
}

let shared;

/** A new team and a new AWS account, with the gate open. */
export async function newCloudTeam(
  started = (shared ??= startCloudServer({}, { isShared: true })),
) {
  const { gate, server } = await started;
  Object.assign(gate, { requests: [], answer: () => undefined });
  const [team, account] = [await server.anonymous.newTeam(), await newAccount()];
  const request = (fields = {}) => ({
    provider: 'aws',
    account_id: account.id,
    regions: [account.region],
    credentials: { ...KEYS, auth_method: 'assume_role', role_arn: account.roleArn },
    ...fields,
  });
  const start = async (fields) => (await team.post(`${CSPM}/scans`, request(fields), 202)).scan_id;

  /** Runs a scan to its end, and gives its id and a reader of what is under its path. */
  async function scan(fields) {
    const { scan_id: id, status, error } = await ended(team, await start(fields));
    assert.equal(status, 'completed', error);
    return { id, get: (part) => team.get(`${CSPM}/scans/${id}/${part}`) };
  }
  return { gate, server, team, account, request, start, scan };
}

export function ended(team, id) {
  return eventually(
    () => team.get(`${CSPM}/scans/${id}`),
    ({ status }) => status !== 'queued' && status !== 'running',
  );
}

/** Waits until guardian has taken in all of the team's scans. */
export function imported(team) {
  return withStore(team, (db) =>
    eventually(async () => {
      const ours = db
        .from('jobs')
        .where({ team_id: team.teamId })
        .where('name', 'like', 'guardian.%');
      return (await db.count(ours.whereIn('state', ['queued', 'running']))) === 0;
    }),
  );
}

export function sealedCredentialsOf(team, id) {
  return withStore(
    team,
    async (db) => (await db.one(db.from('cloud_scans').where({ id }))).sealed_credentials,
  );
}

/** Keeps the matching requests waiting until the returned function is called. */
export function hold(gate, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  gate.answer = ({ text }) => (pattern.test(text) ? released : undefined);
  return () => release();
}
