import * as counts from '../../db/identity/counts.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { lastDates } from '../times.ts';

export async function userActivity(db: SystemDb, days: number): Promise<Schemas['UserActivity']> {
  const dates = lastDates(days);
  const [since = ''] = dates;
  const logins = await counts.actionsByDay(db, 'login', since);
  const failures = await counts.actionsByDay(db, 'failedLogin', since);
  const registrations = await counts.registrationsByDay(db, since);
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
  const [since = ''] = lastDates(days);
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
