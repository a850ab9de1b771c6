import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import type { Peers } from './peers.ts';

export type { Peers };

/** Nothing without REDIS_URL, and then no Redis client is loaded. */
export async function findPeers(settings: Settings, log: Log): Promise<Peers | undefined> {
  if (!settings.REDIS_URL) return undefined;
  return (await import('./peers.ts')).connectPeers(settings.REDIS_URL, settings, log);
}
