// One short round of `npm run soak -- faults`, which has the assertions.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { soakFaults } from '../../scripts/soak/faults.ts';
import { canMount, soakFullDisk } from '../../scripts/soak/full-disk.ts';
import { fastScratchFolder, scratchFolder } from '../../test-support/cleanup.ts';
import { describeWith } from '../../test-support/suites.ts';
import { describeWithStores } from './stores.ts';

describeWithStores('a cluster under load, whose parts break in turn', () => {
  it('loses no acknowledged write, ends every job, and restores from a backup', async () => {
    const folder = fastScratchFolder();
    chmodSync(folder, 0o711);
    const { refused, restored } = await soakFaults(folder, { rounds: 1, pauseMs: 500, senders: 2 });
    assert.ok(refused > 0 && restored > 0);
  }).timeout(400_000);
});

describeWith(canMount, 'unshare', 'an embedded Merlon whose disk fills', () => {
  it('refuses writes, loses nothing, and goes on when there is room', async () => {
    assert.ok((await soakFullDisk(scratchFolder(), 1)).refused >= 20);
  });
});
