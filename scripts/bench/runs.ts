// Playbook runs against the database's bare rate of durable commits, and beside many that wait.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Client } from '../../generated/client.ts';
import { type Benchmark, median, residentMegabytes, timed } from './measure.ts';
import { logIn, startMerlon } from './servers.ts';

const [RUNS, ROUNDS, SENDERS, STEPS] = [1000, 5, 8, 3];
const WAITING = 10_000;

const PLAYBOOKS = {
  three_steps: [
    {
      id: 'lookup',
      action: 'data.look_up_indicators',
      parameters: { indicators: ['${{ trigger.value }}'] },
    },
    {
      id: 'judge',
      action: 'set',
      parameters: { is_listed: '${{ steps.lookup.result.results[0].found }}' },
    },
    {
      id: 'note',
      action: 'set',
      if: '!steps.judge.result.is_listed',
      parameters: { text: '${{ trigger.value }} is not listed.' },
    },
  ],
  waits: [{ id: 'pause', action: 'wait', parameters: { seconds: 3600 } }],
};

export const benchRuns: Benchmark = async (folder) => {
  const [idle, busy] = [await prepare(join(folder, 'idle')), await prepare(join(folder, 'busy'))];
  try {
    await start(busy.client, 'waits', WAITING);
    await untilNone(busy.client, { playbook_id: 'waits', status: 'started' });
    // The two take turns, since the machine's speed drifts by more than the difference.
    const rounds: Record<'alone' | 'beside' | 'without' | 'within' | 'commits', number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [alone, beside] = [await runsPerSecond(idle.client), await runsPerSecond(busy.client)];
      const [without, within] = [
        residentMegabytes(idle.child.pid),
        residentMegabytes(busy.child.pid),
      ];
      rounds.push({ alone, beside, without, within, commits: await commitsPerSecond(folder) });
    }
    const of = (name: keyof (typeof rounds)[number]) => median(rounds.map((each) => each[name]));
    const [stepMs, commitMs] = [1000 / of('alone') / STEPS, 1000 / of('commits')];
    return [
      {
        ...{ measure: 'Three-step runs', unit: '/s', merlon: of('alone') },
        baseline: { name: 'bare durable commits', value: of('commits') },
      },
      {
        ...{ measure: 'A step', unit: 'µs', merlon: stepMs * 1000 },
        baseline: { name: 'one such commit', value: commitMs * 1000 },
        target: { text: 'at most 4 commits or 3 ms', isMet: stepMs <= Math.max(4 * commitMs, 3) },
      },
      {
        ...{ measure: `Runs beside ${WAITING} that wait`, unit: '/s', merlon: of('beside') },
        baseline: { name: 'with none', value: of('alone') },
        target: { text: 'no slower, within 10%', isMet: of('beside') >= 0.9 * of('alone') },
      },
      {
        ...{ measure: `Memory with ${WAITING} waiting`, unit: 'MB', merlon: of('within') },
        baseline: { name: 'with none', value: of('without') },
        target: { text: 'under 50 MB more', isMet: of('within') - of('without') < 50 },
      },
    ];
  } finally {
    await Promise.all([idle.stop(), busy.stop()]);
  }
};

/** A server with the playbooks, whose heap has its working size. */
async function prepare(folder: string) {
  mkdirSync(folder);
  const merlon = await startMerlon(folder);
  const { client } = await logIn(merlon);
  for (const [id, steps] of Object.entries(PLAYBOOKS)) {
    const playbook = { id, name: id, category: 'threat_intel', allow_concurrent: true, steps };
    await client.createPlaybook({ body: JSON.stringify(playbook) });
    await client.switchPlaybook({ path: { playbook_id: id }, body: { enabled: true } });
  }
  await runsPerSecond(client);
  return { ...merlon, client };
}

/** From the first request to the end of the last run, so each step bears its share of starting and ending. */
async function runsPerSecond(client: Client): Promise<number> {
  const ms = await timed(async () => {
    await start(client, 'three_steps', RUNS);
    await untilNone(client, { playbook_id: 'three_steps', status: 'running' });
  });
  if ((await client.listRuns({ query: { status: 'failed' } })).body.count > 0)
    throw new Error('A run failed.');
  return (RUNS / ms) * 1000;
}

async function start(client: Client, playbook_id: string, count: number): Promise<void> {
  let left = count;
  const send = async () => {
    while (left-- > 0)
      await client.executePlaybook({
        path: { playbook_id },
        body: { trigger_data: { value: `host-${left + 1}.example.com` } },
      });
  };
  await Promise.all(Array.from({ length: SENDERS }, send));
}

async function untilNone(
  client: Client,
  query: { playbook_id: string; status: 'started' | 'running' },
): Promise<void> {
  while ((await client.listRuns({ query: { ...query, limit: 1 } })).body.count > 0) await sleep(50);
}

/** One small row each, with Merlon's own durability. */
async function commitsPerSecond(folder: string): Promise<number> {
  const sqlite = new Sqlite(join(folder, 'floor.db'));
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.exec('create table if not exists rows (text text)');
  const insert = sqlite.prepare('insert into rows values (?)');
  const ms = await timed(() => {
    for (let count = 0; count < RUNS; count++) insert.run(String(count));
  });
  sqlite.close();
  return (RUNS / ms) * 1000;
}
