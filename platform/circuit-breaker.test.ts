import assert from 'node:assert/strict';
import { CircuitBreaker } from './circuit-breaker.ts';

function failedAt(seconds) {
  const breaker = new CircuitBreaker(60_000);
  for (const second of seconds) breaker.noteFailure(second * 1000);
  return breaker;
}

const minutes = (count) => Array.from({ length: count }, (_, n) => n * 60);

describe('the circuit breaker', () => {
  it('opens at the tenth failure, though they are a minute apart, and for a minute', () => {
    assert.equal(failedAt(minutes(9)).isOpen(480_000), false);
    const breaker = failedAt(minutes(10));
    assert.deepEqual([breaker.isOpen(599_999), breaker.isOpen(600_000)], [true, false]);
  });

  it('counts anew after a longer gap, and after a success', () => {
    assert.equal(failedAt([...minutes(9), 541]).isOpen(541_000), false);
    const breaker = failedAt(minutes(9));
    breaker.noteSuccess();
    breaker.noteFailure(481_000);
    assert.equal(breaker.isOpen(481_000), false);
  });
});
