import type { Asset } from '../../db/guardian/assets.ts';
import type { ScannerRow } from '../../db/connections.ts';
import type { Client } from '../../generated/client.ts';
import { normaliseAddress, parseNetwork } from '../../kernel/addresses.ts';
import { distinct } from '../../kernel/collections.ts';
import { forbidden, invalid, messageOf, type Refusal } from '../../platform/errors.ts';
import { objectionTo } from '../../platform/network/address-rules.ts';
import { lookUpHost } from '../../platform/network/resolve.ts';

export interface Target {
  host: string;
  url: string;
}

/** The first of the asset's names that is in the team's scope. A web scanner prefers a name to an address. */
export async function chooseTarget(
  client: Client,
  asset: Asset,
  { driver }: ScannerRow,
): Promise<Target> {
  const site = /^https?:\/\//i.test(asset.name) ? URL.parse(asset.name) : null;
  const siteHost = site?.hostname.replace(/^\[|\]$/g, '');
  const names = [siteHost, asset.hostname];
  const hosts = distinct(
    driver === 'zap'
      ? siteHost
        ? [siteHost]
        : [...names, asset.ip_address]
      : [asset.ip_address, ...names],
  );
  if (hosts.length === 0) throw invalid('The asset has no ip_address or hostname to scan.');
  for (const host of hosts) {
    if (!(await isInScope(client, host))) continue;
    return {
      host,
      url:
        site && host === siteHost
          ? site.href
          : `https://${host.includes(':') ? `[${host}]` : host}/`,
    };
  }
  throw outsideScope(hosts.join(' or '));
}

/**
 * The address for a scanner on this machine. Whoever runs an approved domain can point it anywhere,
 * so a name opens only public addresses, and those that are approved themselves.
 */
export async function vetLocalTarget(
  client: Client,
  host: string,
  offline: boolean,
): Promise<string> {
  const text = normaliseAddress(host) ?? (await firstAddressOf(host, offline));
  const address = parseNetwork(text);
  if (!address) throw invalid(`${host} has no address.`);
  const objection = objectionTo(address, { offline, allowed: [address] });
  if (objection) throw forbidden(`Merlon does not scan ${text}: ${objection}.`);
  const needsApproval = objectionTo(address, { offline, allowed: [] }) !== undefined;
  if (needsApproval && !(await isInScope(client, text)))
    throw outsideScope(`${text}, the address of ${host},`);
  return text;
}

async function firstAddressOf(host: string, offline: boolean): Promise<string> {
  const found = await lookUpHost(host, offline).catch((error: unknown) => {
    throw invalid(`${host} cannot be resolved: ${messageOf(error)}`);
  });
  return found[0]?.address ?? '';
}

export async function isInScope(client: Client, target: string): Promise<boolean> {
  return (await client.checkScanScope({ body: { target: target.slice(0, 300) } })).body.allowed;
}

export function outsideScope(what: string): Refusal {
  return forbidden(
    `${what} is not in the team's scan scope. A superuser can approve it.`,
    'OUTSIDE_SCAN_SCOPE',
  );
}
