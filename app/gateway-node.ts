// The gateway of the split topology. It has no database.
import { servedRoute } from '../gateway/pipeline.ts';
import { forwardedRoute } from '../gateway/split/forward.ts';
import { RemoteAccess } from '../gateway/split/remote-access.ts';
import { operations } from '../generated/operations.ts';
import { consoleHandlers } from '../handlers/gateway/console.ts';
import { probeHandlers } from '../handlers/gateway/probes.ts';
import { referenceHandlers } from '../handlers/gateway/reference.ts';
import { InternalClient } from '../platform/network/internal-client.ts';
import { gatewayInternalPortOf, serviceUrlOf } from '../platform/settings.ts';
import { type Service, SERVICES } from '../platform/topology.ts';
import {
  createDoor,
  openInternalPort,
  openPublicPorts,
  type RunningNode,
  type Shell,
} from './shell.ts';

export async function start(shell: Shell): Promise<RunningNode> {
  const { front, peers } = shell;
  const { settings, metrics, stopping } = front;
  if (!peers) throw new Error('The settings of a gateway always name a Redis.');
  const clientOf = (name: Service) =>
    new InternalClient(serviceUrlOf(settings, name), settings.GATEWAY_INTERNAL_SECRET);
  const services = Object.fromEntries(SERVICES.map((name) => [name, clientOf(name)])) as Record<
    Service,
    InternalClient
  >;
  const access = new RemoteAccess(services.identity, peers.openPurgeChannel(), settings);
  await access.checkSecret();

  const checks = { identity: () => access.check(), redis: peers.check };
  const probes = probeHandlers(checks, metrics, stopping);
  const own = { handlers: { ...probes, ...referenceHandlers, ...consoleHandlers() }, stopping };
  const door = createDoor(shell, access);
  const routes = Object.values(operations).map((operation) => {
    // The database's health is identity's to tell.
    const service = operation.id === 'getHealth' ? 'identity' : operation.service;
    return service === 'gateway'
      ? servedRoute(door, own, operation)
      : forwardedRoute(door, services[service], operation);
  });
  await openPublicPorts(shell, routes);
  await openInternalPort(shell, gatewayInternalPortOf(settings), {
    ...probes,
    purgeAuthorizations() {
      access.purge();
      return { status: 204 };
    },
  });

  return {
    async stop(drained) {
      await drained;
      await Promise.all(Object.values(services).map((service) => service.close()));
    },
  };
}
