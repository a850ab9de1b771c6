import * as assets from '../../db/guardian/assets.ts';
import { type AssetRow, cloudOf } from '../../db/guardian/rows.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { distinct, entryIn } from '../../kernel/collections.ts';
import { invalid } from '../../platform/errors.ts';
import type { ScannedAsset } from '../../plugins/report-parsers/report.ts';

export interface MatchedAsset {
  /** For a stored asset, only the fields of its identity are its own. */
  row: AssetRow;
  isNew: boolean;
}

/** The target of an import that names none. */
const DEFAULT_TARGET = 'default';

/** Decides which of the team's assets a report means, and makes new ones for the rest. */
export class AssetMatcher {
  readonly #stored = new Map<string, assets.AssetIdentity>();
  readonly #matched = new Map<string, MatchedAsset>();
  readonly #index = new Map<string, assets.AssetIdentity[]>();

  readonly #expected = new Map<string | undefined, string>();

  constructor(
    stored: assets.AssetIdentity[],
    private readonly target: string,
  ) {
    for (const asset of stored) {
      this.#stored.set(asset.id, asset);
      this.#learn(asset);
    }
  }

  /** For a scan that Merlon ran: whatever the report calls by one of these names is that asset. */
  expect(assetId: string, names: string[]): void {
    for (const name of names) this.#expected.set(name.toLowerCase(), assetId);
  }

  byId(id: string): MatchedAsset | undefined {
    const stored = this.#stored.get(id);
    if (stored && !this.#matched.has(id)) {
      const row = {
        ...assets.newRow({ name: stored.name, asset_type: stored.asset_type }),
        ...stored,
      };
      this.#matched.set(id, { row, isNew: false });
    }
    return this.#matched.get(id);
  }

  match(scanned: ScannedAsset): MatchedAsset {
    if (scanned.cloud) return this.#matchResource(scanned, scanned.cloud);
    if (!scanned.name || scanned.isLocalPath) this.#requireTarget();
    const name = scanned.name ?? this.target;
    const { ipAddress, hostname } = scanned;
    const expectedId = [ipAddress, hostname, name.toLowerCase()]
      .map((each) => this.#expected.get(each))
      .find(Boolean);
    const expected = expectedId && this.byId(expectedId);
    if (expected) return expected;
    const importKey = ipAddress ?? name;
    // One name can stand for several machines, so it does not outweigh a different address.
    // Nor is an image the machine of the same name.
    const namesakes = this.#allUnder([
      `host ${hostname ?? name.toLowerCase()}`,
      `name ${name}`,
      `machine ${firstLabelOf(hostname ?? name)}`,
    ]).filter(
      (asset) =>
        (!ipAddress || !this.#hasAddress(asset)) &&
        (scanned.type !== 'container' || asset.cloud === null),
    );
    const candidates = [
      ...this.#allUnder([`address ${ipAddress ?? ''}`, `key ${importKey}`]),
      ...namesakes,
    ];
    // A machine that has replaced another takes over its name.
    const known = candidates.find((asset) => !cloudOf(asset)?.resource.is_gone) ?? candidates[0];
    const matched = (known && this.byId(known.id)) ?? this.#create(name, scanned);
    matched.row.import_key ??= importKey;
    if (!known) this.#learn(matched.row);
    return matched;
  }

  /** A machine that a scanner or a person knew first, by an address or a name, is the same asset. */
  #matchResource(scanned: ScannedAsset, resource: Schemas['AssetInCloud']): MatchedAsset {
    const { resource_id, addresses, hostname } = resource;
    const aliases = [`key ${resource_id}`, ...addresses.map((each) => `address ${each}`)];
    if (hostname) aliases.push(`host ${hostname}`);
    // A report made on the machine itself, such as Trivy's, has only a name.
    const named = (names: string[]) =>
      this.#allUnder(names.map((name) => `label ${name.toLowerCase()}`));
    const namesakes = [
      ...named(machineNamesOf(resource)).filter(({ asset_type }) => asset_type !== 'container'),
      // A tag such as `api` can be a repository's name too.
      ...named(scanned.type === 'server' ? [scanned.name ?? ''] : []).filter(
        ({ asset_type }) => asset_type === 'server',
      ),
    ].filter((asset) => !this.#hasAddress(asset));
    const known =
      this.#index.get(keyOf(resource))?.[0] ??
      [...this.#allUnder(aliases), ...namesakes].find(
        ({ id, cloud }) => cloud === null && !this.#matched.has(id),
      );
    const matched =
      (known && this.byId(known.id)) ?? this.#create(scanned.name ?? resource_id, scanned);
    matched.row.import_key ??= resource_id;
    return matched;
  }

  /** The stored assets that are an account's resources, and that nothing in the report has matched. */
  *unmatchedResources(accountId: string): Generator<[MatchedAsset, Schemas['AssetInCloud']]> {
    for (const stored of this.#stored.values()) {
      const cloud = this.#matched.has(stored.id) ? undefined : cloudOf(stored);
      if (cloud?.resource.account_id === accountId)
        yield [this.byId(stored.id) as MatchedAsset, cloud.resource];
    }
  }

  /** One that a person gave it, or the one under which a report first found it. */
  #hasAddress({ id, ip_address, import_key }: assets.AssetIdentity): boolean {
    const key = this.#matched.get(id)?.row.import_key ?? import_key;
    return ip_address !== null || normaliseAddress(key ?? '') !== undefined;
  }

  /** Without one, reports on unrelated things would close each other's findings. */
  #requireTarget(): void {
    if (this.target !== DEFAULT_TARGET) return;
    throw invalid('The file does not identify what was scanned. Name it with target=NAME.');
  }

  #create(name: string, { type, ipAddress, hostname }: ScannedAsset): MatchedAsset {
    const row = assets.newRow({ name, asset_type: type, ip_address: ipAddress, hostname });
    const matched = { row, isNew: true };
    this.#matched.set(row.id, matched);
    return matched;
  }

  #learn(asset: assets.AssetIdentity): void {
    const { ip_address: address, import_key: key, hostname: host, name } = asset;
    for (const [kind, value] of Object.entries({ address, key, host, name })) {
      if (value !== null) this.#under(`${kind} ${value}`).push(asset);
    }
    const resource = cloudOf(asset)?.resource;
    if (resource) this.#under(keyOf(resource)).push(asset);
    for (const each of distinct([name, key, host].map((text) => text && labelOf(text))))
      this.#under(`label ${each}`).push(asset);
    for (const each of resource ? machineNamesOf(resource) : [])
      this.#under(`machine ${each}`).push(asset);
    // An address passes from one machine to the next, and the cloud knows who has it now.
    for (const each of resource?.addresses ?? []) this.#under(`address ${each}`).unshift(asset);
  }

  #allUnder(keys: string[]): assets.AssetIdentity[] {
    return keys.flatMap((key) => this.#index.get(key) ?? []);
  }

  #under(key: string): assets.AssetIdentity[] {
    return entryIn(this.#index, key, () => []);
  }
}

/** Several accounts can see one resource, such as a policy of AWS's, and each has its own findings on it. */
function keyOf({ account_id, resource_id }: Schemas['AssetInCloud']): string {
  return `cloud ${account_id} ${resource_id}`;
}

/** What an EC2 instance calls itself, unless it has been renamed: its id, or `ip-10-0-0-5`. */
function machineNamesOf({ resource_id, addresses }: Schemas['AssetInCloud']): string[] {
  const id = /:instance\/(i-[\da-f]+)$/.exec(resource_id)?.[1];
  return id ? [id, ...addresses.map((address) => `ip-${address.replaceAll('.', '-')}`)] : [];
}

/** Of a full name, only one that AWS made says which machine it is. */
function labelOf(name: string): string {
  return /^(ip|i)-/i.test(name) ? firstLabelOf(name) : name.toLowerCase();
}

function firstLabelOf(name: string): string {
  return name.toLowerCase().replace(/\..*/s, '');
}
