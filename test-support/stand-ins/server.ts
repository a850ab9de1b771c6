import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { createAuthority, issueCertificate } from '../../platform/certificates.ts';
import { atEnd } from '../cleanup.ts';

/** As a reply, closes the connection without a word. */
export const HANG_UP = Symbol('hang up');

/** As a body, announces all of `bytes` and closes the connection after `length` of them. */
export class CutOff {
  constructor(bytes, length) {
    Object.assign(this, { bytes, length });
  }
}

/**
 * Serves `answer(request)`, which gives `[status, body, headers]`, on loopback. The address and the
 * shared controls are added to `state`. Each control applies once, to the next request whose
 * "METHOD /path" matches `on`. With `tls`, the authority to trust is put in `config.ca_certificate`.
 */
export async function serve(state, answer, { tls = false, path = '', throttle = tooMany } = {}) {
  const faults = [];
  const requests = [];
  const listener = async (incoming, response) => {
    const request = await read(incoming).catch(() => undefined);
    if (!request) return;
    requests.push(request);
    const index = faults.findIndex(({ on }) => !on || on.test(request.line));
    const respond = index < 0 ? answer : faults.splice(index, 1)[0].respond;
    write(response, await respond(request));
  };
  const server = tls ? await tlsServer(state, listener) : createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  atEnd(stop);
  const next = (on, respond) => void faults.push({ on, respond });
  return Object.assign(state, {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}${path}`,
    requests,
    stop,
    /** Answers without acting. With 200, this is a proxy's login page. */
    failNext(status = 500, { on, body = '<!DOCTYPE html><html>Sorry</html>', headers } = {}) {
      next(on, () => [status, body, headers]);
    },
    throttleNext(seconds = 1, { on } = {}) {
      next(on, () => throttle(seconds));
    },
    /** Acts, and then hangs up, or answers `status` as a gateway that lost patience would. */
    dropNextReply({ on, status } = {}) {
      next(on, (request) => {
        answer(request);
        return status ? [status, ''] : HANG_UP;
      });
    },
    /** Acts, and never answers. */
    withholdNextReply({ on } = {}) {
      next(on, (request) => new Promise(() => answer(request)));
    },
    /** Lets a test change something just before a request is answered. */
    beforeNext(on, change) {
      next(on, (request) => {
        change();
        return answer(request);
      });
    },
  });
}

function tooMany(seconds) {
  return [429, { message: 'Too many requests' }, { 'retry-after': String(seconds) }];
}

async function tlsServer(state, listener) {
  const authority = await createAuthority();
  state.config.ca_certificate = authority.cert;
  return createTlsServer(await issueCertificate(authority, ['127.0.0.1']), listener);
}

async function read(incoming) {
  const { method, headers } = incoming;
  const { pathname: path, searchParams } = new URL(incoming.url, 'http://stand-in');
  const body = await text(incoming);
  const query = Object.fromEntries(searchParams);
  return { method, path, line: `${method} ${path}`, query, headers, body, json: parse(body) };
}

function parse(body) {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function write(response, reply) {
  if (reply === HANG_UP) return void response.destroy();
  const [status, body = '', headers] = reply;
  if (body instanceof CutOff) {
    response.writeHead(status, { 'content-length': body.bytes.length, ...headers });
    return void response.write(body.bytes.subarray(0, body.length), () => response.destroy());
  }
  const isText = typeof body === 'string' || Buffer.isBuffer(body);
  response.writeHead(status, {
    'content-type': isText ? 'text/plain' : 'application/json',
    ...headers,
  });
  response.end(isText ? body : JSON.stringify(body));
}
