import type { PageWindow } from '../handle.ts';
import { prepared } from '../prepared.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

export interface PlaybookRow {
  id: string;
  version_id: string;
  enabled: number;
  /** The `Principal` of its triggered runs, as JSON. */
  sponsor: string | null;
  created_by: string;
  created_at: string;
  updated_at: string;
}

/** Its text never changes. */
export interface VersionRow {
  id: string;
  /** Null once the playbook is deleted. The version stays for its runs. */
  playbook_id: string | null;
  number: number;
  source: string;
  /** The source, as JSON. */
  definition: string;
  created_by: string;
  created_at: string;
}

export type CurrentRow = PlaybookRow & Pick<VersionRow, 'number' | 'definition'>;

export const playbooks = recordsOf<PlaybookRow>('playbooks');
export const versions = recordsOf<VersionRow>('playbook_versions');

export function lock(tx: TeamDb, id: string): Promise<void> {
  return tx.lock(`playbook ${id}`);
}

function withVersions(db: TeamDb) {
  return db
    .from('playbooks')
    .join(db.table('playbook_versions', 'version'), 'version.id', 'playbooks.version_id')
    .select('playbooks.*', 'number', 'definition');
}

const withId = prepared<CurrentRow>((db, id) => withVersions(db).where('playbooks.id', id));

export async function findCurrent(db: TeamDb, id: string): Promise<CurrentRow | undefined> {
  return (await withId(db, id))[0];
}

export function allCurrent(db: TeamDb): Promise<CurrentRow[]> {
  return db.all(withVersions(db));
}

export function count(db: TeamDb): Promise<number> {
  return db.count(db.from('playbooks'));
}

export async function listVersions(db: TeamDb, playbook_id: string, window: PageWindow) {
  const query = db
    .from('playbook_versions')
    .select('number', 'created_by', 'created_at')
    .where({ playbook_id });
  const { total, rows } = await db.page<VersionRow>(query.orderBy('number', 'desc'), window);
  const results = rows.map(({ number, created_by, created_at }) => ({
    version: String(number),
    created_by,
    created_at,
  }));
  return { total, results };
}
