import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { AccessCache } from './access-cache.ts';

const caller = (name) => ({ name, expiresAt: Infinity });
const nameIn = async (cache, name) => (await cache.get('key', async () => caller(name))).name;

describe('the access cache', () => {
  it('keeps a caller, but not one that was read before a change and arrived after it', async () => {
    const cache = new AccessCache(async () => 1, 60_000);
    await cache.get('key', async () => {
      cache.purge();
      await cache.get('another key', async () => caller('another'));
      return caller('stale');
    });
    assert.equal(await nameIn(cache, 'fresh'), 'fresh');
    assert.equal(await nameIn(cache, 'never read'), 'fresh');
  });

  it('is emptied by its channel, and not used while that is lost', async () => {
    const channel = Object.assign(new EventEmitter(), { isOpen: true });
    const cache = new AccessCache(async () => 1, 60_000, channel);
    await nameIn(cache, 'first');
    channel.emit('purge');
    assert.equal(await nameIn(cache, 'second'), 'second');
    channel.isOpen = false;
    assert.equal(await nameIn(cache, 'third'), 'third');
  });
});
