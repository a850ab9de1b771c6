// Vulnerabilities and assets carry summaries of their occurrences, so that lists need no joins.
// Whoever changes occurrences takes `lock` first, and refreshes the summaries in that transaction.
import { SEVERITIES } from '../../kernel/severity.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { ACTIVE_STATUSES, LEADING_FIRST, RATING_COLUMNS } from './rows.ts';

/** A list of ids, or a query that selects them. */
type Ids = string[] | Query;

export function lock(tx: TeamDb): Promise<void> {
  return tx.lock('occurrences');
}

/** Also deletes those that no longer occur anywhere. */
export async function refreshVulnerabilities(tx: TeamDb, ids: Ids): Promise<void> {
  const ranked = tx
    .from('occurrences', 'o')
    .select('vulnerability_id as id', ...RATING_COLUMNS)
    .select(
      tx.raw(
        `row_number() over (partition by vulnerability_id order by ${LEADING_FIRST}) as place`,
      ),
    )
    .whereIn('vulnerability_id', ids as string[]);
  const leading = tx.builder.from(ranked.as('ranked')).where({ place: 1 });
  await tx.updateFrom('vulnerabilities', [...RATING_COLUMNS], leading);

  const anyOccurrence = tx.from('occurrences').whereRaw('vulnerability_id = vulnerabilities.id');
  await tx.remove('vulnerabilities', (query) =>
    query.whereIn('id', ids as string[]).whereNotExists(anyOccurrence),
  );
}

/** A vulnerability counts once on an asset, at the worst severity at which it is open there. */
export async function refreshAssets(tx: TeamDb, ids: Ids): Promise<void> {
  const active = `status in (${ACTIVE_STATUSES.map((status) => `'${status}'`).join(', ')})`;
  const worst = tx
    .from('occurrences')
    .select('asset_id', tx.raw(`max(case when ${active} then severity end) as worst`))
    .whereIn('asset_id', ids as string[])
    .groupBy('asset_id', 'vulnerability_id');
  const counts = tx.builder.from(worst.as('found')).select('asset_id as id').groupBy('asset_id');
  for (const [rank, severity] of SEVERITIES.entries()) {
    counts.select(tx.raw(`count(case when worst = ${rank} then 1 end) as ${severity}_count`));
  }
  const columns = SEVERITIES.map((severity) => `${severity}_count`);
  await tx.updateFrom('assets', columns, counts);
}
