import type { Query } from '../handle.ts';
import type { SystemDb } from '../system-db.ts';

/** Deletes one short batch of the query's rows, and resolves to their number. */
export async function removeSome(
  db: SystemDb,
  expired: Query,
  key: string[],
  most = 200,
): Promise<number> {
  const rows = await db.all<Record<string, string>>(expired.clone().select(key).limit(most));
  if (rows.length === 0) return 0;
  return db.change(
    expired
      .whereIn(
        key,
        rows.map((row) => Object.values(row)),
      )
      .delete(),
  );
}
