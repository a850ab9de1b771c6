import * as inventory from '../../db/guardian/inventory.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { derivedId } from '../../platform/ids.ts';
import { type Comparison, hasPort, isStale } from './plan-occurrences.ts';

/** Adds to `changes`. Like a finding, an entry goes only when a whole and current scan lacks it. */
export async function planInventory(
  db: TeamDb,
  comparison: Comparison,
  changes: inventory.Changes,
) {
  const { scan, target, time } = comparison;
  const { scanner, asset, scannedPorts } = scan;
  if (isStale(comparison)) return;
  const owned = <Fields extends Record<string, string | number | null>>(fields: Fields) => ({
    ...fields,
    id: derivedId(scanner, target, ...Object.values(fields)),
    asset_id: asset.row.id,
    scanner,
    target,
    first_seen: time,
  });
  const scope = [asset.row.id, scanner, target];
  const isWhole = scan.coverage !== 'incomplete';

  if (scan.components) {
    const listed = scan.components
      .flat()
      .map(({ name, version = null, type = null, purl = null }) =>
        owned({ name, version, type, purl }),
      );
    compare(
      changes.software,
      listed,
      await inventory.inScope.software(db, ...scope),
      () => isWhole,
    );
  }
  if (scan.services) {
    const listed = scan.services
      .flat()
      .map(({ port, protocol, name = null, product = null, version = null }) =>
        owned({ port, protocol, name, product, version }),
      );
    const stored = await inventory.inScope.services(db, ...scope);
    compare(
      changes.services,
      listed,
      stored,
      (old) => isWhole && (!scannedPorts || hasPort(scannedPorts, old)),
    );
  }
}

function compare<Row extends inventory.Rows[keyof inventory.Rows]>(
  changes: { added: Row[]; removed: unknown[] },
  listed: Row[],
  stored: Row[],
  mayGo: (old: Row) => boolean,
): void {
  const unseen = new Map(listed.map((row) => [row.id, row]));
  for (const old of stored) if (!unseen.delete(old.id) && mayGo(old)) changes.removed.push(old);
  for (const row of unseen.values()) changes.added.push(row);
}
