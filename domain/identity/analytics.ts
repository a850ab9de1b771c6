import * as counts from '../../db/identity/counts.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { DAY, fromNow } from '../../platform/clock.ts';

export async function userActivity(db: SystemDb, days: number): Promise<Schemas['UserActivity']> {
  const since = daysAgo(days - 1);
  const logins = await counts.actionsByDay(db, 'login', since);
  const failures = await counts.actionsByDay(db, 'failedLogin', since);
  const registrations = await counts.registrationsByDay(db, since);
  const dates = Array.from({ length: days }, (_, index) => daysAgo(days - 1 - index));
  return {
    period_days: days,
    active_users: await counts.usersWithAction(db, 'login', since),
    days: dates.map((date) => ({
      date,
      logins: logins.get(date)?.total ?? 0,
      failed_logins: failures.get(date)?.total ?? 0,
      active_users: logins.get(date)?.users ?? 0,
      registrations: registrations.get(date) ?? 0,
    })),
  };
}

export async function usageSummary(db: SystemDb, days: number): Promise<Schemas['UsageSummary']> {
  const since = daysAgo(days - 1);
  const rows = await counts.teamChanges(db, since);
  const byService: Record<string, number> = {};
  for (const { service, total } of rows) byService[service] = (byService[service] ?? 0) + total;
  return {
    period_days: days,
    changes: rows.reduce((sum, { total }) => sum + total, 0),
    changes_by_service: byService,
    active_teams: new Set(rows.map((row) => row.team_id)).size,
    api_keys_used: await counts.keysUsed(db, since),
  };
}

/** A date in UTC. As text, it sorts just before that day's first time. */
function daysAgo(days: number): string {
  return fromNow(-days * DAY).slice(0, 10);
}
