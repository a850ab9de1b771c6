import type { Operation } from '../generated/operations.ts';
import { admit, type Door, readmit, thenCheck, whileAdmitted } from './admit.ts';
import type { Exchange, Route } from './answer.ts';
import { type Backend, handle, requireHandler } from './handle.ts';
import { readBody } from './read-body.ts';
import type { Reply } from './send-reply.ts';

/** An operation that this process both admits and handles. */
export function servedRoute(door: Door, backend: Backend, operation: Operation): Route {
  requireHandler(backend, operation);
  return { operation, serve: (exchange) => serveOperation(door, backend, operation, exchange) };
}

/** The order of these steps is the gateway's security model. */
async function serveOperation(
  door: Door,
  backend: Backend,
  operation: Operation,
  exchange: Exchange,
): Promise<Reply> {
  const { request } = exchange;
  let admission = await admit(door, operation, exchange);
  const again = () => readmit(door, operation, request, admission);
  request.body = await readBody(operation, request, door.settings);
  if (operation.body === 'upload')
    request.body = thenCheck(request.body as AsyncIterable<Uint8Array>, again);
  else if (operation.body) admission = await again();

  const reply = await handle(backend, operation, exchange, admission);
  if (!admission.caller || !reply.type || typeof reply.body === 'string') return reply;
  return { ...reply, body: whileAdmitted(reply.body as AsyncIterable<string>, again) };
}
