import { messageOf, StartError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { connectRedis, firstTry } from './connection.ts';
import { redisCounters } from './counters.ts';
import { PurgeChannel } from './purge-channel.ts';

export type Peers = Awaited<ReturnType<typeof connectPeers>>;

/** What processes share through Redis. Nothing there is needed to be right, so it may be away, even at the start. */
export async function connectPeers(url: string, { REDIS_PREFIX }: Settings, log: Log) {
  const redis = connectRedis(url);
  const channelName = `${REDIS_PREFIX}:purges`;
  const fault = await firstTry(redis);
  if (/^(WRONGPASS|NOAUTH)/.test(messageOf(fault))) {
    redis.disconnect();
    throw new StartError(`Redis refuses the login in REDIS_URL (${messageOf(fault)}).`);
  }

  let wasUp = true;
  function note(isUp: boolean): void {
    if (isUp && !wasUp) log.info('Redis is back');
    if (wasUp && !isUp)
      log.warn('Redis is away: limits are counted in each process, and workers poll');
    wasUp = isUp;
  }
  note(!fault);
  redis.on('ready', () => note(true)).on('reconnecting', () => note(false));

  const closers: (() => unknown)[] = [() => redis.disconnect()];
  return {
    counters: redisCounters(redis, REDIS_PREFIX),

    /** Rejects when Redis does not answer. */
    check: () => redis.ping(),

    async announcePurge(): Promise<void> {
      await redis.publish(channelName, '').catch(() => undefined);
    },

    openPurgeChannel(): PurgeChannel {
      const channel = new PurgeChannel(url, channelName);
      closers.push(() => channel.close());
      return channel;
    },

    async openWakeUps(onWake?: () => void) {
      const { WakeUps } = await import('./wake-ups.ts');
      const wakeUps = new WakeUps(url, REDIS_PREFIX, onWake);
      closers.push(() => wakeUps.close());
      return wakeUps;
    },

    async close(): Promise<void> {
      await Promise.all(closers.map(async (close) => await close()));
    },
  };
}
