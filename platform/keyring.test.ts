import assert from 'node:assert/strict';
import { scratchFolder } from '../test-support/cleanup.ts';
import { Keyring, loadKeyring } from './keyring.ts';
import { parseSettings } from './settings.ts';

const SECRET = Buffer.from('the password of a scanner');

describe('the keyring', () => {
  const keyring = new Keyring('first master secret');
  const sealed = keyring.seal('uploads', 'team/1', SECRET);

  it('opens what it sealed, which is hidden and never the same twice', () => {
    assert.deepEqual(keyring.open('uploads', 'team/1', sealed), SECRET);
    assert.ok(!sealed.includes(SECRET));
    assert.notDeepEqual(keyring.seal('uploads', 'team/1', SECRET), sealed);
  });

  it('opens nothing for another purpose or owner, or with any byte changed', () => {
    assert.throws(() => keyring.open('tokens', 'team/1', sealed));
    assert.throws(() => keyring.open('uploads', 'team/2', sealed));
    for (const index of sealed.keys()) {
      const changed = Buffer.from(sealed);
      changed[index] ^= 1;
      assert.throws(() => keyring.open('uploads', 'team/1', changed));
    }
  });

  it('finds an earlier secret by its key id, and names the id when it is missing', () => {
    const rotated = new Keyring('second master secret', ['first master secret']);
    assert.deepEqual(rotated.open('uploads', 'team/1', sealed), SECRET);
    const resealed = rotated.seal('uploads', 'team/1', SECRET);
    assert.throws(
      () => keyring.open('uploads', 'team/1', resealed),
      /key [\da-f]{16}.*PREVIOUS_SECRET_KEYS/,
    );
  });

  it('still opens what the generated secret sealed after SECRET_KEY is set', () => {
    const DATA_DIR = scratchFolder();
    const before = loadKeyring(parseSettings({ DATA_DIR })).seal('uploads', 'a', SECRET);
    const after = loadKeyring(parseSettings({ DATA_DIR, SECRET_KEY: 's'.repeat(32) }));
    assert.deepEqual(after.open('uploads', 'a', before), SECRET);
  });
});
