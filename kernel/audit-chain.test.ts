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
});
