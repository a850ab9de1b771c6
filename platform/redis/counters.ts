// The rules of platform/counters.ts, in Redis and by its clock. While Redis is away, each process counts by itself.
import type { Redis } from 'ioredis';
import { SECOND } from '../clock.ts';
import { type Counters, LeakyBucket, WindowCounter } from '../counters.ts';

const NOW = `local clock = redis.call('time')
local now = clock[1] * 1000 + clock[2] / 1000`;

const COUNT_IN_WINDOW = `${NOW}
local used = redis.call('hincrby', KEYS[1], 'used', 1)
if used == 1 then
  local resets = math.floor((now + ARGV[1]) / 1000)
  redis.call('hset', KEYS[1], 'resets', resets)
  redis.call('expireat', KEYS[1], resets)
  return {used, resets}
end
return {used, tonumber(redis.call('hget', KEYS[1], 'resets'))}`;

const ADD_TO_BUCKET = `${NOW}
local empty = math.max(tonumber(redis.call('get', KEYS[1]) or now), now)
if empty - now > ARGV[1] * ARGV[2] then return 0 end
empty = empty + ARGV[1]
redis.call('set', KEYS[1], string.format('%.3f', empty), 'px', math.ceil(empty - now) + 1)
return 1`;

interface Scripts {
  countInWindow(key: string, windowMs: number): Promise<[used: number, resetsAt: number]>;
  addToBucket(key: string, intervalMs: number, burst: number): Promise<number>;
}

export function redisCounters(redis: Redis, prefix: string): Counters {
  redis.defineCommand('countInWindow', { numberOfKeys: 1, lua: COUNT_IN_WINDOW });
  redis.defineCommand('addToBucket', { numberOfKeys: 1, lua: ADD_TO_BUCKET });
  const scripts = redis as Redis & Scripts;
  return {
    window(name, limit, windowMs) {
      const own = new WindowCounter(limit, windowMs);
      return {
        count: (key) =>
          scripts.countInWindow(`${prefix}:${name}:${key}`, windowMs).then(
            ([used, resetsAt]) => ({ limit, remaining: limit - used, resetsAt }),
            () => own.count(key),
          ),
      };
    },
    bucket(name, perSecond, burst) {
      const own = new LeakyBucket(perSecond, burst);
      return {
        admits: (key) =>
          scripts
            .addToBucket(`${prefix}:${name}:${key}`, SECOND / perSecond, burst)
            .then(Boolean, () => own.admits(key)),
      };
    },
  };
}
