import { getPublicSuffix } from 'tldts';
import { parseNetwork, type Reach, reachOf } from '../../kernel/addresses.ts';
import { type Indicator, type IndicatorType, normalise } from '../../kernel/normaliser.ts';
import { wrongField } from '../../platform/errors.ts';

export const ADDRESS_TYPES: IndicatorType[] = ['ipv4', 'ipv6', 'cidr'];
export const HASH_TYPES: IndicatorType[] = ['md5', 'sha1', 'sha256'];

const WIDEST_PREFIX = { 4: 8, 6: 16 };

// Listed, these would mark the team's own machines as hostile.
const NEVER_HOSTILE = new Set<Reach>([
  'private',
  'loopback',
  'link-local',
  'metadata',
  'multicast',
  'unspecified',
]);

/** Why no source may list the value, if that is so. */
export function objectionToListing({ type, value, network }: Indicator): string | undefined {
  const reach = network && reachOf(network);
  if (reach && NEVER_HOSTILE.has(reach))
    return `${value} ${type === 'cidr' ? 'holds addresses that are' : 'is'} ${reach}`;
  const width = excessWidthOf({ type, value, network });
  return width && `${value} is ${width}`;
}

/** One slip must neither block nor allow a large part of the internet. */
export function excessWidthOf({ type, value, network }: Indicator): string | undefined {
  const widest = network && WIDEST_PREFIX[network.version];
  if (widest) return network.prefix < widest ? `wider than /${widest}` : undefined;
  const isSuffix =
    type === 'domain' && getPublicSuffix(value, { extractHostname: false }) === value;
  return isSuffix ? 'a public suffix, under which anyone can register' : undefined;
}

/** For a value that is normalised already. */
export function asIndicator({ type, value }: Indicator): Indicator {
  return { type, value, network: ADDRESS_TYPES.includes(type) ? parseNetwork(value) : undefined };
}

export function requireIndicator(written: string, part = 'body'): Indicator {
  const indicator = normalise(written);
  if (indicator) return indicator;
  throw wrongField('value', 'must be an address, range, domain, URL, hash or email address', part);
}
