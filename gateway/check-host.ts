import type { IncomingMessage } from 'node:http';
import { TLSSocket } from 'node:tls';
import { Refusal } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';

const LOCAL_NAMES = new Set(['localhost', '127.0.0.1', '[::1]']);

/** A web page can point a name of its own at 127.0.0.1. Over TLS the certificate stops that. */
export function checkHost(request: IncomingMessage, { PUBLIC_URL }: Settings): void {
  if (request.socket instanceof TLSSocket) return;
  const name = request.headers.host?.toLowerCase().replace(/:\d+$/, '') ?? '';
  if (LOCAL_NAMES.has(name) || (PUBLIC_URL && name === new URL(PUBLIC_URL).hostname)) return;
  throw new Refusal(
    'Misdirected',
    'This port answers only to localhost and to the host of PUBLIC_URL.',
  );
}
