import { distinct } from '../../kernel/collections.ts';
import type { TeamDb } from '../team-db.ts';
import * as summaries from './summaries.ts';
import * as vulnerabilities from './vulnerabilities.ts';

/** Two stored vulnerabilities that a report has shown to be one. */
export interface Merge {
  from: string;
  into: string;
}

/** Everything that hung on the one moves to the other, with the decisions that were made on it. */
export async function merge(tx: TeamDb, { from, into }: Merge): Promise<void> {
  const [[gone], [kept]] = [
    await vulnerabilities.rowsOf(tx, [from]),
    await vulnerabilities.rowsOf(tx, [into]),
  ];
  if (!gone || !kept) return;
  for (const table of ['occurrences', 'vulnerability_history', 'tickets']) {
    await tx.update(table, { vulnerability_id: from }, { vulnerability_id: into });
  }
  const notes = distinct([kept.remediation_notes, gone.remediation_notes]);
  await vulnerabilities.update(tx, [into], {
    assigned_to: kept.assigned_to ?? gone.assigned_to,
    chosen_priority: kept.chosen_priority ?? gone.chosen_priority,
    chosen_deadline: kept.chosen_deadline ?? gone.chosen_deadline,
    remediation_notes: notes.join('\n\n') || null,
    tags: JSON.stringify(
      distinct([kept, gone].flatMap(({ tags }) => JSON.parse(tags) as string[])),
    ),
  });
  await tx.remove('vulnerabilities', { id: from });
  const assetIds = tx.from('occurrences').select('asset_id').where({ vulnerability_id: into });
  await summaries.refreshAssets(tx, assetIds);
}
