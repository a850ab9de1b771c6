// A service's half of an operation: it trusts the gateway's word, and handles the request.
import { type Operation, operations } from '../../generated/operations.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Service } from '../../platform/topology.ts';
import type { Route } from '../answer.ts';
import { authorize } from '../authorize.ts';
import { type Backend, handle, requireHandler } from '../handle.ts';
import { readBody } from '../read-body.ts';
import { checkFromGateway, readAdmission } from './trusted-headers.ts';

/** On a service's own port, these stand for its prefix on the gateway. */
const OWN_PREFIXES: Partial<Record<Service, string>> = {
  tools: '/api/tools',
  responder: '/v1',
  agents: '/v1',
};

export function serviceRoutes(service: Service, backend: Backend, settings: Settings): Route[] {
  return operationsOf(service).map((operation) => {
    requireHandler(backend, operation);
    const isOpen = isHealth(operation);
    return {
      operation,
      async serve(exchange) {
        const { request, trace } = exchange;
        if (!isOpen) checkFromGateway(request, settings);
        const admission = readAdmission(operation, request);
        const { caller, membership } = admission;
        Object.assign(trace, { user_id: caller?.userId, team_id: membership?.teamId });
        if (caller) authorize(operation, caller, { membership, isNamed: true });
        request.body = await readBody(operation, request, settings);
        return handle(backend, operation, exchange, admission);
      },
    };
  });
}

/** Turns a path as it is known on the service's own port into the gateway's. */
export function toGatewayPath(service: Service): (url: string) => string {
  const [own, prefix] = [OWN_PREFIXES[service] ?? '/api/v1', `/api/v1/${service}`];
  return (url) => {
    if (/^\/health\/?(\?|$)/.test(url)) return `${prefix}/health`;
    return url.startsWith(own) && !url.startsWith(prefix) ? prefix + url.slice(own.length) : url;
  };
}

function operationsOf(service: Service): Operation[] {
  return Object.values(operations).filter((each) => each.service === service);
}

function isHealth({ role, path }: Operation): boolean {
  return role === 'public' && /\/health(\/|$)/.test(path);
}
