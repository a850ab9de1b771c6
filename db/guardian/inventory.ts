// An asset's software and services. Each scanner and target keeps its own list of each.
import type { Schemas } from '../../generated/exchanges.ts';
import { entryIn, inBatches } from '../../kernel/collections.ts';
import type { PageWindow } from '../handle.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';
import { orContains } from '../text-search.ts';

interface Owned {
  /** Derived from all that the row says, so a change is a removal and an addition. */
  id: string;
  asset_id: string;
  scanner: string;
  target: string;
}

export interface Rows {
  software: Schemas['Component'] & Owned;
  services: Schemas['Service'] & Owned;
}

export type Changes = { [Table in keyof Rows]: { added: Rows[Table][]; removed: Owned[] } };

const inScopeOf = <Table extends keyof Rows>(table: Table) =>
  prepared<Rows[Table]>((db, assetId, scanner, target) =>
    db.from(table).where({ asset_id: assetId, scanner, target }),
  );

export const inScope = { software: inScopeOf('software'), services: inScopeOf('services') };

export async function apply(tx: TeamDb, changes: Changes): Promise<void> {
  for (const table of ['software', 'services'] as const) {
    const { added, removed } = changes[table];
    const byAsset = new Map<string, string[]>();
    for (const { asset_id, id } of removed) entryIn(byAsset, asset_id, () => []).push(id);
    for (const [asset_id, ids] of byAsset) {
      for (const batch of inBatches(ids, 1000)) {
        await tx.remove(table, (rows) => rows.where({ asset_id }).whereIn('id', batch));
      }
    }
    if (added.length === 0) continue;
    // Someone may have deleted an asset since the report was compared with it.
    const live = new Set(await tx.column(tx.from('assets'), 'id'));
    await tx.insert(
      table,
      added.filter(({ asset_id }) => live.has(asset_id)),
    );
  }
}

export async function listSoftware(
  db: TeamDb,
  assetId: string,
  filter: PageWindow & { q?: string },
) {
  const { q } = filter;
  const query = db
    .from('software')
    .select('name', 'version')
    .max({ type: 'type', purl: 'purl' })
    .min({ first_seen: 'first_seen' })
    .where({ asset_id: assetId })
    .groupBy('name', 'version')
    .orderByRaw(`name, coalesce(version, '')`);
  if (q) query.where((any) => void orContains(any, 'name', q));
  const { total, rows } = await db.page<Schemas['Component']>(query, filter);
  return { total, results: rows };
}

/** Where several scans know a port, the one that says most, and then the latest, speaks for it. */
export async function listServices(db: TeamDb, assetId: string, window: PageWindow) {
  const columns = ['port', 'protocol', 'name', 'product', 'version', 'scanner', 'first_seen'];
  const order = 'case when product is null then 1 else 0 end, first_seen desc, id';
  const ranked = db
    .from('services')
    .select(
      ...columns,
      db.raw(`row_number() over (partition by port, protocol order by ${order}) as place`),
    )
    .where({ asset_id: assetId });
  const query = db.builder.from(ranked.as('ranked')).select(columns).where({ place: 1 });
  const { total, rows } = await db.page<Schemas['Service']>(
    query.orderBy(['port', 'protocol']),
    window,
  );
  return { total, results: rows };
}
