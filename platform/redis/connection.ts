import { once } from 'node:events';
import { Redis } from 'ioredis';
import { SECOND } from '../clock.ts';

export const RECONNECT_MS = 250;

/** A command fails at once while Redis is away, and soon if it hangs. The connection comes back by itself. */
export function connectRedis(url: string): Redis {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    connectTimeout: 2 * SECOND,
    commandTimeout: SECOND,
    // Ends a connection that has gone silent, so that later commands do not each wait for it.
    socketTimeout: 2 * SECOND,
    retryStrategy: () => RECONNECT_MS,
  });
  return redis.on('error', () => undefined);
}

/** Resolves to the error, if the first try to connect fails. */
export function firstTry(redis: Redis): Promise<unknown> {
  return once(redis, 'ready', { signal: AbortSignal.timeout(3 * SECOND) }).then(
    () => undefined,
    (error: unknown) => error,
  );
}
