import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { hashOfEntry, verifyChain } from './audit-chain.ts';

const sealed = (entry) => ({ ...entry, hash: hashOfEntry(entry) });

describe('the audit chain', () => {
  it("hashes an entry's canonical JSON", () => {
    const entry = { sequence: 1, details: { z: 'é\n', a: [true] }, previous_hash: null, hash: 'x' };
    const canonical = '{"details":{"a":[true],"z":"é\\n"},"previous_hash":null,"sequence":1}';
    assert.equal(hashOfEntry(entry), hash('sha256', canonical));
  });

  it('shows an entry that was changed and hashed anew, at the next one', async () => {
    const first = sealed({ sequence: 1, action: 'deleteAsset', previous_hash: null });
    const second = sealed({ sequence: 2, action: 'createAsset', previous_hash: first.hash });
    assert.equal((await verifyChain([first, second], first.hash)).is_intact, true);
    const { fault } = await verifyChain([sealed({ ...first, action: 'updateAsset' }), second]);
    assert.equal(fault, 'Entry 2 does not follow from the one before it.');
  });

  it('takes an excerpt only after the very entry that it is said to follow', async () => {
    const link = { sequence: 6, hash: 'ab'.repeat(32) };
    const excerpt = [sealed({ sequence: 7, action: 'createAsset', previous_hash: link.hash })];
    const isIntact = async (follows) => (await verifyChain(excerpt, undefined, follows)).is_intact;
    const others = [undefined, { ...link, sequence: 5 }, { ...link, hash: 'cd'.repeat(32) }];
    assert.deepEqual(await Promise.all([link, ...others].map(isIntact)), [
      true,
      false,
      false,
      false,
    ]);
  });
});
