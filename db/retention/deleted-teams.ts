import { removeTexts } from '../data/search-texts.ts';
import type { SystemDb } from '../system-db.ts';

export const CLOUD_REPORT_TABLES = ['cloud_results', 'cloud_resources'];

/** The tables that can be large, children first, with their keys. The rest go by cascade. */
const LARGE_TABLES: [table: string, key: string[], batch?: number][] = [
  ['upload_chunks', ['import_id', 'position'], 4],
  ['staged_occurrences', ['import_id', 'position']],
  ['staged_vulnerabilities', ['import_id', 'position']],
  ['occurrences', ['id']],
  ['scans', ['id']],
  ['software', ['asset_id', 'id']],
  ['services', ['asset_id', 'id']],
  ['vulnerability_history', ['vulnerability_id', 'id']],
  ['vulnerabilities', ['id']],
  ['assets', ['id']],
  ['listings', ['indicator_id', 'source_id', 'added_in']],
  ['source_versions', ['source_id', 'version']],
  ['shared_objects', ['collection', 'indicator_id', 'generation']],
  ['telemetry_events', ['id']],
  ['observations', ['key', 'event_id']],
  ['sightings', ['id']],
  ['tool_executions', ['id'], 50],
  ['analyses', ['id'], 200],
  ['provider_replies', ['id'], 50],
  ...CLOUD_REPORT_TABLES.map((table): [string, string[]] => [table, ['scan_id', 'position']]),
  ['run_steps', ['run_id', 'path'], 200],
  ['runs', ['id'], 200],
  ['deliveries', ['id']],
  ['webhook_messages', ['id']],
  ['alerts', ['id']],
  ['case_entries', ['case_id', 'id']],
  ['events', ['id']],
  ['audit_entries', ['sequence']],
];

/** A deleted team is out of everyone's reach at once. Its rows go here, a batch at a time. */
export async function removeDeletedTeam(db: SystemDb): Promise<number> {
  const [id] = await db.column(db.from('teams').whereNotNull('deleted_at').limit(1), 'id');
  if (!id) return 0;
  for (const [table, key, batch = 1000] of LARGE_TABLES) {
    const some = db.from(table).select(key).where({ team_id: id }).limit(batch);
    const count = await db.change(
      db.from(table).where({ team_id: id }).whereIn(key, some).delete(),
    );
    if (count > 0) return count;
  }
  const texts = () => db.from('search_texts').where({ team_id: id });
  await removeTexts(db, texts, (rowids) => db.change(texts().whereIn('rowid', rowids).delete()));
  return db.change(db.from('teams').where({ id }).delete());
}
