// What a process has in every role, and the ports that more than one role opens.
import type { FirstAdministrator } from '../domain/identity/accounts.ts';
import type { Authenticator } from '../domain/identity/caller.ts';
import type { Door } from '../gateway/admit.ts';
import type { Front, Route } from '../gateway/answer.ts';
import { createApp } from '../gateway/app.ts';
import { RateLimits } from '../gateway/limit-rate.ts';
import type { Listeners } from '../gateway/listen.ts';
import { type InternalHandlers, internalRoutes } from '../gateway/split/internal-routes.ts';
import { parseNetwork } from '../kernel/addresses.ts';
import { OWN_COUNTERS } from '../platform/counters.ts';
import type { Peers } from '../platform/redis/index.ts';
import { loadCertificate } from '../platform/tls.ts';

export interface Shell {
  front: Front;
  listeners: Listeners;
  peers: Peers | undefined;
}

export interface RunningNode {
  firstAdministrator?: FirstAdministrator;
  /** `drained` resolves when the last request has been answered. */
  stop(drained: Promise<void>): Promise<void>;
}

export function createDoor({ front: { settings }, peers }: Shell, access: Authenticator): Door {
  const proxies = settings.TRUSTED_PROXIES.flatMap((text) => parseNetwork(text) ?? []);
  const limits = new RateLimits(settings, peers?.counters ?? OWN_COUNTERS);
  return { settings, access, limits, proxies };
}

export async function openPublicPorts({ front, listeners }: Shell, routes: Route[]): Promise<void> {
  const certificate = await loadCertificate(front.settings);
  await listeners.openPublic(createApp(front, routes), front.settings, certificate);
}

export function openInternalPort(shell: Shell, port: number, handlers: InternalHandlers) {
  const { settings } = shell.front;
  const app = createApp(internalFrontOf(shell), internalRoutes(handlers, settings));
  const host = settings.INTERNAL_HOST;
  return shell.listeners.openInternal(app, {
    host,
    port,
    names: ['INTERNAL_HOST', 'INTERNAL_PORT'],
  });
}

export function internalFrontOf({ front }: Shell): Front {
  return { ...front, isInternal: true, inspect: undefined };
}
