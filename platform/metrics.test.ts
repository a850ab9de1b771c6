import assert from 'node:assert/strict';
import { Metrics } from './metrics.ts';

describe('a gauge', () => {
  it('is left out while it cannot be read, and is neither zero nor its last value', async () => {
    const [metrics, readings] = [new Metrics(['api']), [[[{}, 7]]]];
    metrics.watch('depth', 'A depth.', [], async () => readings.pop() ?? assert.fail('away'));
    assert.match(await metrics.text(), /^depth 7$/m);
    assert.doesNotMatch(await metrics.text(), /^depth /m);
  });
});
