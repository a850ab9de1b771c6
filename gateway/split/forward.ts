// The gateway's half of an operation: it admits the request, and hands it to the service.
import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import type { Operation } from '../../generated/operations.ts';
import { entryIn } from '../../kernel/collections.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { invalid, Refusal, unavailable } from '../../platform/errors.ts';
import type { InternalClient, InternalReply } from '../../platform/network/internal-client.ts';
import { admit, type Door, readmit, thenCheck, whileAdmitted } from '../admit.ts';
import type { Exchange, Route } from '../answer.ts';
import { bytesOf, collect } from '../read-body.ts';
import type { Reply } from '../send-reply.ts';
import { writeAdmission } from './trusted-headers.ts';

/** Credentials, a client's copies of what the gateway sets, and what concerns one connection alone. */
const NOT_FORWARDED =
  /^(authorization|x-api-key|x-merlon-.*|x-gateway-secret|x-request-id|x-forwarded-for|connection|keep-alive|proxy-.*|te|trailer|upgrade|expect|transfer-encoding|content-length)$/;

/** The gateway sets these itself. */
const NOT_RELAYED = new Set([
  ...['connection', 'keep-alive', 'transfer-encoding', 'content-length', 'date'],
  ...['x-request-id', 'www-authenticate'],
]);

const LARGEST_WHOLE_REPLY = 64 * 1024;
// A sender that waits for no reply still has its request passed on.
const PATIENCE_WITHOUT_CLIENT = 2 * SECOND;

export function forwardedRoute(door: Door, service: InternalClient, operation: Operation): Route {
  return { operation, serve: (exchange) => forward(door, service, operation, exchange) };
}

async function forward(
  door: Door,
  service: InternalClient,
  operation: Operation,
  exchange: Exchange,
): Promise<Reply> {
  const { request, response } = exchange;
  let admission = await admit(door, operation, exchange);
  const again = () => readmit(door, operation, request, admission);
  let body: Readable | Buffer | undefined;
  if (operation.body === 'upload') {
    const bytes = bytesOf(operation, request, door.settings);
    // The service may have all that it wants before the end, so each piece is checked too.
    body = Readable.from(thenCheck(whileAdmitted(bytes, again), again), { objectMode: false });
  } else if (operation.body) {
    body = await collect(bytesOf(operation, request, door.settings));
    admission = await again();
  }

  const headers = headersOf(exchange);
  writeAdmission(headers, admission);
  const departure = watchDeparture(exchange);
  try {
    const reply = await service.send({
      method: operation.method.toUpperCase(),
      path: request.originalUrl,
      headers,
      body,
      headersTimeout: patienceFor(operation),
      signal: departure.signal,
    });
    const length = Number(reply.headers['content-length'] ?? Infinity);
    if (reply.statusCode === 204 || length <= LARGEST_WHOLE_REPLY) return await whole(reply);
    reply.body.on('error', () => undefined); // its reader sees that
    if (response.closed) reply.body.destroy();
    response.once('close', () => reply.body.destroy());
    const pieces = length === Infinity ? watched(reply.body, again) : reply.body;
    return { ...headOf(reply), body: pieces };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (departure.hasAborted) throw invalid('The client left before the reply.');
    const name = operation.service === 'gateway' ? 'identity' : operation.service;
    throw unavailable(`The ${name} service is not available. Try again shortly.`, error);
  } finally {
    departure.stop();
  }
}

/** For how long a service may take to begin its reply. */
function patienceFor({ id, service, path, body }: Operation): number {
  // These can be asked to wait ten minutes for an import or a tool.
  if (body === 'upload' || id === 'executeTool' || id === 'serveMcp') return 15 * MINUTE;
  if (path.includes('/health')) return 8 * SECOND;
  return service === 'identity' ? 30 * SECOND : 2 * MINUTE;
}

/** A service that hangs would otherwise hold a connection for each client that has given up. */
function watchDeparture({ response }: Exchange) {
  let timer: NodeJS.Timeout | undefined;
  const departure = {
    signal: new EventEmitter(), // costs far less than an AbortController
    hasAborted: false,
    stop() {
      response.off('close', onClose);
      clearTimeout(timer);
    },
  };
  function onClose(): void {
    timer = setTimeout(() => {
      departure.hasAborted = true;
      departure.signal.emit('abort');
    }, PATIENCE_WITHOUT_CLIENT);
  }
  if (response.closed) onClose();
  else response.once('close', onClose);
  return departure;
}

/** A stream that is silent must break off too, when its reader loses their access. */
async function* watched(stream: Readable, check: () => Promise<unknown>) {
  const look = () => check().catch((error: unknown) => stream.destroy(error as Error));
  const timer = setInterval(() => void look(), SECOND / 2);
  try {
    yield ''; // sends the headers
    yield* whileAdmitted<Buffer>(stream, check);
  } finally {
    clearInterval(timer);
  }
}

function headersOf({ request, requestId }: Exchange): Record<string, string> {
  const headers: Record<string, string> = { 'x-request-id': requestId };
  for (const [name, value] of Object.entries(request.headers)) {
    if (!NOT_FORWARDED.test(name)) headers[name] = String(value);
  }
  return headers;
}

async function whole(reply: InternalReply): Promise<Reply> {
  const bytes = await reply.body.bytes();
  return { ...headOf(reply), body: bytes.length > 0 ? bytes : undefined };
}

function headOf({ statusCode: status, headers: given }: InternalReply) {
  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!NOT_RELAYED.has(name)) headers[spelled(name)] = String(value);
  }
  return { status, headers, type: headers['Content-Type']?.split(';')[0] };
}

const spellings = new Map<string, string>();

/** As the gateway spells its own, so that the service's replace them. */
function spelled(name: string): string {
  return entryIn(spellings, name, () => name.replace(/\b[a-z]/g, (first) => first.toUpperCase()));
}
