// Playbook runs against the database's bare rate of durable commits, and beside many that wait.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Client } from '../../generated/client.ts';
import { type Benchmark, median, residentMegabytes, timed } from './measure.ts';
import { logIn, startMerlon } from './servers.ts';

const [RUNS, ROUNDS, SENDERS, STEPS] = [1000, 3, 8, 3];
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
  const merlon = await startMerlon(folder);
  try {
    const { client } = await logIn(merlon);
    for (const [id, steps] of Object.entries(PLAYBOOKS)) {
      const playbook = { id, name: id, category: 'threat_intel', allow_concurrent: true, steps };
      await client.createPlaybook({ body: JSON.stringify(playbook) });
      await client.switchPlaybook({ path: { playbook_id: id }, body: { enabled: true } });
    }
    const measure = async () => ({
      ...(await rounds(client, folder)),
      megabytes: residentMegabytes(merlon.child.pid),
    });
    await rounds(client, folder); // until the heap has its working size
    const alone = await measure();
    await start(client, 'waits', WAITING);
    await untilNone(client, { playbook_id: 'waits', status: 'started' });
    const parked = residentMegabytes(merlon.child.pid);
    const beside = await measure();

    const [stepMs, commitMs] = [1000 / alone.runs / STEPS, 1000 / alone.commits];
    const megabytes = Math.max(parked, beside.megabytes);
    return [
      {
        measure: 'Three-step runs',
        unit: '/s',
        merlon: alone.runs,
        baseline: { name: 'bare durable commits', value: alone.commits },
      },
      {
        ...{ measure: 'A step', unit: 'µs', merlon: stepMs * 1000 },
        baseline: { name: 'one such commit', value: commitMs * 1000 },
        target: { text: 'at most 4 commits or 3 ms', isMet: stepMs <= Math.max(4 * commitMs, 3) },
      },
      {
        ...{ measure: `Runs beside ${WAITING} that wait`, unit: '/s', merlon: beside.runs },
        baseline: { name: 'with none', value: alone.runs },
        target: { text: 'no slower, within 10%', isMet: beside.runs >= 0.9 * alone.runs },
      },
      {
        ...{ measure: `Memory with ${WAITING} waiting`, unit: 'MB', merlon: megabytes },
        baseline: { name: 'with none', value: alone.megabytes },
        target: { text: 'under 50 MB more', isMet: megabytes - alone.megabytes < 50 },
      },
    ];
  } finally {
    await merlon.stop();
  }
};

/** From the first request to the end of the last run, so each step bears its share of starting and ending. */
async function rounds(client: Client, folder: string) {
  const [runs, commits]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const ms = await timed(async () => {
      await start(client, 'three_steps', RUNS);
      await untilNone(client, { playbook_id: 'three_steps', status: 'running' });
    });
    runs.push((RUNS / ms) * 1000);
    commits.push(await commitsPerSecond(folder));
  }
  if ((await client.listRuns({ query: { status: 'failed' } })).body.count > 0)
    throw new Error('A run failed.');
  return { runs: median(runs), commits: median(commits) };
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
