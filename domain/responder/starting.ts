// Where every run begins, whatever asked for it.
import * as runs from '../../db/responder/runs.ts';
import type { RunRow } from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { pick } from '../../kernel/collections.ts';
import type { Fields } from '../../kernel/json.ts';
import { now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { joinCase } from './case-notes.ts';
import { RUN } from './job-types.ts';
import { actorOf, type Principal } from './principal.ts';
import type { Current } from './programs.ts';

export interface Order extends Partial<
  Pick<RunRow, 'trigger_source' | 'priority' | 'alert_id' | 'incident_id'>
> {
  trigger: RunRow['trigger'];
  principal: Principal;
  data: Fields;
  /** The playbooks whose runs led to this one. */
  chain?: string[];
}

const PRIORITIES = { low: -1, normal: 0, high: 1, critical: 2 };

export const UNBEGUN = {
  status: 'started',
  job_id: null,
  resumes: 0,
  error: null,
  summary: null,
  started_at: null,
  deadline: null,
  completed_at: null,
} as const;

export function newRun({ program, row }: Current, order: Order): RunRow {
  const { id: playbook_id, name: playbook_name } = program.playbook;
  const {
    trigger,
    trigger_source = null,
    priority = 'normal',
    alert_id = null,
    incident_id = null,
  } = order;
  return {
    ...{ id: newId(), playbook_id, playbook_name, ...UNBEGUN, created_at: now() },
    ...{ playbook_version: String(row?.number ?? 1), version_id: row?.version_id ?? '' },
    ...{
      trigger,
      trigger_source,
      priority,
      alert_id,
      incident_id,
      undo_of: null,
      undo_steps: null,
    },
    principal: JSON.stringify(order.principal),
    chain: JSON.stringify([...(order.chain ?? []), playbook_id]),
    trigger_data: JSON.stringify(order.data),
  };
}

export function queue(tx: TeamDb, run: RunRow, isConcurrent: boolean | undefined): Promise<string> {
  const payload = { run_id: run.id, turn: isConcurrent ? undefined : run.playbook_id };
  const cause = { actor: actorOf(run), resource_id: run.id };
  return tx.enqueue(RUN, payload, { priority: PRIORITIES[run.priority], cause });
}

/** One that has ended already is only recorded. */
export async function startRun(
  tx: TeamDb,
  made: RunRow,
  isConcurrent: boolean | undefined,
): Promise<RunRow> {
  const run = made.completed_at ? made : { ...made, job_id: await queue(tx, made, isConcurrent) };
  await runs.create(tx, run);
  if (run.incident_id) await joinCase(tx, run.incident_id, run);
  // A trigger that fails on this very event would otherwise raise it for ever.
  if (run.status === 'failed' && run.trigger_source !== 'responder.run.ended')
    await tx.emit('responder.run.ended', {
      run_id: run.id,
      ...pick(run, 'playbook_id', 'error'),
      status: run.status,
    });
  return run;
}
