import type { IncomingMessage } from 'node:http';
import {
  contains,
  formatNetwork,
  isSingleAddress,
  type Network,
  parseNetwork,
  widen,
} from '../kernel/addresses.ts';

/**
 * The address that the request came from. Each proxy appends the address that it saw to
 * X-Forwarded-For, so that is read from the right, and only while a trusted proxy vouches for it.
 */
export function findClient(request: IncomingMessage, proxies: Network[]): Network | undefined {
  let client = parseNetwork(request.socket.remoteAddress?.replace(/%.*/, '') ?? '');
  const isProxy = (address: Network) => proxies.some((range) => contains(range, address));
  const hops = String(request.headers['x-forwarded-for'] ?? '').split(',');
  while (client && isProxy(client)) {
    const hop = parseNetwork(withoutPort(hops.pop()?.trim() ?? ''));
    if (!hop || !isSingleAddress(hop)) break;
    client = hop;
  }
  return client;
}

/** What limits count by. One IPv6 subscriber has a whole /64 to send from. */
export function subscriberOf(client: Network | undefined): string {
  if (!client) return 'unknown';
  return formatNetwork(client.version === 6 ? widen(client, 64) : client);
}

function withoutPort(hop: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, '$1');
}
