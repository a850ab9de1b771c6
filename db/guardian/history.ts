import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { idSeries } from '../../platform/ids.ts';
import type { PageWindow } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';

type Entry = Schemas['HistoryEntry'];

export interface Note {
  vulnerability_id: string;
  text: string;
}

/** The entries are the work of whoever is behind the handle's action. */
export async function add(tx: TeamDb, kind: Entry['kind'], notes: Note[]): Promise<Entry[]> {
  const { user_id = null, email = null } = tx.action?.actor ?? {};
  const shared = { kind, user_id, email, created_at: now() };
  const nextId = idSeries();
  const rows = notes.map(({ vulnerability_id, text }) => ({
    id: nextId(),
    vulnerability_id,
    text,
  }));
  await tx.insert('vulnerability_history', rows, shared);
  return rows.map(({ id, text }) => ({ id, text, ...shared }));
}

export async function list(db: TeamDb, vulnerabilityId: string, window: PageWindow) {
  const query = db
    .from('vulnerability_history')
    .select('id', 'kind', 'text', 'user_id', 'email', 'created_at')
    .where({ vulnerability_id: vulnerabilityId })
    .orderBy(['created_at', 'id'].map((column) => ({ column, order: 'desc' })));
  const { total, rows } = await db.page<Entry>(query, window);
  return { total, results: rows };
}

/** Oldest first, without what imports did. */
export function decisionsBetween(db: TeamDb, since: string, until: string) {
  return db.scan<Entry & Note & { identifier: string }>(
    db
      .from('vulnerability_history', 'entry')
      .join(db.table('vulnerabilities', 'v'), 'v.id', 'vulnerability_id')
      .select('entry.created_at', 'identifier', 'kind', 'email', 'text', 'vulnerability_id')
      .whereNot({ kind: 'import' })
      .where('entry.created_at', '>=', since)
      .where('entry.created_at', '<', until)
      .orderBy(['entry.created_at', 'entry.id']),
  );
}
