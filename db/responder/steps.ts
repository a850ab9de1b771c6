// What has become of each step of a run. Whoever writes these first locks the run's job.
import type { Schemas } from '../../generated/exchanges.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';

export interface StepRow {
  /** The step's id, after the place of its item in each loop around it. */
  path: string;
  step: string;
  /** In the order of beginning. */
  position: number;
  status: Schemas['RunStep']['status'];
  tries: number;
  interruptions: number;
  started_at: string;
  completed_at: string | null;
  waiting_for: Schemas['Run']['waiting_for'];
  wake_at: string | null;
  /** The execution, analysis or approval that it waits for. */
  handle: string | null;
  /** Null between tries. */
  try_began_at: string | null;
  /** When the first try began that may have had its effect outside. */
  doubt_since: string | null;
  /** The action that undoes it, with its parameters worked out, as JSON. */
  undo: string | null;
  undo_due_at: string | null;
  undo_run_id: string | null;
  error: string | null;
  parameters: string | null;
  result: string | null;
}

export const OPEN: StepRow['status'][] = ['running', 'waiting'];

const COLUMNS: (keyof StepRow)[] = [
  ...(['path', 'step', 'position', 'status', 'tries', 'interruptions', 'started_at'] as const),
  ...(['completed_at', 'waiting_for', 'wake_at', 'handle', 'try_began_at', 'doubt_since'] as const),
  ...(['undo', 'undo_due_at', 'undo_run_id', 'error', 'parameters', 'result'] as const),
];

export const of = prepared<StepRow>((db, run_id) =>
  db.from('run_steps').select(COLUMNS).where({ run_id }).orderBy('position'),
);

/** Soonest first. */
export const wakeTimes = prepared<{ path: string; wake_at: string }>((db, run_id) =>
  db
    .from('run_steps')
    .select('path', 'wake_at')
    .where({ run_id, status: 'waiting' })
    .orderBy('wake_at'),
);

export function add(tx: TeamDb, run_id: string, rows: StepRow[]): Promise<void> {
  return tx.insert('run_steps', rows, { run_id }, COLUMNS);
}

export async function update(tx: TeamDb, run_id: string, path: string, changes: Partial<StepRow>) {
  await tx.update('run_steps', { run_id, path }, changes);
}

export async function remove(tx: TeamDb, run_id: string, path: string): Promise<void> {
  await tx.remove('run_steps', { run_id, path });
}
