// RDAP over HTTP (RFC 7480), through the guarded client.
import { formatNetwork, isLoopbackHost, type Network } from '../../kernel/addresses.ts';
import { hostNameOf, isUnder } from '../../kernel/host-names.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { OutboundError } from '../../platform/network/outbound-error.ts';
import type { Outbound, OutboundReply } from '../../platform/network/outbound.ts';
import { askedWaitOf } from '../outside-request.ts';
import { OutsideError } from '../outside.ts';
import { addressIn } from './subjects.ts';

export interface RdapCall {
  deadline: AbortSignal;
  /** The domain or address that is looked up. It is never contacted. */
  suspect?: string | Network;
}

export interface RdapReply {
  /** Null for a 404. */
  json: object | null;
  /** Those that were asked, the last one first. */
  hosts: string[];
}

const MAX_REDIRECTS = 4;
const MAX_BYTES = 2 * 2 ** 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export class RdapClient {
  /** A registry counts requests by their source address, so its pause holds for every team. */
  readonly #pausedUntil = new Map<string, number>();

  constructor(
    private readonly net: Pick<Outbound, 'request'>,
    private readonly isOffline: boolean,
  ) {}

  /** Rejects with an `OutsideError` for anything but a JSON object or a 404. */
  async get(first: URL, call: RdapCall): Promise<RdapReply> {
    const hosts: string[] = [];
    for (let url = first; hosts.length <= MAX_REDIRECTS;) {
      this.#vet(url, call);
      const reply = await this.#request(url, call, hosts.length > 0);
      hosts.unshift(url.hostname);
      if (reply.status === 429) throw this.#pause(url, askedWaitOf(reply) ?? MINUTE);
      if (!REDIRECTS.has(reply.status)) return { json: jsonIn(reply, url), hosts };
      url = redirectOf(reply, url);
    }
    throw rdapFailure(`${first.host} redirects too often.`);
  }

  #vet(url: URL, { suspect }: RdapCall): void {
    if (suspect && isSuspect(url, suspect)) {
      throw rdapFailure('the way leads to the host that is looked up, which is never contacted.');
    }
    if (this.isOffline && !isLoopbackHost(url.hostname)) {
      throw rdapFailure(`${url.host} is not asked, because OFFLINE is set.`);
    }
    const wait = (this.#pausedUntil.get(url.host) ?? 0) - Date.now();
    if (wait > 0) throw throttled(url, wait);
    this.#pausedUntil.delete(url.host);
  }

  #pause(url: URL, asked: number): OutsideError {
    const wait = Math.max(asked, SECOND);
    this.#pausedUntil.set(url.host, Date.now() + wait);
    return throttled(url, wait);
  }

  async #request(url: URL, { deadline, suspect }: RdapCall, isRedirected: boolean) {
    try {
      return await this.net.request(url.href, {
        headers: { accept: 'application/rdap+json, application/json' },
        stopsAtRedirect: true,
        // A redirect could name the suspect address by a host name.
        shuns: isRedirected && typeof suspect === 'object' ? suspect : undefined,
        maxBytes: MAX_BYTES,
        signal: deadline,
      });
    } catch (error) {
      if (deadline.aborted) throw rdapFailure(`${url.host} did not answer in time.`);
      throw error instanceof OutboundError ? rdapFailure(error.message) : error;
    }
  }
}

export function rdapFailure(cause: string, retryAfterMs?: number): OutsideError {
  return new OutsideError(`RDAP: ${cause}`, { retryAfterMs });
}

function throttled({ host }: URL, wait: number): OutsideError {
  const until = new Date(Date.now() + wait).toISOString();
  return rdapFailure(`${host} is limiting requests (429), and is left alone until ${until}.`, wait);
}

function isSuspect({ hostname }: URL, suspect: string | Network): boolean {
  if (typeof suspect === 'string') return isUnder(hostNameOf(hostname), suspect);
  const address = addressIn(hostname.replace(/^\[|\]$/g, ''));
  return address !== undefined && formatNetwork(address) === formatNetwork(suspect);
}

function redirectOf({ headers: { location } }: OutboundReply, from: URL): URL {
  const next = typeof location === 'string' ? URL.parse(location, from.href) : null;
  if (!next) throw rdapFailure(`${from.host} redirects without saying where to.`);
  if (next.protocol === 'https:' || next.protocol === from.protocol) return next;
  throw rdapFailure(`${from.host} redirects to an address that is not HTTPS.`);
}

function jsonIn({ status, body }: OutboundReply, { host }: URL): object | null {
  if (status !== 200 && status !== 404) throw rdapFailure(`${host} answered ${status}.`);
  const text = new TextDecoder().decode(body);
  // A page's 404 is a proxy's or a moved service's, and says nothing about the registration.
  if (/^\s*</.test(text)) throw rdapFailure(`${host} answered with a web page.`);
  if (status === 404) return null;
  try {
    const json: unknown = JSON.parse(text);
    if (typeof json === 'object' && json) return json;
  } catch {
    // Reported below.
  }
  throw rdapFailure(`${host} answered with something other than a JSON object.`);
}
