import * as assets from '../../db/guardian/assets.ts';
import * as occurrences from '../../db/guardian/occurrences.ts';
import { type AssetRow, cloudOf } from '../../db/guardian/rows.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { distinct, inBatches, pick } from '../../kernel/collections.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { invalidFields, notFound } from '../../platform/errors.ts';
import type { AssetAddresses } from '../../platform/events.ts';

type Addressed = Pick<AssetRow, 'id' | 'ip_address' | 'hostname' | 'cloud'>;

export function createAsset(db: TeamDb, fields: Schemas['NewAsset']): Promise<assets.Asset> {
  const normalised = { ...fields, ...addressesIn(fields) };
  return db.transaction(async (tx) => {
    const id = await assets.create(tx, normalised);
    await tx.emit('guardian.asset.created', { asset_id: id });
    const asset = await requireAsset(tx, id);
    if (asset.ip_address ?? asset.hostname)
      await announceAddresses(tx, [{ ...asset, cloud: null }]);
    return asset;
  });
}

export function updateAsset(db: TeamDb, id: string, changes: Schemas['AssetChanges']) {
  const normalised = { ...changes, ...addressesIn(changes) };
  return db.transaction(async (tx) => {
    const movesRisk = changes.criticality !== undefined || changes.exposure !== undefined;
    if (movesRisk) await summaries.lock(tx);
    if (!(await assets.update(tx, id, normalised))) throw notFound('asset');
    if (movesRisk) await refreshAll(tx, await occurrences.vulnerabilityIdsOn(tx, id));
    await tx.emit('guardian.asset.updated', { asset_id: id });
    // Any edit, since it also claims a host that an import did not take for the team's own.
    await announceAddresses(tx, await assets.findRows(tx, [id]));
    return requireAsset(tx, id);
  });
}

export function deleteAsset(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await summaries.lock(tx);
    const affected = await occurrences.vulnerabilityIdsOn(tx, id);
    if (!(await assets.remove(tx, id))) throw notFound('asset');
    await refreshAll(tx, affected);
    await tx.emit('guardian.asset.deleted', { asset_id: id });
    await announceAddresses(tx, [{ id, ip_address: null, hostname: null, cloud: null }]);
  });
}

/** The data service keeps a team's own machines off its block lists. */
export async function announceAddresses(tx: TeamDb, changed: Addressed[]): Promise<void> {
  if (changed.length > 0)
    await tx.emit('guardian.addresses.changed', { assets: changed.map(addressesOf) });
}

export function addressesOf(asset: Addressed): AssetAddresses {
  const { addresses = [], hostname } = cloudOf(asset)?.resource ?? {};
  return {
    ...pick(asset, 'id', 'ip_address', 'hostname'),
    others: distinct([...addresses, hostname]),
  };
}

export async function refreshAll(tx: TeamDb, vulnerabilityIds: string[]): Promise<void> {
  for (const ids of inBatches(vulnerabilityIds, 1000))
    await summaries.refreshVulnerabilities(tx, ids);
}

export async function requireAsset(db: TeamDb, id: string): Promise<assets.Asset> {
  const asset = await assets.find(db, id);
  if (!asset) throw notFound('asset');
  return asset;
}

/** In the spelling that reports get too, so that an import finds the asset. A blank clears it. */
function addressesIn({ ip_address, hostname }: Schemas['AssetChanges']) {
  const convert = (text: string | null | undefined, spell: (text: string) => string) =>
    typeof text === 'string' ? (text.trim() === '' ? null : spell(text.trim())) : text;
  return {
    ip_address: convert(ip_address, spellAddress),
    hostname: convert(hostname, spellHostname),
  };
}

function spellAddress(text: string): string {
  const address = normaliseAddress(text);
  if (address) return address;
  const msg = 'must be an IPv4 or IPv6 address';
  throw invalidFields([{ type: 'format', loc: ['body', 'ip_address'], msg }]);
}

/** A short name such as `web-01` is no domain, but a good host name. */
function spellHostname(text: string): string {
  const indicator = normalise(text);
  return indicator?.type === 'domain' ? indicator.value : text.toLowerCase();
}
