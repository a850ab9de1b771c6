import type { Schemas } from '../../generated/exchanges.ts';
import type { PageWindow, Query } from '../handle.ts';
import { prepared } from '../prepared.ts';
import { recordsOf } from '../records.ts';
import type { TeamDb } from '../team-db.ts';

export interface RunRow extends Omit<
  Schemas['ListedRun'],
  'run_id' | 'started_by' | 'duration_seconds'
> {
  id: string;
  version_id: string;
  /** Null if it ended before it could start. */
  job_id: string | null;
  /** Whom it acts for, as JSON. */
  principal: string;
  /** The playbooks whose runs led to this one, and its own, as JSON. */
  chain: string;
  resumes: number;
  deadline: string | null;
  trigger_data: string;
  summary: string | null;
  /** What a run that undoes another does in place of its playbook's steps, as JSON. */
  undo_steps: string | null;
}

export type ListedRow = Pick<RunRow, (typeof LISTED)[number]>;

export interface Tally {
  playbook_id: string;
  status: RunRow['status'];
  total: number;
  latest: string;
}

const LISTED = [
  ...(['id', 'playbook_id', 'playbook_name', 'playbook_version', 'status', 'principal'] as const),
  ...(['trigger', 'trigger_source', 'priority', 'alert_id', 'incident_id', 'undo_of'] as const),
  ...(['error', 'created_at', 'started_at', 'completed_at'] as const),
];
const UNFINISHED = ['started', 'running'];

const withId = prepared<RunRow>((db, id) => db.from('runs').where({ id }));

export const { create, update } = recordsOf<RunRow>('runs');

export async function find(db: TeamDb, id: string): Promise<RunRow | undefined> {
  return (await withId(db, id))[0];
}

export function unfinished(id: string) {
  return (rows: Query) => rows.where({ id }).whereIn('status', UNFINISHED);
}

/** Undoing is never in another run's way. */
export async function anyUnfinished(db: TeamDb, playbook_id: string): Promise<string | undefined> {
  const rows = db.from('runs').where({ playbook_id, undo_of: null }).whereIn('status', UNFINISHED);
  return (await db.column(rows.limit(1), 'id'))[0];
}

export function ofAlert(db: TeamDb, alert_id: string): Promise<ListedRow[]> {
  return db.all(db.from('runs').select(LISTED).where({ alert_id }));
}

export function list(
  db: TeamDb,
  filter: PageWindow & { playbook_id?: string; alert_id?: string; status?: string; since?: string },
) {
  const { playbook_id, alert_id, status, since } = filter;
  const query = db.from('runs').select(LISTED).orderBy('id', 'desc');
  if (playbook_id !== undefined) query.where({ playbook_id });
  if (alert_id !== undefined) query.where({ alert_id });
  if (status) query.whereIn('status', status === 'running' ? UNFINISHED : [status]);
  if (since) query.where('created_at', '>=', since);
  return db.page<ListedRow>(query, filter);
}

export function tallies(db: TeamDb, playbookIds: string[]): Promise<Tally[]> {
  return db.all(
    db
      .from('runs')
      .select('playbook_id', 'status')
      .count('* as total')
      .max('created_at as latest')
      .where(db.oneOf('playbook_id', playbookIds))
      .whereNull('undo_of')
      .groupBy('playbook_id', 'status'),
  );
}

export function countWaitingTurns(db: TeamDb, playbook_id: string, cron: string): Promise<number> {
  const waiting = { playbook_id, status: 'started', trigger: 'cron', trigger_source: cron };
  return db.count(db.from('runs').where(waiting));
}
