import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { forbidden } from '../platform/errors.ts';

export function checkGatewaySecret({ headers }: IncomingMessage, secret: string | undefined): void {
  const digestOf = (text: string) => hash('sha256', text, 'buffer');
  const sent = String(headers['x-gateway-secret'] ?? '');
  if (secret && timingSafeEqual(digestOf(sent), digestOf(secret))) return;
  const message =
    'This needs X-Gateway-Secret, with the value of the setting GATEWAY_INTERNAL_SECRET.';
  throw forbidden(message, 'GATEWAY_SECRET_REQUIRED');
}
