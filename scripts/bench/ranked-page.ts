import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Benchmark, median, timed } from './measure.ts';
import { logIn, startMerlon } from './servers.ts';
import { syntheticReport } from './synthetic-report.ts';

// A team that grows has both more assets and more CVEs.
const SMALL = { assets: 10, cves: 5000 };
const LARGE = { assets: 25, cves: 20_000 };
const READS = 200;

export const benchRankedPage: Benchmark = async (folder) => {
  const servers = [];
  try {
    const reads = [];
    for (const { assets, cves } of [SMALL, LARGE]) {
      const merlon = await startMerlon(mkdtempSync(join(folder, 'size-')));
      servers.push(merlon);
      const { client } = await logIn(merlon);
      for (let n = 0; n < assets; n++) {
        await client.importReport({
          query: { wait: true },
          body: syntheticReport(`asset-${n}`, cves, cves),
        });
      }
      const read = () => client.listVulnerabilities({ query: { sort: 'risk' } });
      assert.equal((await read()).body.count, cves);
      reads.push({ read, times: [] as number[] });
    }
    await sleep(3000); // the last import's staged rows are still being removed
    for (let n = 0; n < READS; n++)
      for (const { read, times } of reads) times.push(await timed(read));
    const [small = NaN, large = NaN] = reads.map(({ times }) => median(times) * 1000);
    return [
      {
        measure: 'First ranked page, 500,000 occurrences',
        unit: 'µs',
        merlon: large,
        baseline: { name: 'with 50,000', value: small },
        target: { text: 'at most 3 times', isMet: large <= 3 * small },
      },
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
};
