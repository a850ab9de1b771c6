import assert from 'node:assert/strict';
import { BlockList } from 'node:net';
import fc from 'fast-check';
import { contains, parseNetwork, reachOf } from './addresses.ts';

describe('addresses', () => {
  it("agrees with Node's BlockList on what a range contains", () => {
    const agrees = (start, other, shared, prefix) => {
      // An address that shares some octets with the range, so that both answers are common.
      const address = other
        .split('.')
        .map((octet, n) => (n < shared ? start.split('.')[n] : octet))
        .join('.');
      const list = new BlockList();
      list.addSubnet(start, prefix);
      return (
        contains(parseNetwork(`${start}/${prefix}`), parseNetwork(address)) === list.check(address)
      );
    };
    fc.assert(fc.property(fc.ipV4(), fc.ipV4(), fc.nat(4), fc.nat(32), agrees), {
      seed: 3,
      numRuns: 2000,
    });
  });

  it('never finds one version of IP inside the other', () => {
    assert.equal(contains(parseNetwork('::/0'), parseNetwork('192.0.2.1')), false);
  });

  it('knows the edges of the special ranges', () => {
    for (const [text, reach] of Object.entries({
      '172.15.255.255': 'public',
      '172.16.0.0': 'private',
      '172.31.255.255': 'private',
      '172.32.0.0': 'public',
      '8.0.0.0/6': 'private',
      '::ffff:127.0.0.1': 'loopback',
      'febf::1': 'link-local',
      '203.0.113.0/24': 'documentation',
    })) {
      assert.equal(reachOf(parseNetwork(text)), reach, text);
    }
  });
});
