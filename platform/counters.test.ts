import assert from 'node:assert/strict';
import { LeakyBucket, WindowCounter } from './counters.ts';

describe('a window counter', () => {
  it('counts each key until its window ends', () => {
    const counter = new WindowCounter(2, 60_000);
    const counts = [
      ['a', 1000],
      ['a', 2000],
      ['b', 2000],
      ['a', 60_999],
      ['a', 61_000],
    ].map(([key, time]) => counter.count(key, time));
    assert.deepEqual(
      counts.map(({ remaining, resetsAt }) => [remaining, resetsAt]),
      [
        [1, 61],
        [0, 61],
        [1, 62],
        [-1, 61],
        [1, 121],
      ],
    );
  });
});

describe('a leaky bucket of five a second with a burst of three', () => {
  const admitted = (times) => {
    const bucket = new LeakyBucket(5, 3);
    return times.filter((time) => bucket.admits('a', time));
  };

  it('admits one and three more at once, and then one each fifth of a second', () => {
    assert.deepEqual(admitted([0, 0, 0, 0, 0, 199, 200, 201, 400]), [0, 0, 0, 0, 200, 400]);
  });

  it('saves up no more than its burst', () => {
    assert.equal(admitted([0, ...Array(10).fill(60_000)]).length, 5);
  });
});
