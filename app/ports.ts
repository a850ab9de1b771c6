// The ports that a process with a database opens, by its roles.
import type { Access } from '../domain/identity/access.ts';
import type { Door } from '../gateway/admit.ts';
import { createApp } from '../gateway/app.ts';
import type { Backend } from '../gateway/handle.ts';
import { servedRoute } from '../gateway/pipeline.ts';
import { identityInternalHandlers, internalRoutes } from '../gateway/split/internal-routes.ts';
import { serviceRoutes, toGatewayPath } from '../gateway/split/service-routes.ts';
import { checkFromGateway } from '../gateway/split/trusted-headers.ts';
import { operations } from '../generated/operations.ts';
import type { Probes } from '../handlers/gateway/probes.ts';
import { serviceUrlOf } from '../platform/settings.ts';
import { isService, type Service } from '../platform/topology.ts';
import { internalFrontOf, openInternalPort, openPublicPorts, type Shell } from './shell.ts';

interface Parts {
  door: Door;
  access: Access;
  probes: Probes;
  backend: Backend;
}

export async function openPorts(shell: Shell, parts: Parts): Promise<void> {
  const { MERLON_ROLE: roles, INTERNAL_PORT } = shell.front.settings;
  if (roles.includes('api')) {
    const all = Object.values(operations);
    await openPublicPorts(
      shell,
      all.map((each) => servedRoute(parts.door, parts.backend, each)),
    );
  }
  const services = roles.filter(isService);
  for (const service of services) await openServicePort(shell, service, parts);
  // A service's own port has the probes.
  if (INTERNAL_PORT && services.length === 0)
    await openInternalPort(shell, INTERNAL_PORT, parts.probes);
}

function openServicePort(shell: Shell, service: Service, { access, probes, backend }: Parts) {
  const { settings } = shell.front;
  const internal = { ...probes, ...(service === 'identity' && identityInternalHandlers(access)) };
  const routes = [
    ...serviceRoutes(service, backend, settings),
    ...internalRoutes(internal, settings),
  ];
  const app = createApp(internalFrontOf(shell), routes, (request) =>
    checkFromGateway(request, settings),
  );
  const { hostname, port } = serviceUrlOf(settings, service);
  return shell.listeners.openInternal(
    app,
    {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || 80),
      names: ['The host', `the port of ${service} in SERVICE_URLS`],
    },
    toGatewayPath(service),
  );
}
