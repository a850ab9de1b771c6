// Merlon as several processes on one machine, for tests, soaks and benchmarks.
import { SERVICES } from '../platform/topology.ts';
import { freePort } from './free-port.ts';

/** Free ports for the services and the gateway's purge listener, which only the gateway is to be given. */
export async function splitSettings() {
  const urls = [];
  for (const service of SERVICES) urls.push(`${service}=http://127.0.0.1:${await freePort()}`);
  const INTERNAL_PORT = String(await freePort());
  return {
    SERVICE_URLS: urls.join(),
    INTERNAL_PORT,
    GATEWAY_INTERNAL_URLS: `http://127.0.0.1:${INTERNAL_PORT}`,
  };
}

/** One process's part of the settings that all share. */
export function inRole<Given extends { INTERNAL_PORT?: string }>(role: string, settings: Given) {
  const INTERNAL_PORT = role === 'gateway' ? settings.INTERNAL_PORT : undefined;
  return { ...settings, INTERNAL_PORT, MERLON_ROLE: role };
}
