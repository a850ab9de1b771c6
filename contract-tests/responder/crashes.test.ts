// A few of the kills of `npm run soak -- runs`, which has the assertions.
import assert from 'node:assert/strict';
import { Crashes } from '../../scripts/soak/crashes.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { newLocation } from '../../test-support/databases.ts';

describe('a run that is cut off by kill -9', () => {
  it('ends, with no finished step run again, and each effect under one key', async () => {
    const crashes = new Crashes(scratchFolder(), (await newLocation()).DATABASE_URL);
    // The fifth commit is the ticket's, after the request's, the claim's, and the first step's two.
    for (const moment of ['during 1', 'before 5', 'after 5'])
      assert.ok(await crashes.killAt(moment));
    await crashes.close();
    assert.deepEqual(crashes.tally, { kills: 3, runs: 3, effects: 12, repeats: 1 });
  });
});
