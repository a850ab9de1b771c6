// A pure function: nothing here opens a connection.
import assert from 'node:assert/strict';
import { parseNetwork } from '../../kernel/addresses.ts';
import { objectionTo } from './address-rules.ts';

function permitted(addresses, allowed = [], offline = false) {
  const rules = { offline, allowed: allowed.map(parseNetwork) };
  return addresses.filter((address) => !objectionTo(parseNetwork(address), rules));
}

const PUBLIC = ['11.0.0.1', '2600::1', '64:ff9b::b00:1'];
const INTERNAL = [
  '127.0.0.1',
  '::1',
  '10.0.0.1',
  '100.64.0.1',
  'fd12::1',
  '::ffff:192.168.0.1',
  '64:ff9b::a00:1',
  '2002:7f00:1::',
];
const NEVER = [
  '169.254.169.254',
  '::ffff:a9fe:a9fe',
  '64:ff9b::a9fe:a9fe',
  'fe80::1',
  'fd00:ec2::254',
  '0.0.0.0',
  '::',
  '224.0.0.1',
];

describe('the outbound address rules', () => {
  it('permit only public addresses by default', () => {
    assert.deepEqual(permitted([...PUBLIC, ...INTERNAL, ...NEVER]), PUBLIC);
  });

  it('open what OUTBOUND_ALLOW lists, and no more', () => {
    assert.deepEqual(permitted(['10.1.255.255', '10.2.0.0', '127.0.0.1'], ['10.1.0.0/16']), [
      '10.1.255.255',
    ]);
  });

  it('refuse link-local and metadata addresses whatever is listed', () => {
    assert.deepEqual(permitted([...INTERNAL, ...NEVER], ['0.0.0.0/0', '::/0']), INTERNAL);
  });

  it('leave only allowed loopback when offline', () => {
    assert.deepEqual(permitted([...PUBLIC, ...INTERNAL], ['0.0.0.0/0'], true), ['127.0.0.1']);
  });
});
