// The one normaliser: every way into Merlon spells an indicator as this module does.
import { domainToASCII } from 'node:url';
import type { Schemas } from '../generated/exchanges.ts';
import { formatNetwork, isSingleAddress, type Network, parseNetwork } from './addresses.ts';

export type IndicatorType = Schemas['IndicatorType'];

export interface Indicator {
  type: IndicatorType;
  value: string;
  /** For an address or a range. */
  network?: Network;
}

export const MAX_INDICATOR_LENGTH = 32_768;

const HASH_TYPES: Record<number, IndicatorType> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };
const SCHEME = /^[a-z][a-z\d+-]{1,19}:\/\//i;
const LABEL = /^[a-z\d_-]{1,63}$/;
const TOP_LABEL = /^(?:[a-z]{2,}|xn--[a-z\d-]+|i2p)$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const DEFANGED: [RegExp, string][] = [
  [/ ?[[({](?:\.|dot)[\])}] ?/gi, '.'],
  [/ ?[[({](?:@|at)[\])}] ?/gi, '@'],
  [/\[(:|\/|:\/\/)\]/g, '$1'],
  [/^h(?:xx|\*\*)p(s?):\/\//i, 'http$1://'],
  [/^fxp(s?):\/\//i, 'ftp$1://'],
];

/** The type comes from the value alone. Nothing is returned for what is no indicator. */
export function normalise(written: string): Indicator | undefined {
  if (written.length > MAX_INDICATOR_LENGTH) return undefined;
  const text = refang(written);
  if (SCHEME.test(text)) return asUrl(text);
  return asHash(text) ?? asHost(text) ?? asEmail(text) ?? asHostAndPort(text) ?? asBareUrl(text);
}

/** The host of a normalised URL or email address. */
export function hostOf({ type, value }: Indicator): Indicator | undefined {
  if (type === 'email') return asDomain(value.slice(value.lastIndexOf('@') + 1));
  if (type !== 'url') return undefined;
  if (URL.canParse(value)) return asHost(new URL(value).hostname);
  const authority = value.replace(SCHEME, '').split(/[/?#]/)[0] ?? '';
  return asHost(authority.replace(/^.*@/, '').replace(/:[^:\]]*$/, ''));
}

/** Undoes the marks, such as `[.]` and `hxxp`, that make a value safe to paste. */
export function refang(written: string): string {
  let text = written.replace(INVISIBLE, '').trim();
  if (!/[[({*]|^[hf]x/i.test(text)) return text;
  // Until nothing changes, so that normalising twice is the same as once.
  for (let before = ''; before !== text;) {
    before = text;
    for (const [pattern, plain] of DEFANGED) text = text.replace(pattern, plain);
  }
  return text;
}

function asHash(text: string): Indicator | undefined {
  const type = HASH_TYPES[text.length];
  return type && /^[\da-f]+$/i.test(text) ? { type, value: text.toLowerCase() } : undefined;
}

function asHost(text: string): Indicator | undefined {
  return asNetwork(text.replace(/^\[(.*:.*)\]$/, '$1')) ?? asDomain(text);
}

function asNetwork(text: string): Indicator | undefined {
  const network = parseNetwork(text);
  if (!network) return undefined;
  const type = isSingleAddress(network) ? (`ipv${network.version}` as const) : 'cidr';
  return { type, value: formatNetwork(network), network };
}

/** A listed domain covers what lies under it, so `*.` adds nothing. */
function asDomain(text: string): Indicator | undefined {
  if (/[\s/\\?#@:%]/.test(text)) return undefined;
  const isPlain = /^[\w.*-]*$/.test(text);
  const name = (isPlain ? text.toLowerCase() : domainToASCII(text)).replace(/^\*?\.|\.$/g, '');
  const labels = name.split('.');
  const isName =
    name.length <= 253 &&
    labels.length > 1 &&
    labels.every((label) => LABEL.test(label)) &&
    TOP_LABEL.test(labels.at(-1) ?? '');
  return isName ? { type: 'domain', value: name } : undefined;
}

function asEmail(text: string): Indicator | undefined {
  const [, local, host = ''] = /^(?:mailto:)?([^\s@/:<>,;"]{1,64})@([^@]+)$/i.exec(text) ?? [];
  const domain = local && asDomain(host);
  return domain ? { type: 'email', value: `${local.toLowerCase()}@${domain.value}` } : undefined;
}

/** The port is dropped: it is the host that is hostile. */
function asHostAndPort(text: string): Indicator | undefined {
  const [, host, port] = /^(\[[^\]]+\]|[^:/]+):(\d{1,5})$/.exec(text) ?? [];
  return host && Number(port) <= 65535 ? asHost(host) : undefined;
}

/** A host with a path is a URL that has lost its scheme. `192.0.2.0/33` is a broken range. */
function asBareUrl(text: string): Indicator | undefined {
  const [, authority = '', rest = ''] = /^([^/?\s]+)([/?]\S*)$/.exec(text) ?? [];
  const host = asHost(authority) ?? asHostAndPort(authority);
  if (!host || (host.network && /^\/[\d.]+$/.test(rest))) return undefined;
  return asUrl(`http://${text}`);
}

/**
 * Scheme, host and port take their standard spelling, and so do escapes; the case of the path is
 * kept. The fragment stays, because phishing pages tell their victims apart by it.
 */
function asUrl(text: string): Indicator | undefined {
  if (/^[^:]+:\/*$/.test(text)) return undefined;
  if (!URL.canParse(text)) return { type: 'url', value: text };
  const url = new URL(text);
  if (/^\.*$/.test(url.hostname)) return undefined;
  url.hostname = url.hostname.toLowerCase().replace(/(?<=[^.])\.$/, '');
  const value = url.href.replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase());
  return { type: 'url', value: value.length > MAX_INDICATOR_LENGTH ? text : value };
}
