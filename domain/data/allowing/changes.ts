// Changing a team's allow-lists. Each change raises the revision under which they are cached.
import { hash } from 'node:crypto';
import * as lists from '../../../db/data/allow-lists.ts';
import { raiseRevision } from '../../../db/data/settings.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { inBatches, pick } from '../../../kernel/collections.ts';
import { type Indicator, normalise } from '../../../kernel/normaliser.ts';
import { MINUTE, now } from '../../../platform/clock.ts';
import { conflict, invalid, notFound, wrongField } from '../../../platform/errors.ts';
import type { AssetAddresses, Events } from '../../../platform/events.ts';
import { derivedId } from '../../../platform/ids.ts';
import type { JobDefinition } from '../../jobs/definition.ts';
import { excessWidthOf, requireIndicator } from '../stored-values.ts';
import { lookBackLater } from '../telemetry/look-back.ts';
import { readWarninglist } from './warninglists.ts';

const MOST_PATTERNS = 300;
const MOST_WARNINGLIST_ENTRIES = 1_000_000;

export async function allowValue(db: TeamDb, { value, reason }: Schemas['NewAllowedValue']) {
  const indicator = requireIndicator(value);
  const width = excessWidthOf(indicator);
  if (width) throw wrongField('value', `must not be ${width}`);
  const entry = { ...entryFor(db, indicator, null), reason: reason ?? null };
  return db.transaction(async (tx) => {
    await raiseRevision(tx);
    const stored = await lists.values.find(tx, entry.id);
    if (stored)
      Object.assign(entry, { created_at: stored.created_at, reason: reason ?? stored.reason });
    await lists.values.remove(tx, entry.id);
    await lists.values.create(tx, entry);
    return entry;
  });
}

export function disallowValue(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await raiseRevision(tx);
    const entry = await lists.values.find(tx, id);
    if (!entry) throw notFound('allowed value');
    if (entry.asset_id) throw conflict(`This belongs to the asset ${entry.asset_id}. Change that.`);
    await lists.values.remove(tx, id);
    await lookBackLater(tx, { values: [entry.value] });
  });
}

export async function importWarninglist(
  db: TeamDb,
  file: AsyncIterable<Uint8Array>,
): Promise<Schemas['Warninglist']> {
  const { content, ...read } = await readWarninglist(file);
  const list = { ...read, id: derivedId(db.teamId, read.name), updated_at: now() };
  const digest = hash('sha256', content);
  await db.transaction(async (tx) => {
    await raiseRevision(tx);
    const stored = await lists.warninglistDigests(tx);
    const others = stored.filter(({ id }) => id !== list.id);
    if (
      others.reduce((sum, { entries }) => sum + entries, list.entries) > MOST_WARNINGLIST_ENTRIES
    ) {
      throw invalid("A team's warninglists may have 1,000,000 entries in all. Delete one.");
    }
    const patterns = [list, ...others].reduce(
      (sum, each) => sum + (each.type === 'regex' ? each.entries : 0),
      0,
    );
    if (patterns > MOST_PATTERNS)
      throw invalid(`A team's warninglists may have ${MOST_PATTERNS} patterns in all.`);
    await lists.warninglists.remove(tx, list.id);
    await lists.warninglists.create(tx, {
      ...list,
      warnings: JSON.stringify(list.warnings),
      content,
      digest,
    });
    if (stored.some((old) => old.id === list.id && old.digest !== digest))
      await lookBackLater(tx, {});
  });
  return list;
}

export function deleteWarninglist(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await raiseRevision(tx);
    if (!(await lists.warninglists.remove(tx, id))) throw notFound('warninglist');
    await lookBackLater(tx, {});
  });
}

/** Data never calls guardian, so it keeps a copy of the assets' addresses and names. */
export const copyAssetAddresses: JobDefinition<Events['guardian.addresses.changed']> = {
  name: 'data.copy-asset-addresses',
  weight: 'light',
  timeoutMs: 10 * MINUTE,
  maxAttempts: 20,
  subscribesTo: ['guardian.addresses.changed'],
  serialKey: () => 'data:asset-addresses',
  async run({ assets }, { step }) {
    for (const batch of inBatches(assets, 500)) await step((tx) => copyAddresses(tx, batch));
  },
};

async function copyAddresses(tx: TeamDb, assets: AssetAddresses[]): Promise<void> {
  const wanted = new Map<string, lists.AllowedValue>();
  for (const { id, ip_address, hostname, others = [] } of assets) {
    for (const indicator of [ip_address, hostname, ...others].map((text) =>
      normalise(text ?? ''),
    )) {
      if (!indicator || !['ipv4', 'ipv6', 'domain'].includes(indicator.type)) continue;
      const entry = entryFor(tx, indicator, id);
      wanted.set(entry.id, entry);
    }
  }
  const stored = await lists.valuesOfAssets(
    tx,
    assets.map(({ id }) => id),
  );
  const gone = stored.filter(({ id }) => !wanted.delete(id));
  if (gone.length + wanted.size === 0) return;
  await raiseRevision(tx);
  await lists.replaceValues(
    tx,
    gone.map(({ id }) => id),
    [...wanted.values()],
  );
  if (gone.length > 0) await lookBackLater(tx, { values: gone.map(({ value }) => value) });
}

function entryFor(db: TeamDb, indicator: Indicator, asset_id: string | null): lists.AllowedValue {
  return {
    id: derivedId(db.teamId, asset_id, indicator.value),
    ...pick(indicator, 'type', 'value'),
    origin: asset_id ? 'asset' : 'team',
    asset_id,
    reason: null,
    created_at: now(),
  };
}
