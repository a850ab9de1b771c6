// What one process can be, and where the services of the split topology listen.

export const SERVICE_PORTS = {
  identity: 8001,
  tools: 8000,
  data: 8002,
  agents: 8006,
  guardian: 8013,
  responder: 8018,
  cspm: 8019,
};
export const GATEWAY_INTERNAL_PORT = 8081;

export type Service = keyof typeof SERVICE_PORTS;
export type Role = 'api' | 'worker' | 'gateway' | Service;

export const SERVICES = Object.keys(SERVICE_PORTS) as Service[];
export const ROLES: Role[] = ['api', 'worker', 'gateway', ...SERVICES];

export function isService(name: string): name is Service {
  return Object.hasOwn(SERVICE_PORTS, name);
}

/** `services` stands for all seven. */
export function rolesNamed(names: string[]): string[] {
  return [...new Set(names.flatMap((name) => (name === 'services' ? SERVICES : [name])))];
}

/** Whether one process with these roles is the whole platform. */
export function isWhole(roles: readonly Role[]): boolean {
  return roles.includes('api') && roles.includes('worker');
}

export function servesIdentity(roles: readonly Role[]): boolean {
  return roles.includes('api') || roles.includes('identity');
}

export function faultOfRoles(roles: readonly Role[]): string | undefined {
  if (roles.length === 0) return 'must name a role';
  if (roles.includes('gateway') && roles.length > 1) return 'cannot join gateway to another role';
  if (roles.includes('api') && roles.some(isService))
    return 'cannot join api to a service, since api holds them all';
  return undefined;
}
