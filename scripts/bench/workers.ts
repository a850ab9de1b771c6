// Runs that wait for an outside service, on one worker and on four.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../generated/client.ts';
import { Cluster } from '../soak/cluster.ts';
import { type Benchmark, median, timed } from './measure.ts';
import { logIn } from './servers.ts';

const [RUNS, ROUNDS, SENDERS, WAIT_MS] = [320, 3, 8, 2000];

const PLAYBOOK = {
  ...{ id: 'asks', name: 'Asks', category: 'threat_intel', allow_concurrent: true },
  steps: [{ id: 'ask', action: 'http.request', parameters: { method: 'GET' } }],
};

export const benchWorkers: Benchmark = async (folder) => {
  const slow = createServer((_, response) => void setTimeout(() => response.end(), WAIT_MS));
  await once(slow.listen(0, '127.0.0.1'), 'listening');
  const cluster = await Cluster.open(folder, { OUTBOUND_ALLOW: '127.0.0.1' });
  try {
    await cluster.start('api', 'worker 1');
    const { client } = await logIn(cluster.member('api'));
    const api_url = `http://127.0.0.1:${(slow.address() as AddressInfo).port}`;
    await client.createConnector({ body: { platform: 'http', name: 'Slow', api_url } });
    await client.createPlaybook({ body: JSON.stringify(PLAYBOOK) });
    await client.switchPlaybook({ path: { playbook_id: 'asks' }, body: { enabled: true } });

    const one = await runsPerSecond(client);
    await cluster.start('worker 2', 'worker 3', 'worker 4');
    const four = await runsPerSecond(client);
    return [
      {
        ...{ measure: `Runs that wait ${WAIT_MS} ms, on four workers`, unit: '/s', merlon: four },
        baseline: { name: 'on one', value: one },
        target: { text: 'at least 3.5 times', isMet: four >= 3.5 * one },
      },
    ];
  } finally {
    await cluster.close();
    slow.close().closeAllConnections();
  }
};

async function runsPerSecond(client: Client): Promise<number> {
  await finish(client, RUNS / 5); // so that each worker has loaded the engine
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timed(() => finish(client, RUNS)));
  if ((await client.listRuns({ query: { status: 'failed' } })).body.count > 0)
    throw new Error('A run failed.');
  return (RUNS / median(times)) * 1000;
}

async function finish(client: Client, count: number): Promise<void> {
  let left = count;
  const request = { path: { playbook_id: 'asks' }, body: { trigger_data: {} } };
  const send = async () => {
    while (left-- > 0) await client.executePlaybook(request);
  };
  await Promise.all(Array.from({ length: SENDERS }, send));
  while ((await client.listRuns({ query: { status: 'running', limit: 1 } })).body.count > 0)
    await sleep(50);
}
