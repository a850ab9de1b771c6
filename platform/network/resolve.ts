import { lookup } from 'node:dns/promises';

export class ConnectionRefused extends Error {}

/** Under OFFLINE, no name but this machine's own is looked up. */
export async function lookUpHost(hostname: string, offline: boolean) {
  if (offline && hostname !== 'localhost') {
    throw new ConnectionRefused(`Merlon does not look up ${hostname}: OFFLINE is set.`);
  }
  return lookup(hostname, { all: true });
}
