import { prepared } from './prepared.ts';
import type { SystemDb } from './system-db.ts';
import type { TeamDb } from './team-db.ts';

export interface Schedule {
  id: string;
  job_name: string;
  payload: string;
  cron: string;
  time_zone: string;
  next_run_at: string;
}

export function find(db: TeamDb, id: string): Promise<Schedule | undefined> {
  return db.one(db.from('schedules').where({ id }));
}

export async function replace(tx: TeamDb, schedule: Schedule): Promise<void> {
  await tx.remove('schedules', { id: schedule.id });
  await tx.insert('schedules', [schedule]);
}

export const dueAt = prepared<Schedule & { team_id: string }, SystemDb>((db, time) =>
  db.from('schedules').where('next_run_at', '<=', time).orderBy('next_run_at'),
);

/** False if another process has taken this turn. */
export async function advance(tx: TeamDb, schedule: Schedule, to: string): Promise<boolean> {
  const { id, next_run_at } = schedule;
  return (await tx.update('schedules', { id, next_run_at }, { next_run_at: to })) === 1;
}

export async function remove(tx: TeamDb, id: string): Promise<void> {
  await tx.remove('schedules', { id });
}
