// What a person asks of runs.
import * as jobs from '../../db/jobs.ts';
import * as alerts from '../../db/responder/alerts.ts';
import * as cases from '../../db/responder/cases.ts';
import { lock } from '../../db/responder/playbooks.ts';
import * as runs from '../../db/responder/runs.ts';
import * as steps from '../../db/responder/steps.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { isShallow } from '../../kernel/json.ts';
import { conflict, notFound, wrongField } from '../../platform/errors.ts';
import { tellCases } from './case-notes.ts';
import { abandonRun } from './endings.ts';
import { triggerDataOf } from './inputs.ts';
import type { ResponderParts } from './parts.ts';
import { type Principal, principalIn, principalOf, type Sender } from './principal.ts';
import type { Program } from './program.ts';
import { findCurrent, findOwned, own, programOfRun, requireCurrent } from './programs.ts';
import { newRun, queue, startRun } from './starting.ts';

export async function requireRun(db: TeamDb, id: string): Promise<runs.RunRow> {
  const run = await runs.find(db, id);
  if (!run) throw notFound('run');
  return run;
}

export function executePlaybook(
  db: TeamDb,
  id: string,
  request: Schemas['RunRequest'],
  sender: Sender,
) {
  return db.transaction(async (tx) => {
    // Runs that may overlap need no lock.
    const seen = await findOwned(tx, id);
    const current = seen?.program.playbook.allow_concurrent ? seen : await own(tx, id);
    const { playbook } = current.program;
    const data = triggerDataOf(playbook, request.trigger_data);
    const subjects = await subjectsOf(tx, request);
    if (!current.isEnabled) throw conflict('The playbook is disabled. A team admin can enable it.');
    await refuseOverlap(tx, current.program);
    const order = { principal: principalOf(sender), data, priority: request.priority, ...subjects };
    return startRun(
      tx,
      newRun(current, { trigger: 'manual', ...order }),
      playbook.allow_concurrent,
    );
  });
}

export async function dryRunPlaybook(
  parts: ResponderParts,
  db: TeamDb,
  id: string,
  request: Schemas['DryRunRequest'],
  sender: Sender,
) {
  const current = await requireCurrent(db, id);
  const { program } = current;
  const data = triggerDataOf(program.playbook, request.trigger_data);
  const assumed = new Map(Object.entries(request.results ?? {}));
  const stray = [...assumed.keys()].find(
    (name) => !program.all.some(({ step }) => step.id === name && !step.steps && !step.branches),
  );
  if (stray !== undefined)
    throw wrongField(
      'results',
      `names ${stray.slice(0, 100)}, which is not the id of an action's step`,
    );
  if (!isShallow(request.results)) throw wrongField('results', 'is nested too deeply');
  const run = newRun(current, { trigger: 'manual', principal: principalOf(sender), data });
  const { dryRun } = await import('./engine/dry-run.ts');
  return dryRun(parts, db.during(undefined), { program, run, assumed });
}

export function cancelRun(
  parts: ResponderParts,
  db: TeamDb,
  id: string,
): Promise<Schemas['RunCancellation']> {
  return db.transaction(async (tx) => {
    const run = await requireRun(tx, id);
    // The job's row first, as its attempts lock them.
    if (
      run.job_id &&
      (await jobs.cancel(tx, run.job_id)) &&
      (await abandonRun(parts, tx, run, 'cancelled', null))
    ) {
      tx.wakeWorkers(); // another run may be waiting for its turn
      return { message: 'The run was cancelled.', run_id: id, status: 'cancelled' };
    }
    return {
      message: 'The run had ended already.',
      run_id: id,
      status: (await requireRun(tx, id)).status,
    };
  });
}

export function resumeRun(db: TeamDb, id: string, sender: Sender): Promise<runs.RunRow> {
  return db.transaction(async (tx) => {
    await lock(tx, (await requireRun(tx, id)).playbook_id);
    const run = await requireRun(tx, id);
    const [program, records] = [await programOfRun(tx, run), await steps.of(tx, id)];
    await checkResumable(tx, run, program, records);
    await clearHandlers(tx, run, program, records);
    await reopen(tx, id, program, records);
    const before = principalIn(run);
    const principal = JSON.stringify({
      ...principalOf(sender, before.role),
      earlierUserIds: [...new Set([...(before.earlierUserIds ?? []), before.userId])],
    } satisfies Principal);
    await runs.update(
      tx,
      { id },
      {
        ...{
          status: 'running',
          error: null,
          deadline: null,
          completed_at: null,
          resumes: run.resumes + 1,
        },
        principal,
        job_id: await queue(tx, { ...run, principal }, program.playbook.allow_concurrent),
      },
    );
    await tellCases(tx, id, 'run', `The run of "${run.playbook_name}" was resumed.`);
    return requireRun(tx, id);
  });
}

async function checkResumable(
  tx: TeamDb,
  run: runs.RunRow,
  program: Program,
  records: steps.StepRow[],
) {
  if (run.undo_of) throw conflict(`An undoing is not resumed. Ask to undo ${run.undo_of} again.`);
  if (run.status !== 'failed')
    throw conflict(`Only a failed run can be resumed, and this one's status is ${run.status}.`);
  if (run.job_id === null) throw conflict('This run never began, so there is nothing to resume.');
  if (records.some(({ undo_run_id }) => undo_run_id))
    throw conflict('Some of its steps have been undone. Start a new run.');
  if (!(await findCurrent(tx, run.playbook_id))?.isEnabled)
    throw conflict('The playbook is disabled or deleted.');
  await refuseOverlap(tx, program);
}

/** `on_failure` runs anew at each failure. A record with an undo is kept, out of the way. */
async function clearHandlers(
  tx: TeamDb,
  run: runs.RunRow,
  program: Program,
  records: steps.StepRow[],
) {
  for (const { path, step, undo } of records) {
    if (!program.placeOf(step).isHandler || path.includes('~')) continue;
    if (undo) await steps.update(tx, run.id, path, { path: `${path}~${run.resumes + 1}` });
    else await steps.remove(tx, run.id, path);
  }
}

/** A failure that the playbook went on from is part of what has happened, and stays. */
async function reopen(
  tx: TeamDb,
  runId: string,
  program: Program,
  records: steps.StepRow[],
): Promise<void> {
  for (const { path, step: id, status, parameters } of records) {
    const { step, isTolerated, isHandler } = program.placeOf(id);
    if (isHandler || !(status === 'cancelled' || (status === 'failed' && !isTolerated))) continue;
    await steps.update(tx, runId, path, {
      ...{
        status: 'running',
        tries: 0,
        interruptions: 0,
        handle: null,
        completed_at: null,
        error: null,
        result: null,
      },
      // A loop keeps its items, since the records below it go by their places.
      parameters: (step.steps ?? step.branches) ? parameters : null,
    });
  }
}

async function refuseOverlap(tx: TeamDb, { playbook }: Program): Promise<void> {
  const other = playbook.allow_concurrent ? undefined : await runs.anyUnfinished(tx, playbook.id);
  if (other)
    throw conflict(
      `The playbook is already running, as ${other}, and does not allow a second run.`,
    );
}

/** A run on an alert belongs to that alert's case, unless it names another. */
async function subjectsOf(tx: TeamDb, { alert_id, incident_id }: Schemas['RunRequest']) {
  const alert = alert_id ? await alerts.find(tx, alert_id) : undefined;
  const named = incident_id ? await cases.find(tx, incident_id) : undefined;
  if (alert_id && !alert) throw wrongField('alert_id', 'names no alert');
  if (incident_id && !named) throw wrongField('incident_id', 'names no case');
  return { alert_id: alert?.id, incident_id: named?.id ?? alert?.case_id };
}
