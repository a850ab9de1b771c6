import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { forbidden } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';

export function hasGatewaySecret({ headers }: IncomingMessage, settings: Settings): boolean {
  const { GATEWAY_INTERNAL_SECRET: secret } = settings;
  const digestOf = (text: string) => hash('sha256', text, 'buffer');
  const sent = String(headers['x-gateway-secret'] ?? '');
  return secret !== undefined && timingSafeEqual(digestOf(sent), digestOf(secret));
}

export function checkGatewaySecret(request: IncomingMessage, settings: Settings): void {
  if (hasGatewaySecret(request, settings)) return;
  const message =
    'This needs X-Gateway-Secret, with the value of the setting GATEWAY_INTERNAL_SECRET.';
  throw forbidden(message, 'GATEWAY_SECRET_REQUIRED');
}
