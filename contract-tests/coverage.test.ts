import assert from 'node:assert/strict';
import { neverSucceeded } from './support/client-check.ts';

describe('coverage of the specs', () => {
  it('has seen every operation succeed', () => {
    assert.deepEqual(neverSucceeded(), []);
  });
});
