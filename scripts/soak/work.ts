// The requests of the mixed load. Each write gives the proof that it has been kept, and has ended well.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import type { Client } from '../../generated/client.ts';
import { logIn } from '../bench/servers.ts';

export type Proof = (client: Client) => Promise<unknown>;
type Work = (client: Client, name: string) => Promise<Proof | undefined>;

const PLAYBOOK = `
id: soak
name: Soak
category: incident_response
allow_concurrent: true
steps:
  - { id: pause, action: wait, parameters: { seconds: 0.2 } }
  - id: ticket
    action: guardian.create_ticket
    parameters: { title: Soak, description: Soak, priority: low, assigned_to: '\${{ run.id }}' }
`;

/** Resolves to a key for the load. */
export async function prepareWork(localUrl: string): Promise<string> {
  const { client } = await logIn({ localUrl });
  await client.createPlaybook({ body: PLAYBOOK });
  await client.switchPlaybook({ path: { playbook_id: 'soak' }, body: { enabled: true } });
  return (await client.createApiKey({ body: { name: 'soak' } })).body.key;
}

const addAsset: Work = async (client, name) => {
  const { id } = (await client.createAsset({ body: { name, asset_type: 'server' } })).body;
  return async (later) => assert.equal((await later.getAsset({ path: { id } })).body.name, name);
};

const addIndicator: Work = async (client, name) => {
  await client.addIndicator({ body: { value: `${name}.example` } });
  return (later) => assertListed(later, `${name}.example`);
};

const importFeed: Work = async (client, name) => {
  const values = ['a', 'b', 'c'].map((label) => `${label}.${name}.example`);
  const query = { source: `soak-${name.charAt(0)}` };
  await client.importFeed({ query, body: values.join('\n') });
  return (later) => assertListed(later, ...values);
};

const runPlaybook: Work = async (client) => {
  const request = { path: { playbook_id: 'soak' }, body: { trigger_data: {} } };
  const { run_id } = (await client.executePlaybook(request)).body;
  return async (later) => {
    const { status, error } = (await later.getRun({ path: { run_id } })).body;
    assert.equal(status, 'success', error ?? undefined);
    assert.equal((await later.listTickets({ query: { assigned_to: run_id } })).body.count, 1);
  };
};

const runTool: Work = async (client, text) => {
  const request = { path: { tool_id: 'hash_calculator' }, body: { parameters: { text } } };
  const { execution_id } = (await client.executeTool(request)).body;
  return async (later) => {
    const { body } = await later.getTask({ path: { execution_id } });
    assert.ok(JSON.stringify(body).includes(hash('sha256', text)), body.error ?? undefined);
  };
};

const analyse: Work = async (client, name) => {
  const body = { ioc: { type: 'domain', value: `${name}.example` }, pap: 'red' } as const;
  const { task_id } = (await client.analyzeIndicator({ body })).body;
  return async (later) => {
    const { status, error } = (await later.getAnalysis({ path: { task_id } })).body;
    assert.equal(status, 'completed', error ?? undefined);
  };
};

const listAssets: Work = (client) => client.listAssets().then(() => undefined);

const lookUp: Work = (client, name) =>
  client.lookUpIndicators({ body: { indicators: [`${name}.example`] } }).then(() => undefined);

export const WORK = [
  ...[addAsset, addAsset, addIndicator, importFeed, runPlaybook, runTool, analyse],
  ...[listAssets, listAssets, lookUp, lookUp],
];

async function assertListed(client: Client, ...indicators: string[]): Promise<void> {
  const { results } = (await client.lookUpIndicators({ body: { indicators } })).body;
  assert.ok(
    results.every(({ found }) => found),
    `${indicators.join()} must be listed.`,
  );
}
