// Undoing is a run of its own, so it has retries, records and an outcome like any other.
import { SERVICE_PRINCIPAL } from '../../db/job-types.ts';
import * as cases from '../../db/responder/cases.ts';
import { lock } from '../../db/responder/playbooks.ts';
import * as runs from '../../db/responder/runs.ts';
import * as steps from '../../db/responder/steps.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Step, Undo } from '../../generated/playbook-types.ts';
import { pick } from '../../kernel/collections.ts';
import { now } from '../../platform/clock.ts';
import { conflict, notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { joinCase } from './case-notes.ts';
import { UNDO } from './job-types.ts';
import { type Principal, principalIn } from './principal.ts';
import { startRun, UNBEGUN } from './starting.ts';

/** With the usual delays, these last about twenty minutes. */
const RETRIES = 8;

export async function scheduleUndo(
  tx: TeamDb,
  run_id: string,
  { undo_due_at }: steps.StepRow,
): Promise<void> {
  const due_at = undo_due_at ?? now();
  await tx.enqueue(UNDO, { run_id, due_at }, { delayMs: Date.parse(due_at) - Date.now() });
}

/** It was allowed when the step ran, so it goes ahead even if that user has left since. */
export const undoJob: JobDefinition<{ run_id: string; due_at: string }> = {
  ...UNDO,
  weight: 'light',
  run: ({ run_id, due_at }, { finish }) =>
    finish(async (tx) => {
      const run = await runs.find(tx, run_id);
      const principal = run && { ...principalIn(run), userId: SERVICE_PRINCIPAL };
      if (principal)
        await startUndo(tx, run, principal, ({ undo_due_at }) => undo_due_at === due_at);
    }),
};

/** What an undoing that has ended did not undo can be asked for again, and still expires. */
export async function releaseUndos(tx: TeamDb, undoing: runs.RunRow, runId: string): Promise<void> {
  await lock(tx, undoing.playbook_id);
  const wasExpiry = principalIn(undoing).userId === SERVICE_PRINCIPAL;
  const tried = await steps.of(tx, undoing.id);
  const claimed = (await steps.of(tx, runId)).filter((each) => each.undo_run_id === undoing.id);
  for (const [index, record] of claimed.reverse().entries()) {
    if (tried.some(({ step, status }) => step === idAt(index) && status === 'success')) continue;
    const undo_due_at = wasExpiry ? null : record.undo_due_at;
    await steps.update(tx, runId, record.path, { undo_run_id: null, undo_due_at });
    if (undo_due_at && undo_due_at <= now()) await scheduleUndo(tx, runId, record);
  }
}

export function undoRun(
  db: TeamDb,
  id: string,
  only: string | undefined,
  principal: Principal,
): Promise<runs.RunRow> {
  return db.transaction(async (tx) => {
    const run = await runs.find(tx, id);
    if (!run) throw notFound('run');
    if (only === undefined && !run.completed_at)
      throw conflict('The run has not ended. Cancel it first, or name a step.');
    const undoing = await startUndo(tx, run, principal, ({ path, step }) =>
      [undefined, path, step].includes(only),
    );
    if (!undoing)
      throw conflict('There is nothing to undo: no such step has an undo that is still unused.');
    return undoing;
  });
}

async function startUndo(
  tx: TeamDb,
  run: runs.RunRow,
  principal: Principal,
  isChosen: (record: steps.StepRow) => boolean,
) {
  await lock(tx, run.playbook_id);
  const records = (await steps.of(tx, run.id))
    .filter((each) => each.undo && !each.undo_run_id && isChosen(each))
    .reverse();
  if (records.length === 0) return undefined;
  const undoSteps = records.map(({ path, undo }, index): Step => ({
    ...{ id: idAt(index), name: `Undo ${path}`, retry_count: RETRIES },
    ...(JSON.parse(undo ?? '') as Undo),
  }));
  const made: runs.RunRow = {
    ...pick(run, 'playbook_id', 'playbook_name', 'playbook_version', 'version_id', 'chain'),
    ...pick(run, 'priority', 'alert_id', 'incident_id'),
    ...{
      ...UNBEGUN,
      id: newId(),
      created_at: now(),
      trigger: 'undo',
      trigger_source: null,
      trigger_data: '{}',
    },
    ...{
      principal: JSON.stringify(principal),
      undo_of: run.id,
      undo_steps: JSON.stringify(undoSteps),
    },
  };
  const undoing = await startRun(tx, made, true);
  for (const { path } of records) await steps.update(tx, run.id, path, { undo_run_id: undoing.id });
  for (const { case_id } of await cases.linkedTo(tx, run.id)) await joinCase(tx, case_id, undoing);
  return undoing;
}

function idAt(index: number): string {
  return `undo_${index + 1}`;
}
