import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Client, connect } from '../../client/index.ts';
import { type Benchmark, residentMegabytes, timed } from './measure.ts';
import { logIn, startMerlon } from './servers.ts';

const SENDERS = 200;
const SECONDS = 8;
const PAUSE_MS = 200; // five a second, which is all that one address is allowed

/** The server sees what it would of that many addresses, each trying as often as it may. */
export const benchLoginBurst: Benchmark = async (folder) => {
  const merlon = await startMerlon(folder, { LOGIN_RATE_PER_SECOND: '100000' });
  try {
    const { client } = await logIn(merlon);
    const stranger = connect({ url: merlon.localUrl });
    const newAddress = () => `${randomUUID()}@example.com`;
    const floods = {
      logins: () => stranger.login({ body: { username: newAddress(), password: 'wrong' } }),
      registrations: () =>
        stranger.register({ body: { email: newAddress(), password: randomUUID() } }),
    };
    const idle = await watch(client, merlon.child.pid);
    const figures = [];
    for (const [name, send] of Object.entries(floods)) {
      const watched = watch(client, merlon.child.pid);
      await flood(send);
      const { slowReadMs, megabytes } = await watched;
      figures.push(
        {
          measure: `99th percentile of a read, flood of ${name}`,
          unit: 'ms',
          merlon: slowReadMs,
          baseline: { name: 'idle', value: idle.slowReadMs },
        },
        {
          measure: `Peak memory, flood of ${name}`,
          unit: 'MB',
          merlon: megabytes,
          baseline: { name: 'idle', value: idle.megabytes },
        },
      );
    }
    return figures;
  } finally {
    await merlon.stop();
  }
};

async function flood(send: () => Promise<unknown>): Promise<void> {
  const end = Date.now() + SECONDS * 1000;
  const sender = async (_: unknown, index: number) => {
    await sleep((index * PAUSE_MS) / SENDERS);
    while (Date.now() < end) await Promise.all([send().catch(expectRefusal), sleep(PAUSE_MS)]);
  };
  await Promise.all(Array.from({ length: SENDERS }, sender));
}

function expectRefusal(error: unknown): void {
  if (!(error instanceof ApiError && [400, 429].includes(error.status))) throw error;
}

async function watch(client: Client, pid: number | undefined) {
  const [end, times] = [Date.now() + SECONDS * 1000, [] as number[]];
  let megabytes = 0;
  while (Date.now() < end) {
    times.push(await timed(() => client.listAssets()));
    if (times.length % 20 === 0) megabytes = Math.max(megabytes, residentMegabytes(pid));
    await sleep(5);
  }
  return {
    megabytes,
    slowReadMs: times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? NaN,
  };
}
