import { operations } from '../generated/internal/operations.ts';
import { SECOND } from '../platform/clock.ts';
import type { Peers } from '../platform/redis/index.ts';
import { gatewayInternalPortOf, type Settings } from '../platform/settings.ts';

/** Tells other processes that access has changed: all through Redis, and gateways at their listeners too. */
export async function purgeAnnouncer(settings: Settings, peers: Peers | undefined) {
  const gateways = await gatewaysOf(settings);
  return () =>
    Promise.allSettled([
      peers?.announcePurge(),
      ...gateways.map((gateway) => gateway.call(operations.purgeAuthorizations, SECOND)),
    ]);
}

async function gatewaysOf(settings: Settings) {
  const { MERLON_ROLE, GATEWAY_INTERNAL_URLS, GATEWAY_INTERNAL_SECRET } = settings;
  const usual = `http://127.0.0.1:${gatewayInternalPortOf(settings)}`;
  const urls = GATEWAY_INTERNAL_URLS ?? (MERLON_ROLE.includes('identity') ? [usual] : []);
  if (urls.length === 0) return [];
  const { InternalClient } = await import('../platform/network/internal-client.ts');
  return urls.map((url) => new InternalClient(url, GATEWAY_INTERNAL_SECRET));
}
