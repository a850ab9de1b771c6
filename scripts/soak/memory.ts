// The resident memory of each kind of process, under a steady mixed load.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryIn, inBatches } from '../../kernel/collections.ts';
import { MINUTE } from '../../platform/clock.ts';
import { median, residentMegabytes } from '../bench/measure.ts';
import { startMerlon, untilNoJobs } from '../bench/servers.ts';
import { Cluster } from './cluster.ts';
import { Ledger } from './ledger.ts';
import { prepareWork } from './work.ts';

const SAMPLES = 180;
// The heap of a process that holds the same swings by about this much.
const NOISE = 1.1;

export async function soakMemory(folder: string, minutes = 30): Promise<void> {
  const [cluster, apart] = [await Cluster.open(folder), join(folder, 'embedded')];
  try {
    await cluster.start('api', 'services', 'gateway', 'worker');
    mkdirSync(apart);
    cluster.members.set('embedded', await startMerlon(apart));
    const urlOf = (name: string) => cluster.member(name).localUrl;
    const shared = new Ledger([urlOf('api'), urlOf('gateway')], await prepareWork(urlOf('api')));
    const alone = new Ledger([urlOf('embedded')], await prepareWork(urlOf('embedded')));
    for (const ledger of [shared, alone]) ledger.start(2, 100);
    const sizes = await sample(cluster, minutes);
    await Promise.all([shared.stop(), alone.stop()]);

    const grown = [...sizes].filter(([name, megabytes]) => report(name, megabytes) > NOISE);
    console.log({ shared: shared.tally, embedded: alone.tally });
    await untilNoJobs(folder, cluster.settings.DATABASE_URL);
    await Promise.all([shared.verify(urlOf('api')), alone.verify(urlOf('embedded'))]);
    assert.deepEqual(
      grown.map(([name]) => name),
      [],
      'Memory has grown.',
    );
  } finally {
    await cluster.close();
  }
}

async function sample({ members }: Cluster, minutes: number) {
  const sizes = new Map<string, number[]>();
  for (let count = 0; count < SAMPLES; count++) {
    await sleep((minutes * MINUTE) / SAMPLES);
    for (const [name, { child }] of members)
      entryIn(sizes, name, () => []).push(residentMegabytes(child.pid));
  }
  return sizes;
}

/** Prints the median of each sixth of the time, and gives the last against the third. */
function report(name: string, megabytes: number[]): number {
  const sixths = [...inBatches(megabytes, SAMPLES / 6)].map(median);
  const growth = (sixths[5] ?? NaN) / (sixths[2] ?? NaN);
  console.log(`${name.padEnd(10)}${sixths.map(Math.round).join(', ')} MB: ${growth.toFixed(2)}`);
  return growth;
}
