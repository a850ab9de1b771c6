// Reading, ending and cancelling executions.
import { cancel } from '../../db/jobs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import * as executions from '../../db/tools/executions.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { now, SECOND } from '../../platform/clock.ts';
import { conflict, notFound } from '../../platform/errors.ts';
import type { Outcome } from '../../plugins/tools/perform.ts';
import type { Results } from '../../plugins/tools/tool.ts';
import { CALLBACK } from './job-types.ts';

export interface Address {
  execution_id: string;
  tool_id?: string;
}

export async function requireExecution(db: TeamDb, { execution_id, tool_id }: Address) {
  const row = await executions.find(db, execution_id);
  if (!row || row.tool_id !== (tool_id ?? row.tool_id)) throw notFound('execution');
  return row;
}

export function requireResults({ status, results }: executions.ExecutionRow): Results {
  if (results === null) throw conflict(`The execution has no results: it is ${status}.`);
  return JSON.parse(results) as Results;
}

export function showExecution(
  row: executions.Outline & { results?: string | null },
): Schemas['Execution'] {
  const url = `/api/v1/tools/${row.tool_id}/executions/${row.id}`;
  const isCompleted = row.status === 'completed';
  return {
    execution_id: row.id,
    ...pick(row, 'tool_id', 'status', 'priority', 'created_at', 'started_at', 'completed_at'),
    ...pick(row, 'progress_percent', 'progress_message', 'summary', 'error', 'error_kind'),
    tags: JSON.parse(row.tags) as string[],
    parameters: JSON.parse(row.parameters) as Record<string, unknown>,
    estimated_completion: row.completed_at ? null : estimateFor(row),
    execution_time_seconds: row.seconds,
    results: JSON.parse(row.results ?? 'null') as Record<string, unknown> | null,
    callback: row.callback_status && {
      status: row.callback_status,
      last_error: row.callback_error,
    },
    result_url: url,
    report_url: isCompleted ? `${url}/report` : null,
    raw_output_url: isCompleted ? `${url}/raw` : null,
  };
}

/** The columns of an execution that has come to this end. With no outcome, it was cancelled. */
export function endingOf(startedAt: string | null, outcome?: Outcome) {
  const completed_at = now();
  const seconds = startedAt ? (Date.parse(completed_at) - Date.parse(startedAt)) / SECOND : null;
  const common = { completed_at, seconds, progress_message: null, sealed_input: null };
  if (!outcome) return { ...common, status: 'cancelled' } as const;
  if ('error' in outcome)
    return { ...common, status: 'failed', ...pick(outcome, 'error', 'error_kind') } as const;
  return { ...common, status: 'completed', progress_percent: 100, ...outcome } as const;
}

/** False if it had ended already. */
export async function endExecution(tx: TeamDb, row: executions.ExecutionRow, outcome?: Outcome) {
  const ending = endingOf(row.started_at, outcome);
  if (!(await executions.updateUnfinished(tx, row.id, ending))) return false;
  await announceEnd(tx, { ...row, ...ending });
  return true;
}

export async function announceEnd(tx: TeamDb, row: executions.ExecutionRow): Promise<void> {
  const { id: execution_id, tool_id, status } = row;
  await tx.emit('tools.execution.ended', { execution_id, tool_id, status });
  if (row.callback_status) await tx.enqueue(CALLBACK, { execution_id });
}

export function cancelExecution(db: TeamDb, address: Address): Promise<Schemas['Cancellation']> {
  return db.transaction(async (tx) => {
    const row = await requireExecution(tx, address);
    // The job's row first, as its attempts lock them.
    if (row.job_id) await cancel(tx, row.job_id);
    const wasStopped = await endExecution(tx, row);
    const { status } = await requireExecution(tx, address);
    const message = wasStopped
      ? 'The execution was cancelled.'
      : `The execution had ended already: it is ${status}.`;
    return { message, execution_id: row.id, status };
  });
}

function estimateFor({
  started_at,
  progress_percent,
  timeout_seconds,
}: executions.Outline): string {
  const start = started_at ? Date.parse(started_at) : Date.now();
  const atThisPace =
    progress_percent > 0 ? ((Date.now() - start) * 100) / progress_percent : Infinity;
  return new Date(start + Math.min(atThisPace, timeout_seconds * SECOND)).toISOString();
}
