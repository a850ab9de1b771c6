import { Cron } from 'croner';
import type { Database } from '../../db/database.ts';
import type { JobType } from '../../db/job-types.ts';
import * as schedules from '../../db/schedules.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { now } from '../../platform/clock.ts';
import { invalid, messageOf } from '../../platform/errors.ts';

interface Plan<Payload> {
  /** Unique within the team. */
  id: string;
  job: JobType<Payload>;
  payload: Payload;
  cron: string;
  timeZone?: string;
}

/** Creates or changes a schedule. Setting the same one again keeps its next turn. */
export async function setSchedule<Payload>(db: TeamDb, plan: Plan<Payload>): Promise<void> {
  const timing = { cron: plan.cron, time_zone: plan.timeZone ?? 'UTC' };
  const upcoming = nextTurn(timing);
  await db.transaction(async (tx) => {
    await tx.lock(`schedule ${plan.id}`);
    const stored = await schedules.find(tx, plan.id);
    const isSameTiming = stored?.cron === timing.cron && stored.time_zone === timing.time_zone;
    await schedules.replace(tx, {
      id: plan.id,
      job_name: plan.job.name,
      payload: JSON.stringify(plan.payload),
      ...timing,
      next_run_at: isSameTiming ? stored.next_run_at : upcoming,
    });
  });
}

/** Queues one job for each schedule that is due, however many turns it has missed. */
export async function fireDueSchedules(database: Database, types: readonly JobType<never>[]) {
  for (const schedule of await schedules.dueAt(database.system(), now())) {
    const type = types.find(({ name }) => name === schedule.job_name);
    if (!type) continue;
    await database.team(schedule.team_id).transaction(async (tx) => {
      const next = nextTurnIfAny(schedule);
      if (!(await schedules.advance(tx, schedule, next ?? schedule.next_run_at))) return;
      if (!next) await schedules.remove(tx, schedule.id);
      await tx.enqueue(type, JSON.parse(schedule.payload) as never);
    });
  }
}

/** Workers fire schedules before they claim jobs, so one that threw would stop every team's work. */
function nextTurnIfAny(schedule: schedules.Schedule): string | undefined {
  try {
    return nextTurn(schedule);
  } catch {
    return undefined;
  }
}

export function nextTurn({ cron, time_zone }: { cron: string; time_zone: string }): string {
  try {
    // Croner takes a text with a colon for a date, which comes only once.
    if (cron.includes(':')) throw new Error('it must be cron fields, and not a date or a time');
    const next = new Cron(cron, { timezone: time_zone }).nextRun();
    if (!next) throw new Error('it never comes due');
    return next.toISOString();
  } catch (error) {
    throw invalid(`The schedule "${cron}" in ${time_zone} is not valid: ${messageOf(error)}.`);
  }
}
