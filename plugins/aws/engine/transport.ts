// The SDK signs and parses. Its requests leave through Merlon's guarded client.
import { Readable } from 'node:stream';
import { MINUTE } from '../../../platform/clock.ts';
import { OutboundError } from '../../../platform/network/outbound-error.ts';
import { Outbound, type OutboundRequest } from '../../../platform/network/outbound.ts';
import type { Settings } from '../../../platform/settings.ts';
import { Unreachable } from './failures.ts';

export interface AwsRequest {
  /** The IAM action that the request needs. */
  permission: string;
  url: string;
  method: NonNullable<OutboundRequest['method']>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  signal: AbortSignal;
}

export interface AwsReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
}

export interface Transport {
  /** In place of AWS's own endpoints. */
  endpoint: string | undefined;
  send(request: AwsRequest): Promise<AwsReply>;
}

interface SdkRequest extends Pick<AwsRequest, 'method' | 'headers' | 'body'> {
  protocol: string;
  hostname: string;
  path: string;
  query: Record<string, string | string[] | null>;
}

const MAX_REPLY_BYTES = 64 * 2 ** 20;
const ANYWHERE = ['0.0.0.0/0', '::/0'];

export function guardedTransport(
  settings: Pick<Settings, 'OFFLINE' | 'OUTBOUND_ALLOW' | 'AWS_ENDPOINT_URL'>,
) {
  const { OFFLINE, OUTBOUND_ALLOW, AWS_ENDPOINT_URL: endpoint } = settings;
  // With an endpoint, every request goes to that one address, which the operator chose.
  const net = new Outbound({ OFFLINE, OUTBOUND_ALLOW: endpoint ? ANYWHERE : OUTBOUND_ALLOW });
  const limits = { stopsAtRedirect: true, maxBytes: MAX_REPLY_BYTES, timeoutMs: MINUTE };
  return {
    endpoint,
    send: ({ url, ...request }: AwsRequest) => net.request(url, { ...request, ...limits }),
    close: () => net.close(),
  };
}

/** What an SDK client takes as its `requestHandler`. */
export function requestHandler(transport: Transport) {
  return {
    async handle(request: SdkRequest, call: { permission: string; abortSignal: AbortSignal }) {
      const { method, headers } = request;
      // The SDK's own kind of bytes complains when it is converted.
      const body =
        request.body instanceof Uint8Array ? Uint8Array.from(request.body) : request.body;
      const { permission, abortSignal: signal } = call;
      const url = urlOf(request, transport.endpoint);
      const reply = await transport
        .send({ permission, url, method, headers, body, signal })
        .catch(asUnreachable);
      refuseForeignReply(reply);
      const { status: statusCode, headers: replyHeaders } = reply;
      return { response: { statusCode, headers: replyHeaders, body: Readable.from([reply.body]) } };
    },
  };
}

function urlOf({ protocol, hostname, path, query }: SdkRequest, endpoint: string | undefined) {
  const origin = endpoint ? new URL(endpoint).origin : `${protocol}//${hostname}`;
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values]
      .flat()
      .map((value) => `${encodeURIComponent(name)}=${encodeURIComponent(value ?? '')}`),
  );
  return origin + path + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
}

function asUnreachable(error: unknown): never {
  if (!(error instanceof OutboundError)) throw error;
  throw unreachable(error.message, error.reason === 'failed' || error.reason === 'timeout');
}

/** The SDK would read a proxy's page, or an empty reply, as a list with nothing in it. */
function refuseForeignReply({ status, body }: AwsReply): void {
  const start = body.toString('latin1', 0, 200).trim();
  if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|!--)/i.test(start))
    throw unreachable(`A web page came in its place (HTTP ${status}).`, status >= 502);
  if (start === '' && status < 300) throw unreachable('The reply was empty.', false);
}

/** The SDK retries an error of that name. */
function unreachable(message: string, mayPass: boolean): Error {
  return Object.assign(new Unreachable(message), mayPass && { name: 'TimeoutError' });
}
