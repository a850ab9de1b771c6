import type { Dispatcher } from 'undici';
import { type Network, parseNetwork } from '../../kernel/addresses.ts';
import { SECOND } from '../clock.ts';
import { codeOf, messageOf } from '../errors.ts';
import type { Settings } from '../settings.ts';
import type { AddressRules } from './address-rules.ts';
import { ConnectionFailed, guardedAgent } from './guarded-agent.ts';
import { OutboundError } from './outbound-error.ts';
import { ConnectionRefused } from './resolve.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface OutboundRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Sent to `origin` alone, wherever a redirect or a paging link leads. */
  credentials?: { origin: string; headers: Record<string, string> };
  /** Hands a redirect back instead of following it. */
  stopsAtRedirect?: boolean;
  /** PEM certificates to trust in place of the public authorities. The name is still checked. */
  ca?: string;
  /** An address that is not contacted, whatever name leads to it. */
  shuns?: Network;
  maxBytes?: number;
  /** For the whole exchange, redirects and body included. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface OutboundReply {
  url: string;
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  body: Buffer;
}

/** The one way out of Merlon. */
export class Outbound {
  readonly #rules: AddressRules;
  readonly #agent: Dispatcher;
  readonly #ownAgents = new Set<Dispatcher>();

  constructor({ OFFLINE, OUTBOUND_ALLOW }: Pick<Settings, 'OFFLINE' | 'OUTBOUND_ALLOW'>) {
    const allowed = OUTBOUND_ALLOW.flatMap((text) => parseNetwork(text) ?? []);
    this.#rules = { offline: OFFLINE, allowed };
    this.#agent = guardedAgent(this.#rules);
  }

  async request(address: string, request: OutboundRequest = {}): Promise<OutboundReply> {
    const { timeoutMs = 30 * SECOND, signal: cancelled } = request;
    const deadline = AbortSignal.timeout(timeoutMs);
    const signal = cancelled ? AbortSignal.any([deadline, cancelled]) : deadline;
    const url = parseUrl(address);
    try {
      return await this.#send(url, { ...request, signal });
    } catch (error) {
      cancelled?.throwIfAborted();
      if (error instanceof OutboundError) throw error;
      if (error instanceof ConnectionRefused) throw new OutboundError('refused', error.message);
      if (deadline.aborted) {
        throw new OutboundError('timeout', `${url.host} did not finish within ${timeoutMs} ms.`);
      }
      const cause = codeOf(error) || messageOf(error);
      const message = `The request to ${url.host} failed (${cause}).`;
      throw new OutboundError(
        'failed',
        message,
        error instanceof ConnectionFailed ? cause : undefined,
      );
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#agent, ...this.#ownAgents].map((agent) => agent.destroy()));
  }

  async #send(url: URL, request: OutboundRequest): Promise<OutboundReply> {
    const { ca, shuns: shunned } = request;
    if (!ca && !shunned) return this.#follow(this.#agent, url, request, MAX_REDIRECTS);
    // A connection that one caller's authority vouched for must never serve another caller,
    // and one that is already open would not be judged again.
    const agent = guardedAgent({ ...this.#rules, shunned }, ca);
    this.#ownAgents.add(agent);
    try {
      return await this.#follow(agent, url, request, MAX_REDIRECTS);
    } finally {
      this.#ownAgents.delete(agent);
      await agent.destroy();
    }
  }

  async #follow(
    agent: Dispatcher,
    url: URL,
    request: OutboundRequest,
    redirectsLeft: number,
  ): Promise<OutboundReply> {
    const { method = 'GET', credentials, maxBytes = 10 * 2 ** 20 } = request;
    const isOwnOrigin = credentials && new URL(credentials.origin).origin === url.origin;
    const {
      statusCode: status,
      headers,
      body,
    } = await agent.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: {
        'user-agent': 'Merlon',
        ...request.headers,
        ...(isOwnOrigin && credentials.headers),
      },
      body: request.body,
      signal: request.signal,
    });
    // Only reads are redirected: a write's body could hold secrets meant for its first address.
    const mayFollow = method === 'GET' && !request.stopsAtRedirect;
    if (!mayFollow || !REDIRECTS.has(status) || typeof headers.location !== 'string') {
      return { url: url.href, status, headers, body: await readCapped(body, maxBytes, url) };
    }
    await body.dump();
    if (redirectsLeft === 0) throw new OutboundError('failed', `${url.host} redirects too often.`);
    const next = parseUrl(headers.location, url);
    if (url.protocol === 'https:' && next.protocol === 'http:') {
      throw new OutboundError('refused', `${url.host} redirects from HTTPS to plain HTTP.`);
    }
    return this.#follow(agent, next, request, redirectsLeft - 1);
  }
}

function parseUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new OutboundError('refused', 'Merlon requests only http and https URLs.');
}

async function readCapped(body: AsyncIterable<Buffer>, maxBytes: number, url: URL) {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new OutboundError('too-large', `${url.host} sent more than ${maxBytes} bytes.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
