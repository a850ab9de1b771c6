// Keeps assets in step with the cloud resources that they are.
import { isDeepStrictEqual } from 'node:util';
import * as assets from '../../db/guardian/assets.ts';
import * as history from '../../db/guardian/history.ts';
import { openVulnerabilityIdsOn } from '../../db/guardian/occurrences.ts';
import { type AssetRow, cloudOf, type StoredCloud } from '../../db/guardian/rows.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { parseNetwork, reachOf } from '../../kernel/addresses.ts';
import { wouldBeSeenIn } from '../../kernel/cloud-listings.ts';
import { distinct, inBatches, pick } from '../../kernel/collections.ts';
import type { AssetMatcher } from './asset-matcher.ts';
import { addressesOf, refreshAll } from './assets.ts';
import type { CollectedReport } from './collected-report.ts';
import { type Comparison, isStale } from './plan-occurrences.ts';

type CloudResource = Schemas['AssetInCloud'];

/** Where a scan listed every resource of a type. */
export interface Census {
  accountId: string;
  listed: Schemas['CloudListing'][];
  takenAt: string;
}

const FIELDS = ['ip_address', 'hostname', 'exposure'] as const;

/** A resource is gone only if the list that would hold it was read. Its findings then close. */
export function addGoneResources(report: CollectedReport, matcher: AssetMatcher, census: Census) {
  const wouldBeSeen = wouldBeSeenIn(census.listed);
  for (const [asset, resource] of matcher.unmatchedResources(census.accountId)) {
    if (resource.is_gone || !wouldBeSeen(resource)) continue;
    const wasJudged = resource.reachability !== null;
    const nowhere = {
      addresses: [],
      hostname: null,
      is_reachable: wasJudged ? false : null,
      reachability: null,
    };
    report.add(asset, {
      type: asset.row.asset_type,
      coverage: 'full',
      completedAt: census.takenAt,
      records: 0,
      findings: [],
      cloud: { ...resource, ...nowhere, is_gone: true },
    });
  }
}

/** Fills in a new asset's row. A stored one waits for the publishing, since people edit it too. */
export function planCloud(
  comparison: Comparison,
  row: AssetRow,
  changes: Map<string, CloudResource>,
) {
  const { cloud: resource, asset } = comparison.scan;
  if (!resource || isStale(comparison)) return;
  if (asset.isNew) Object.assign(row, changesFor(row, resource));
  else if (JSON.stringify(cloudOf(row)?.resource) !== JSON.stringify(resource))
    changes.set(row.id, resource);
}

/** Resolves to the assets whose address or name has changed. */
export async function applyCloudChanges(tx: TeamDb, changes: Map<string, CloudResource>) {
  const moved: AssetRow[] = [];
  const notes: history.Note[][] = [];
  for (const ids of inBatches([...changes.keys()], 1000)) {
    for (const row of await assets.findRows(tx, ids)) {
      const resource = changes.get(row.id) as CloudResource;
      const changed = changesFor(row, resource);
      await assets.updateRow(tx, row.id, changed);
      const next = { ...row, ...changed };
      if (!isDeepStrictEqual(addressesOf(next), addressesOf(row))) moved.push(next);
      if ((next.exposure === 'internet') !== (row.exposure === 'internet'))
        notes.push(await notesOnExposure(tx, next, resource));
    }
  }
  await history.add(tx, 'import', notes.flat());
  await refreshAll(tx, distinct(notes.flat().map((note) => note.vulnerability_id)));
  return moved;
}

async function notesOnExposure(
  tx: TeamDb,
  { id, name, exposure }: AssetRow,
  { reachability }: CloudResource,
) {
  const change = `${name} ${exposure === 'internet' ? 'now' : 'no longer'} faces the internet.`;
  const text = distinct([change, reachability]).join(' ');
  return (await openVulnerabilityIdsOn(tx, id)).map((vulnerability_id) => ({
    vulnerability_id,
    text,
  }));
}

function changesFor(row: AssetRow, resource: CloudResource): Partial<AssetRow> {
  const before = cloudOf(row)?.given;
  const { addresses, hostname, is_reachable } = resource;
  const known = is_reachable ? 'internet' : 'internal';
  const said: Required<StoredCloud['given']> = {
    // The public address is the one that must stay off the team's block lists.
    ip_address: addresses.find(isPublic) ?? addresses[0] ?? null,
    hostname,
    exposure: is_reachable === null ? (before?.exposure ?? null) : known,
  };
  const free = FIELDS.filter((name) => row[name] === null || row[name] === before?.[name]);
  const given = pick(said, ...free);
  return { ...given, cloud: JSON.stringify({ resource, given } satisfies StoredCloud) };
}

function isPublic(address: string): boolean {
  const network = parseNetwork(address);
  return network?.version === 4 && reachOf(network) !== 'private';
}
