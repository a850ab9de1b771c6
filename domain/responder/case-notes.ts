// What runs write into the timelines of their cases.
import * as cases from '../../db/responder/cases.ts';
import type { ListedRow } from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';

export async function joinCase(tx: TeamDb, caseId: string, run: ListedRow): Promise<void> {
  if (!(await cases.link(tx, caseId, 'run_ids', run.id))) return;
  await cases.addEntry(
    tx,
    caseId,
    'run',
    `Linked a run of "${run.playbook_name}"${run.undo_of ? ', undoing another' : ''} (${run.status}).`,
    run.id,
  );
}

export async function tellCases(
  tx: TeamDb,
  runId: string,
  kind: 'run' | 'approval',
  text: string,
): Promise<void> {
  for (const { case_id } of await cases.linkedTo(tx, runId))
    await cases.addEntry(tx, case_id, kind, text, runId);
}
