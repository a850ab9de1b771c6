import assert from 'node:assert/strict';
import { OWN_COUNTERS } from '../platform/counters.ts';
import { parseSettings } from '../platform/settings.ts';
import { RateLimits } from './limit-rate.ts';

/** How many calls in a row get through. */
async function admitted(environment, route, role = 'member') {
  const limits = new RateLimits(parseSettings(environment), OWN_COUNTERS);
  const membership = { teamId: 'team', role };
  const caller = { userId: 'user', memberships: [membership] };
  for (let count = 0; ; count++) {
    try {
      await limits.countCaller({ method: 'get', path: '/', ...route }, caller, membership, {});
    } catch (error) {
      assert.equal(error.kind, 'TooManyRequests');
      return count;
    }
  }
}

describe('the limits of services', () => {
  const ON = { SERVICE_RATE_LIMITS: 'true' };

  it('allow 100 analyses a minute, even while the others are off', async () => {
    assert.equal(
      await admitted({}, { service: 'agents', method: 'post', path: '/api/v1/agents/analyze' }),
      100,
    );
    assert.equal(await admitted({}, { service: 'tools' }), 100_000);
  });

  it('allow admins ten times as much of tools and responder', async () => {
    for (const service of ['tools', 'responder']) {
      assert.deepEqual(
        [await admitted(ON, { service }), await admitted(ON, { service }, 'admin')],
        [100, 1000],
      );
    }
  });

  it('are multiplied by SERVICE_RATE_FACTOR', async () => {
    assert.equal(
      await admitted({ ...ON, SERVICE_RATE_FACTOR: '3' }, { service: 'guardian' }),
      3000,
    );
  });
});
