import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import { MINUTE, SECOND } from '../platform/clock.ts';
import { codeOf, messageOf, StartError } from '../platform/errors.ts';
import type { KeyPair } from '../platform/tls.ts';
import type { Gateway } from './answer.ts';
import { createApp, messageClassesFor } from './app.ts';

export interface Listeners {
  /** Takes no new connections, and gives requests in flight `graceMs` to end. */
  close(graceMs: number): Promise<void>;
}

const TIMEOUTS = {
  headersTimeout: 30 * SECOND,
  requestTimeout: 30 * MINUTE, // room for a large upload on a slow line
  keepAliveTimeout: 65 * SECOND, // longer than the 60 s for which proxies commonly reuse one
};

/** The gateway over HTTPS, and the same gateway over plain HTTP on loopback. */
export async function listen(gateway: Gateway, certificate: KeyPair): Promise<Listeners> {
  const { HOST, PORT, LOCAL_PORT } = gateway.settings;
  const app = createApp(gateway);
  const options = { ...messageClassesFor(app), ...TIMEOUTS };
  const secure = https.createServer({ ...options, ...certificate }, app);
  const local = http.createServer(options, app);

  // The servers' own lists lack connections that have not finished their TLS handshake.
  const sockets = new Set<Socket>();
  const track = (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket)));
  const servers = [secure, local].map((server: http.Server) => server.on('connection', track));

  async function close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => sockets.forEach((socket) => socket.destroy()), graceMs);
    await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
    clearTimeout(timer);
  }

  try {
    await bind(secure, HOST, PORT, 'PORT');
    await bind(local, '127.0.0.1', LOCAL_PORT, 'LOCAL_PORT');
  } catch (error) {
    await close(0);
    throw error;
  }
  return { close };
}

async function bind(server: http.Server, host: string, port: number, setting: string) {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const messages: Record<string, string> = {
      EADDRINUSE: `Port ${port} on ${host} is already in use. Set ${setting} to a free one.`,
      EACCES: `This user may not listen on port ${port}. Set ${setting} to one above 1023.`,
    };
    const fallback = `HOST ${host} cannot be listened on (${messageOf(error)}).`;
    throw new StartError(messages[codeOf(error)] ?? fallback);
  }
}
