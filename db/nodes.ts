// The processes that serve from this database.
import { fromNow, SECOND } from '../platform/clock.ts';
import type { SystemDb } from './system-db.ts';

export interface Node {
  id: string;
  host: string;
  /** Comma-separated. */
  roles: string;
  version: string;
  /** Of each secret, by the name of its setting, as JSON. */
  fingerprints: string;
  seen_at: string;
}

export const HEARTBEAT_MS = 5 * SECOND;

export function live(db: SystemDb): Promise<Node[]> {
  return db.all(
    db
      .from('nodes')
      .where('seen_at', '>', fromNow(-3 * HEARTBEAT_MS))
      .orderBy('id'),
  );
}

export async function save(db: SystemDb, node: Node): Promise<void> {
  await db.change(db.from('nodes').insert(node).onConflict('id').merge());
}

export async function remove(db: SystemDb, id: string): Promise<void> {
  await db.change(db.from('nodes').where({ id }).delete());
}
