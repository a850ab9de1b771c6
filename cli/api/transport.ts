// The typed client's `fetch`. Node's own cannot be given an authority to trust, nor tell how far an
// upload has come. This one follows no redirect, so a key reaches only the address that was named.
import { once } from 'node:events';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Stop } from '../exit.ts';
import { showProgress } from '../terminal/progress.ts';
import { unreachable } from './explain.ts';

interface Reply {
  response: IncomingMessage;
  body: Buffer;
}

const CONNECT_MS = 10_000;
const SILENCE_MS = 300_000;
const PIECE_BYTES = 2 ** 20;
const THROTTLED_TRIES = 3;
const LONGEST_PAUSE_SECONDS = 60;

export function fetchTrusting(ca: string | undefined): typeof fetch {
  return async (address, init = {}) => {
    const url = new URL(address);
    for (let tries = 1; ; tries++) {
      const reply = await exchange(url, init, ca).catch((error: unknown) => {
        throw unreachable(url.origin, error);
      });
      const pause = tries < THROTTLED_TRIES ? pauseAskedBy(reply) : undefined;
      if (pause === undefined) return responseOf(reply, url);
      await sleep(pause * 1000);
    }
  };
}

async function exchange(url: URL, init: RequestInit, ca: string | undefined): Promise<Reply> {
  const payload =
    typeof init.body === 'string' ? Buffer.from(init.body) : (init.body as Buffer | undefined);
  const headers = {
    ...(init.headers as Record<string, string>),
    'Content-Length': payload?.length ?? 0,
  };
  const send = url.protocol === 'https:' ? secureRequest : plainRequest;
  const request = send(url, { method: init.method, headers, ca, timeout: CONNECT_MS });
  // This takes over from the first limit once the connection stands.
  request.setTimeout(SILENCE_MS, () => request.destroy(new Error('it does not answer')));
  // An error after the reply has begun breaks the reading of its body.
  request.on('error', () => undefined);
  Readable.from(piecesOf(payload), { highWaterMark: 1 }).pipe(request);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return { response, body: await buffer(response) };
}

function* piecesOf(payload: Buffer = Buffer.alloc(0)): Generator<Buffer> {
  for (let start = 0; start < payload.length; start += PIECE_BYTES) {
    if (start > 0) showProgress('Uploading', start / payload.length);
    yield payload.subarray(start, start + PIECE_BYTES);
  }
}

/** A throttled request has done nothing, so any can be sent again. */
function pauseAskedBy({ response }: Reply): number | undefined {
  const seconds = Number(response.headers['retry-after'] ?? 1);
  return response.statusCode === 429 && seconds <= LONGEST_PAUSE_SECONDS ? seconds : undefined;
}

/** A proxy's page, read as data, could pass for an empty result. */
function responseOf({ response, body }: Reply, url: URL): Response {
  const { statusCode: status = 0, headers } = response;
  const type = headers['content-type'] ?? '';
  if (/^(application\/(json|zip)|text\/csv)/.test(type))
    return new Response(body, { status, headers: { 'Content-Type': type } });
  if (status >= 500) throw unreachable(url.origin, new Error(`a proxy answers ${status}`));
  throw new Stop(
    `${url.origin} answers ${status}, and not as Merlon does. Check the address, and any proxy in front of it.`,
  );
}
