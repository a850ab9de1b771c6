// Vulnerabilities and assets carry summaries of their occurrences, so that lists need no joins.
// Whoever changes occurrences takes `lock` first, and refreshes the summaries in that transaction.
import { entryIn, inBatches } from '../../kernel/collections.ts';
import { assessRisk, CRITICALITIES } from '../../kernel/risk.ts';
import { SEVERITIES, severityAt } from '../../kernel/severity.ts';
import { DAY } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import type { TeamDb } from '../team-db.ts';
import { countUp, type Policy, policyOf } from './numbers.ts';
import {
  FACT_COLUMNS,
  IS_ACTIVE,
  isActive,
  LEADING_FIRST,
  RATING_COLUMNS,
  type StoredVulnerability,
} from './rows.ts';

/** A list of ids, or a query that selects them. */
type Ids = string[] | Query;

const CONTEXT_COLUMNS = ['open_since', 'asset_criticality', 'is_exposed'];
const CRITICALITY = `case criticality ${CRITICALITIES.map((name, rank) => `when '${name}' then ${rank}`).join(' ')} else 1 end`;
export const OPEN_RANK = 1000;

/** It also outdates the fixes, trends and exposure that are remembered. */
export async function lock(tx: TeamDb): Promise<void> {
  await tx.lock('occurrences');
  await countUp(tx, 'revision');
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
  await tx.updateFrom('vulnerabilities', CONTEXT_COLUMNS, contextOf(tx, ids));

  const anyOccurrence = tx.from('occurrences').whereRaw('vulnerability_id = vulnerabilities.id');
  await tx.remove('vulnerabilities', (query) =>
    query.whereIn('id', ids as string[]).whereNotExists(anyOccurrence),
  );
  await rank(tx, ids);
}

function contextOf(tx: TeamDb, ids: Ids): Query {
  const whileOpen = (value: string) => `case when ${IS_ACTIVE} then ${value} end`;
  return tx
    .from('occurrences', 'o')
    .join(tx.table('assets'), 'assets.id', 'o.asset_id')
    .select('vulnerability_id as id')
    .select(tx.raw(`min(${whileOpen('coalesce(reopened_at, detected_at)')}) as open_since`))
    .select(tx.raw(`coalesce(max(${whileOpen(CRITICALITY)}), 1) as asset_criticality`))
    .select(
      tx.raw(
        `max(case when ${IS_ACTIVE} and exposure = 'internet' then 1 else 0 end) as is_exposed`,
      ),
    )
    .whereIn('vulnerability_id', ids as string[])
    .groupBy('vulnerability_id');
}

/** Stores the risk and the deadline, which lists sort and filter by. */
export async function rank(tx: TeamDb, ids: Ids): Promise<void> {
  const policy = await policyOf(tx);
  const rows = await tx.all<StoredVulnerability>(
    tx
      .from('vulnerabilities')
      .select('id', 'identifier', ...RATING_COLUMNS, 'has_exploit', 'chosen_deadline')
      .select(...FACT_COLUMNS, ...CONTEXT_COLUMNS, 'risk_rank', 'due_at')
      .whereIn('id', ids as string[]),
  );
  // Many share their figures, so they are written in groups.
  const groups = new Map<string, { changes: object; ids: string[] }>();
  for (const row of rows) {
    const risk_rank = assessRisk(row).points + (isActive(row) ? OPEN_RANK : 0);
    const due_at = deadlineOf(row, policy);
    const hasSpentDeadline = due_at === null && row.chosen_deadline !== null;
    if (risk_rank === row.risk_rank && due_at === row.due_at && !hasSpentDeadline) continue;
    const group = () => ({
      changes: { risk_rank, due_at, ...(due_at === null && { chosen_deadline: null }) },
      ids: [],
    });
    entryIn(groups, `${risk_rank} ${due_at ?? ''}`, group).ids.push(row.id);
  }
  for (const group of groups.values()) {
    for (const batch of inBatches(group.ids, 1000)) {
      await tx.update('vulnerabilities', (query) => query.whereIn('id', batch), group.changes);
    }
  }
}

function deadlineOf(row: StoredVulnerability, policy: Policy): string | null {
  const severity = severityAt(row.severity);
  // A chosen deadline ends with the work, so that it does not pass to a later occurrence.
  if (!row.open_since) return null;
  if (row.chosen_deadline !== null || severity === 'info') return row.chosen_deadline;
  return new Date(Date.parse(row.open_since) + policy[`${severity}_days`] * DAY).toISOString();
}

/** A vulnerability counts once on an asset, at the worst severity at which it is open there. */
export async function refreshAssets(tx: TeamDb, ids: Ids): Promise<void> {
  const worst = tx
    .from('occurrences')
    .select('asset_id', tx.raw(`max(case when ${IS_ACTIVE} then severity end) as worst`))
    .whereIn('asset_id', ids as string[])
    .groupBy('asset_id', 'vulnerability_id');
  const counts = tx.builder.from(worst.as('found')).select('asset_id as id').groupBy('asset_id');
  for (const [rank, severity] of SEVERITIES.entries()) {
    counts.select(tx.raw(`count(case when worst = ${rank} then 1 end) as ${severity}_count`));
  }
  const columns = SEVERITIES.map((severity) => `${severity}_count`);
  await tx.updateFrom('assets', columns, counts);
}
