import assert from 'node:assert/strict';
import { openDatabase } from '../../test-support/databases.ts';
import { AccessCache } from './access-cache.ts';

describe('the access cache', () => {
  it('keeps a caller, but not one that was read before a change and arrived after it', async () => {
    const database = await openDatabase();
    const cache = new AccessCache(database, 60_000);
    const caller = (name) => ({ name, expiresAt: Infinity });
    await cache.get('key', async () => {
      await database.system().transaction(async (tx) => tx.noteAccessChange());
      await cache.get('another key', async () => caller('another'));
      return caller('stale');
    });
    assert.equal((await cache.get('key', async () => caller('fresh'))).name, 'fresh');
    assert.equal((await cache.get('key', async () => caller('never read'))).name, 'fresh');
  });
});
