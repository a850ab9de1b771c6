// Breaks each part of a cluster in turn, under load, and then holds it to the ledger.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUp, restore } from '../../app/backups.ts';
import { ApiError, connect } from '../../client/index.ts';
import { logIn, startMerlon, untilNoJobs } from '../bench/servers.ts';
import { Cluster } from './cluster.ts';
import { Ledger, until } from './ledger.ts';
import { prepareWork } from './work.ts';

interface Plan {
  rounds: number;
  /** How long each fault lasts. */
  pauseMs: number;
  senders?: number;
  tell?: (line: string) => void;
}

type Fault = (cluster: Cluster, whileBroken: () => Promise<unknown>) => Promise<unknown>;

const SERVICES = 'tools,data,agents,guardian,responder,cspm';
const ENTRANCES = ['api', 'gateway'];

/** Starting it again is a supervisor's part. No other process is touched. */
function end(name: string, signal: NodeJS.Signals): Fault {
  return async (cluster, whileBroken) => {
    const outcome = await cluster.member(name).stop(signal);
    assert.equal(outcome, signal === 'SIGKILL' ? signal : 0);
    await whileBroken();
    await cluster.start(name);
  };
}

function freeze(
  store: 'redis' | 'postgres',
  meanwhile?: (cluster: Cluster) => Promise<void>,
): Fault {
  return async (cluster, whileBroken) => {
    cluster[store].signal('SIGSTOP');
    await Promise.all([whileBroken(), meanwhile?.(cluster)]).finally(() =>
      cluster[store].signal('SIGCONT'),
    );
  };
}

const FAULTS: Record<string, Fault> = {
  'kill -9 a worker': end('worker 1', 'SIGKILL'),
  'kill -9 the api': end('api', 'SIGKILL'),
  'stop a worker in mid-job': end('worker 2', 'SIGTERM'),
  'stop identity': end('identity', 'SIGTERM'),
  async 'kill Redis'(cluster, whileBroken) {
    await cluster.redis.stop();
    await Promise.all([whileBroken(), assertRevocationHolds(cluster)]);
    await cluster.redis.start();
  },
  'flush Redis': ({ redis }, whileBroken) => {
    redis.command('flushall');
    redis.command('script', 'flush');
    return whileBroken();
  },
  'freeze Redis': freeze('redis'),
  async 'restart PostgreSQL'(cluster, whileBroken) {
    cluster.postgres.stop();
    await Promise.all([whileBroken(), assertRefused(cluster)]);
    cluster.postgres.start();
  },
  'freeze PostgreSQL': freeze('postgres', assertRefused),
};

export async function soakFaults(folder: string, { rounds, pauseMs, senders = 4, tell }: Plan) {
  const cluster = await Cluster.open(folder, { IDENTITY_PAUSE_SECONDS: '2' });
  let ledger: Ledger | undefined;
  try {
    await cluster.start('api', 'identity', SERVICES, 'gateway', 'worker 1', 'worker 2');
    const urls = ENTRANCES.map((name) => cluster.member(name).localUrl);
    const own = (ledger = new Ledger(urls, await prepareWork(cluster.member('api').localUrl)));
    own.start(senders, 100);
    for (let round = 1; round <= rounds; round++) {
      for (const [name, fault] of Object.entries(FAULTS)) {
        await own.untilMore(10);
        tell?.(`Round ${round}: ${name}.`);
        await fault(cluster, () => sleep(pauseMs));
      }
    }
    await untilAllReady(urls);
    await assertRevocationHolds(cluster);
    const { DATA_DIR = '', DATABASE_URL } = cluster.settings;
    const [backup, backedUp] = [join(folder, 'backup.gz'), own.proofs.length];
    await backUp({ DATA_DIR, DATABASE_URL }, backup, { withKeys: true });
    await own.untilMore(10);
    await own.stop();

    await untilNoJobs(DATA_DIR, DATABASE_URL);
    await own.verify(cluster.member('gateway').localUrl);
    await verifyRestored(join(folder, 'restored'), backup, own, backedUp);
    const faults = rounds * Object.keys(FAULTS).length;
    return { faults, writes: own.proofs.length, restored: backedUp, ...own.tally };
  } finally {
    await ledger?.stop();
    await cluster.close();
  }
}

async function statusOf(request: Promise<{ status: number }>): Promise<number> {
  return (
    await request.catch((error: unknown) =>
      error instanceof ApiError ? error : Promise.reject(error as Error),
    )
  ).status;
}

function untilAllReady(urls: string[]): Promise<void> {
  const isReady = async (url: string) =>
    (
      await connect({ url })
        .getReadiness()
        .catch(() => undefined)
    )?.body.status === 'ready';
  return until('A process has not recovered.', async () =>
    (await Promise.all(urls.map(isReady))).every(Boolean),
  );
}

async function assertRefused(cluster: Cluster): Promise<void> {
  for (const name of ENTRANCES)
    assert.equal(await statusOf(connect({ url: cluster.member(name).localUrl }).getHealth()), 503);
}

/** From the next request, at each entrance, with warm caches. */
async function assertRevocationHolds(cluster: Cluster): Promise<void> {
  const { client } = await logIn(cluster.member('api'));
  const { key: token, prefix } = (await client.createApiKey({ body: { name: 'brief' } })).body;
  const users = ENTRANCES.map((name) => connect({ url: cluster.member(name).localUrl, token }));
  const statuses = () => Promise.all(users.map((user) => statusOf(user.listAssets())));
  await until('A new key does not work.', async () => (await statuses()).join() === '200,200');
  await client.revokeApiKey({ path: { key_prefix: prefix } });
  assert.deepEqual(await statuses(), [401, 401]);
}

/** Into SQLite, which shows too that a backup crosses between the engines. */
async function verifyRestored(folder: string, backup: string, ledger: Ledger, count: number) {
  mkdirSync(folder);
  const DATA_DIR = join(folder, 'data');
  await restore({ DATA_DIR }, backup);
  const merlon = await startMerlon(folder);
  try {
    await untilNoJobs(DATA_DIR, undefined);
    await ledger.verify(merlon.localUrl, count);
  } finally {
    await merlon.stop();
  }
}
