// The one way in which connectors, scanner drivers and feed sources make a request.
import type { ZodType } from 'zod';
import { DAY, MINUTE, SECOND } from '../platform/clock.ts';
import { OutboundError } from '../platform/network/outbound-error.ts';
import type { OutboundReply, OutboundRequest } from '../platform/network/outbound.ts';
import { explanationIn } from './outside-explanation.ts';
import { authorityOf, urlOf } from './outside-settings.ts';
import { type Connection, OutsideError } from './outside.ts';

const CERTIFICATE_FAULT = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|INVALID_CA/;
const WEB_PAGE = /^\s*<(?:!doctype html|html|head|body)\b/i;

export interface Call extends Pick<
  OutboundRequest,
  'method' | 'headers' | 'maxBytes' | 'timeoutMs'
> {
  /** As messages name it. */
  service: string;
  path?: string;
  query?: Record<string, string>;
  /** The headers that hold credentials. */
  auth?: Record<string, string>;
  /** Sent as JSON. Text is taken to be JSON already. */
  body?: object | string;
  /** Whether it changes something. By default, all but a GET does. */
  acts?: boolean;
  /** What a status means for this call. */
  hints?: Record<number, string>;
  /** The service throttles with a bare 403, so that status says nothing about credentials. */
  throttlesWith403?: boolean;
  /** The field in which the user names an authority to trust, if not `config.ca_certificate`. */
  authorityField?: string;
}

/** The service answered, with a status other than 2xx. */
export class StatusError extends OutsideError {
  constructor(
    readonly status: number,
    message: string,
    outlook: OutsideError['outlook'],
  ) {
    super(message, outlook);
  }
}

/** The reply was longer than the call allows. */
export class TooLargeError extends OutsideError {}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof StatusError && statuses.includes(error.status);
}

/** Makes one request, and resolves only for a 2xx that is not a web page. */
export async function send(connection: Connection, call: Call): Promise<OutboundReply> {
  const reply = await exchange(connection, call);
  if (reply.status < 200 || reply.status > 299) throw statusError(connection, call, reply);
  if (isWebPage(reply)) throw unexpected(call, 'a web page');
  return reply;
}

export function isWebPage({ body }: OutboundReply): boolean {
  return WEB_PAGE.test(body.toString('utf8', 0, 1000));
}

export async function ask<T>(connection: Connection, call: Call, shape: ZodType<T>): Promise<T> {
  return readJson(call, await send(connection, call), shape);
}

export function readJson<T>(call: Call, { body }: OutboundReply, shape: ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(body.toString());
  } catch {
    throw unexpected(call, 'something other than JSON');
  }
  const result = shape.safeParse(json);
  if (!result.success) throw unexpected(call, 'JSON of an unexpected shape');
  return result.data;
}

/** Often a proxy's login or maintenance page, so it may pass, and proves nothing either way. */
export function unexpected(call: Call, what: string): OutsideError {
  return new OutsideError(
    `${call.service} answered with ${what}. Check api_url and any proxy in front of it.`,
    { isPassing: true, mayHaveActed: acts(call) },
  );
}

/** For work that follows a change: however it fails, the change was made. */
export async function afterActing<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof OutsideError)) throw error;
    throw new OutsideError(error.message, { ...error.outlook, mayHaveActed: true });
  }
}

function acts(call: Call): boolean {
  return call.acts ?? (call.method ?? 'GET') !== 'GET';
}

async function exchange(connection: Connection, call: Call): Promise<OutboundReply> {
  const url = urlOf(connection, call.path);
  for (const [name, value] of Object.entries(call.query ?? {})) url.searchParams.set(name, value);
  return deliver(connection, call, url, {
    method: call.method,
    headers: {
      accept: 'application/json',
      ...(call.body !== undefined && { 'content-type': 'application/json' }),
      ...call.headers,
    },
    credentials: { origin: url.origin, headers: call.auth ?? {} },
    body: typeof call.body === 'object' ? JSON.stringify(call.body) : call.body,
    ca: authorityOf(connection),
    // A redirect leads to a login page more often than to the API, and would repeat an acting GET.
    stopsAtRedirect: true,
    maxBytes: call.maxBytes,
    timeoutMs: call.timeoutMs,
  });
}

/** Resolves for a reply of any status. Without a reply, it throws an `OutsideError`. */
export async function deliver(
  { net, signal }: Pick<Connection, 'net' | 'signal'>,
  call: Call,
  url: URL,
  request: OutboundRequest,
): Promise<OutboundReply> {
  const wasStopped = signal.aborted;
  try {
    signal.throwIfAborted();
    return await net.request(url.href, { ...request, signal });
  } catch (error) {
    if (error instanceof OutboundError) throw networkError(call, error);
    if (!signal.aborted) throw error;
    throw new OutsideError(`The request to ${call.service} was stopped.`, {
      isPassing: true,
      mayHaveActed: acts(call) && !wasStopped,
    });
  }
}

function networkError(call: Call, { reason, message, connectFailure }: OutboundError) {
  const isUntrusted = CERTIFICATE_FAULT.test(connectFailure ?? '');
  const advice = isUntrusted
    ? ` Its certificate must be current, name that host, and come from a public authority or the one in ${call.authorityField ?? 'config.ca_certificate'}.`
    : '';
  const Failure = reason === 'too-large' ? TooLargeError : OutsideError;
  return new Failure(`${call.service}: ${message}${advice}`, {
    isPassing: !isUntrusted && (reason === 'failed' || reason === 'timeout'),
    mayHaveActed: acts(call) && reason !== 'refused' && connectFailure === undefined,
  });
}

export function statusError(
  connection: Pick<Connection, 'url' | 'credentials'>,
  call: Call,
  reply: OutboundReply,
): StatusError {
  const { status } = reply;
  const explanation = explanationIn(reply.body, connection, call.auth);
  const askedWait = askedWaitOf(reply);
  // GitHub throttles with 403 too, and for its secondary limits may say so in words alone.
  const saysSo = askedWait !== undefined || /rate limit/i.test(explanation);
  const isThrottled =
    status === 429 || (status === 403 && (saysSo || call.throttlesWith403 === true));
  const hint = isThrottled
    ? 'It is limiting requests.'
    : (call.hints?.[status] ?? usualHint(status));
  const said = explanation ? ` (${explanation})` : '';
  const isPassing = isThrottled || status === 408 || status >= 500;
  return new StatusError(status, `${call.service} answered ${status}${said}. ${hint}`.trim(), {
    isPassing,
    retryAfterMs: isThrottled ? (askedWait ?? MINUTE) : isPassing ? askedWait : undefined,
    mayHaveActed: acts(call) && (status < 400 || status >= 500),
  });
}

function usualHint(status: number): string {
  if (status < 400) return 'Redirects are not followed: check api_url and config.';
  if (status === 401) return 'Check the credentials.';
  return status === 403 ? 'Check the credentials and what they permit.' : '';
}

/** Retry-After is seconds or a date (RFC 9110, 10.2.3). GitHub gives the end of a spent quota. */
export function askedWaitOf({ headers }: OutboundReply): number | undefined {
  const after = String(headers['retry-after'] ?? '').trim();
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  const wait = [
    /^\d+(?:\.\d+)?$/.test(after) ? Number(after) * SECOND : Date.parse(after) - Date.now(),
    isSpent ? Number(headers['x-ratelimit-reset']) * SECOND - Date.now() : NaN,
  ].find((candidate) => !Number.isNaN(candidate));
  return wait === undefined ? undefined : Math.ceil(Math.min(Math.max(wait, 0), DAY));
}
