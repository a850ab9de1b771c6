import * as runs from '../../db/responder/runs.ts';
import * as steps from '../../db/responder/steps.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import type { Undo } from '../../generated/playbook-types.ts';
import { pick } from '../../kernel/collections.ts';
import { fieldsIn } from '../../kernel/json.ts';
import { fromNow, SECOND } from '../../platform/clock.ts';
import { TIME_RANGES } from '../times.ts';
import { principalIn } from './principal.ts';
import type { Program } from './program.ts';
import { programOfRun } from './programs.ts';

export async function listRuns(
  db: TeamDb,
  { time_range, ...filter }: Exchanges['listRuns']['input']['query'],
) {
  const since = time_range && fromNow(-TIME_RANGES[time_range]);
  const { total, rows } = await runs.list(db, { ...filter, since });
  return { total, results: rows.map(outlineOf) };
}

export async function describeRun(db: TeamDb, run: runs.RunRow): Promise<Schemas['Run']> {
  const program = await programOfRun(db, run);
  const records = run.status === 'started' ? [] : await steps.of(db, run.id);
  const open = records.filter(({ status }) => steps.OPEN.includes(status));
  const shown = records.map((record) => showStep(program, record));
  const total_steps = program.all.filter(({ isHandler }) => !isHandler).length;
  const outline = outlineOf(run);
  return {
    ...outline,
    role: principalIn(run).role,
    trigger_data: fieldsIn(run.trigger_data),
    progress: `${run.status === 'success' ? total_steps : countEnded(program, records)} of ${total_steps} steps`,
    current_step: run.completed_at
      ? null
      : (shown.findLast(({ completed_at }) => !completed_at)?.step_id ?? null),
    total_steps,
    waiting_for: run.status === 'started' ? 'turn' : waitOf(open),
    steps_completed: shown.filter(({ completed_at }) => completed_at),
    steps_in_progress: shown.filter(({ completed_at }) => !completed_at),
    ...(run.completed_at && {
      total_duration_seconds: outline.duration_seconds ?? 0,
      summary: fieldsIn(run.summary),
    }),
  };
}

export function showStep(program: Program, record: steps.StepRow): Schemas['RunStep'] {
  const { step, number } = program.placeOf(record.step);
  const undo = record.undo === null ? null : (JSON.parse(record.undo) as Undo);
  return {
    ...{
      step_id: number,
      id: step.id,
      path: record.path,
      name: step.name ?? step.id,
      action: step.action,
    },
    ...pick(record, 'status', 'tries', 'started_at', 'completed_at'),
    duration_seconds: secondsOf(record),
    ...{
      parameters: fieldsIn(record.parameters),
      result: fieldsIn(record.result),
      error: record.error,
    },
    undo: undo && { action: undo.action, due_at: record.undo_due_at, run_id: record.undo_run_id },
  };
}

function outlineOf(run: runs.ListedRow): Schemas['ListedRun'] {
  return {
    run_id: run.id,
    ...pick(
      run,
      'playbook_id',
      'playbook_name',
      'playbook_version',
      'status',
      'trigger',
      'trigger_source',
    ),
    ...pick(run, 'priority', 'alert_id', 'incident_id', 'undo_of'),
    started_by: principalIn(run).email,
    ...pick(run, 'error', 'created_at', 'started_at', 'completed_at'),
    duration_seconds: secondsOf(run),
  };
}

/** A step in a loop counts once, however many items it has seen. */
function countEnded(program: Program, records: steps.StepRow[]): number {
  const ended = records.filter(
    ({ status, step }) =>
      ['success', 'skipped'].includes(status) && !program.placeOf(step).isHandler,
  );
  return new Set(ended.map(({ step }) => step)).size;
}

/** An approval is what a person can do something about. */
function waitOf(open: steps.StepRow[]): Schemas['Run']['waiting_for'] {
  const waits = open.flatMap(({ waiting_for }) => waiting_for ?? []);
  return waits.includes('approval') ? 'approval' : (waits[0] ?? null);
}

function secondsOf({
  started_at,
  completed_at,
}: Pick<runs.RunRow, 'started_at' | 'completed_at'>): number | null {
  return started_at && completed_at
    ? (Date.parse(completed_at) - Date.parse(started_at)) / SECOND
    : null;
}
