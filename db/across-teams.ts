import type { SystemDb } from './system-db.ts';

/** cspm answers 403 for another team's scan, so it may learn that one exists, and nothing else. */
export async function isCloudScanOfAnyTeam(db: SystemDb, id: string, keptSince: string) {
  return (
    (await db.count(db.from('cloud_scans').where({ id }).where('updated_at', '>=', keptSince))) > 0
  );
}

/** A webhook's sender has no credential, so its URL alone says whose it is. */
export async function teamOfWebhook(db: SystemDb, id: string): Promise<string | undefined> {
  const live = db.from('teams').select('id').whereNull('deleted_at');
  return (
    await db.column(db.from('webhooks').where({ id }).whereIn('team_id', live), 'team_id')
  )[0];
}
