// Fills the disk of an embedded Merlon under load. The disk is a small tmpfs that only the server sees.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../platform/errors.ts';
import { startMerlon } from '../bench/servers.ts';
import { Ledger, until } from './ledger.ts';
import { prepareWork } from './work.ts';

const MEGABYTES = 64;
const APART = ['unshare', '--map-root-user', '--mount'];

export const canMount = spawnSync('unshare', [...APART.slice(1), 'true']).status === 0;

export async function soakFullDisk(parent: string, rounds: number) {
  const folder = join(parent, 'full-disk');
  const disk = join(folder, 'data');
  mkdirSync(disk, { recursive: true });
  // Its log is on the same disk.
  const script = `mount -t tmpfs -o size=${MEGABYTES}m tmpfs "$0" && exec "$@" 2>"$0/log"`;
  const merlon = await startMerlon(folder, {}, [...APART, 'sh', '-c', script, disk]);
  const filler = join('/proc', String(merlon.child.pid), 'root', disk, 'filler');
  let ledger: Ledger | undefined;
  try {
    const own = (ledger = new Ledger([merlon.localUrl], await prepareWork(merlon.localUrl)));
    own.start(4, 20);
    for (let round = 0; round < rounds; round++) {
      await own.untilMore(20);
      assert.throws(
        () => writeFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20)),
        (error) => codeOf(error) === 'ENOSPC',
      );
      const refused = own.tally.refused + 20;
      await until('No write is refused on a full disk.', () => own.tally.refused >= refused);
      await own.clientAt(merlon.localUrl).listAssets();
      rmSync(filler);
    }
    await own.untilMore(20);
    await own.stop();
    await untilIdle(merlon.localUrl, own);
    await own.verify(merlon.localUrl);
    return { fillings: rounds, writes: own.proofs.length, ...own.tally };
  } finally {
    await ledger?.stop();
    await merlon.stop('SIGKILL');
  }
}

function untilIdle(url: string, ledger: Ledger): Promise<void> {
  return until('A job does not end.', async () => {
    const { body } = await ledger.clientAt(url).getPrometheusMetrics();
    return ['queued', 'running'].every((state) =>
      body.includes(`merlon_jobs{state="${state}"} 0\n`),
    );
  });
}
