import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import type { Express } from 'express';
import { MINUTE, SECOND } from '../platform/clock.ts';
import { codeOf, messageOf, StartError } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import type { KeyPair } from '../platform/tls.ts';
import { messageClassesFor } from './app.ts';

interface Address {
  host: string;
  port: number;
  /** The settings that name them. */
  names: [host: string, port: string];
}

const TIMEOUTS = {
  headersTimeout: 30 * SECOND,
  requestTimeout: 30 * MINUTE, // room for a large upload on a slow line
  keepAliveTimeout: 65 * SECOND, // longer than the 60 s for which proxies commonly reuse one
};

// The gateway's headers name all of a user's teams.
const LARGEST_INTERNAL_HEADERS = 2 ** 20;

/** All the ports of one process. */
export class Listeners {
  readonly #servers: http.Server[] = [];
  // The servers' own lists lack connections that have not finished their TLS handshake.
  readonly #sockets = new Set<Socket>();

  /** The gateway over HTTPS, and the same gateway over plain HTTP on loopback. */
  async openPublic(app: Express, { HOST, PORT, LOCAL_PORT }: Settings, certificate: KeyPair) {
    const options = { ...messageClassesFor(app), ...TIMEOUTS };
    await this.#bind(https.createServer({ ...options, ...certificate }, app), {
      host: HOST,
      port: PORT,
      names: ['HOST', 'PORT'],
    });
    await this.#bind(http.createServer(options, app), {
      host: '127.0.0.1',
      port: LOCAL_PORT,
      names: ['127.0.0.1', 'LOCAL_PORT'],
    });
  }

  openInternal(app: Express, address: Address, rewrite = (url: string) => url): Promise<void> {
    const options = { ...messageClassesFor(app), ...TIMEOUTS };
    const server = http.createServer(
      { ...options, maxHeaderSize: LARGEST_INTERNAL_HEADERS },
      (request, response) => {
        request.url = rewrite(request.url ?? '');
        app(request, response);
      },
    );
    return this.#bind(server, address);
  }

  /** Takes no new connections, and gives requests in flight `graceMs` to end. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.#sockets.forEach((socket) => socket.destroy()), graceMs);
    await Promise.all(this.#servers.map((each) => new Promise((resolve) => each.close(resolve))));
    clearTimeout(timer);
  }

  async #bind(server: http.Server, { host, port, names }: Address): Promise<void> {
    const [hostName, portName] = names;
    server.on('connection', (socket: Socket) =>
      this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket))),
    );
    try {
      await once(server.listen(port, host), 'listening');
      this.#servers.push(server);
    } catch (error) {
      await this.close(0);
      const messages: Record<string, string> = {
        EADDRINUSE: `Port ${port} on ${host} is already in use. Set ${portName} to a free one.`,
        EACCES: `This user may not listen on port ${port}. Set ${portName} to one above 1023.`,
      };
      const fallback = `${hostName} ${host} cannot be listened on (${messageOf(error)}).`;
      throw new StartError(messages[codeOf(error)] ?? fallback);
    }
  }
}
