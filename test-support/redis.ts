import { launchRedis } from '../scripts/redis-process.ts';
import { atEnd, scratchFolder } from './cleanup.ts';
import { findProgram } from './programs.ts';

export const hasRedis = findProgram('redis-server') !== undefined;

export async function startRedis() {
  const server = await launchRedis(scratchFolder());
  atEnd(() => server.stop());
  return server;
}

let shared;
let prefixes = 0;

/** The settings for a part of its own in a Redis that no test stops. */
export async function newRedisSettings() {
  return { REDIS_URL: (await (shared ??= startRedis())).url, REDIS_PREFIX: `test-${++prefixes}` };
}
