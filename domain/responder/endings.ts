import * as runs from '../../db/responder/runs.ts';
import * as steps from '../../db/responder/steps.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { now } from '../../platform/clock.ts';
import { tellCases } from './case-notes.ts';
import type { ResponderParts } from './parts.ts';
import type { Program } from './program.ts';
import { programOfRun } from './programs.ts';
import { releaseUndos } from './undo.ts';

type Ending = 'success' | 'failed' | 'cancelled';

const VERBS = { success: 'succeeded', failed: 'failed', cancelled: 'was cancelled' };

/** False if it had ended already. */
export async function endRun(
  tx: TeamDb,
  run: runs.RunRow,
  status: Ending,
  error: string | null,
): Promise<boolean> {
  const { id, playbook_id, playbook_name } = run;
  if (!(await runs.update(tx, runs.unfinished(id), { status, error, completed_at: now() })))
    return false;
  if (run.undo_of && status !== 'success') await releaseUndos(tx, run, run.undo_of);
  await tellCases(
    tx,
    id,
    'run',
    `The run of "${playbook_name}" ${VERBS[status]}.${error ? ` ${error}` : ''}`,
  );
  await tx.emit('responder.run.ended', { run_id: id, playbook_id, status, error });
  return true;
}

/** Ends a run whose job is gone, wherever it stands. */
export async function abandonRun(
  parts: ResponderParts,
  tx: TeamDb,
  run: runs.RunRow,
  status: Ending,
  error: string | null,
) {
  if (!(await endRun(tx, run, status, error))) return false;
  const open = (await steps.of(tx, run.id)).filter((record) => steps.OPEN.includes(record.status));
  await stopWaits(parts, tx, await programOfRun(tx, run), open);
  for (const { path, status: was, try_began_at, doubt_since } of open) {
    const isInDoubt = was === 'running' && try_began_at !== null;
    await steps.update(tx, run.id, path, {
      ...{
        status: 'cancelled',
        completed_at: now(),
        waiting_for: null,
        wake_at: null,
        try_began_at: null,
      },
      ...(isInDoubt && {
        error: 'It was under way, and may have had its effect.',
        doubt_since: doubt_since ?? try_began_at,
      }),
    });
  }
  return true;
}

/** Calls off the approvals, tools and analyses that these steps wait for. */
export async function stopWaits(
  { actions, calls }: ResponderParts,
  tx: TeamDb,
  program: Program,
  open: steps.StepRow[],
) {
  for (const { step, handle, waiting_for } of open) {
    if (!handle || (waiting_for !== 'approval' && waiting_for !== 'result')) continue;
    const action = actions(program.placeOf(step).step.action);
    if ('start' in action) await action.stop?.(handle, { db: tx, client: calls(tx) });
  }
}
