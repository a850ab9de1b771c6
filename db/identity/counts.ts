// Totals over the whole platform, for superusers.
import { now } from '../../platform/clock.ts';
import type { Query } from '../handle.ts';
import { PLATFORM_TEAM, type SystemDb } from '../system-db.ts';
import * as apiKeys from './api-keys.ts';
import * as loginFailures from './login-failures.ts';
import { live as liveTeams } from './teams.ts';

const DATE = 'substr(created_at, 1, 10)';

export async function systemStats(db: SystemDb) {
  const users = (where = {}) => db.count(db.from('users').where(where));
  const teams = (where = {}) => db.count(liveTeams(db).where(where));
  const liveLogins = db.from('logins').whereNull('ended_at').where('expires_at', '>', now());
  return {
    users: {
      total: await users(),
      active: await users({ is_active: 1 }),
      verified: await users({ is_verified: 1 }),
      superusers: await users({ is_superuser: 1 }),
      with_second_factor: await db.count(db.from('second_factors').whereNotNull('confirmed_at')),
      locked: await loginFailures.countLockedUsers(db),
    },
    teams: {
      total: await teams(),
      requiring_second_factor: await teams({ requires_second_factor: 1 }),
    },
    api_keys: {
      total: await db.count(db.from('api_keys')),
      active: await db.count(apiKeys.active(db)),
    },
    logins: { active: await db.count(liveLogins) },
    generated_at: now(),
  };
}

/** For each day, how many entries of the platform's log have an action, and for how many users. */
export async function actionsByDay(db: SystemDb, action: string, since: string) {
  const query = platformEntries(db, action, since).select(db.raw(`${DATE} as day`));
  const rows = await db.scan<{ day: string; total: number; users: number }>(
    query.count('* as total').countDistinct('resource_id as users').groupByRaw(DATE),
  );
  return new Map(rows.map((row) => [row.day, row]));
}

export async function usersWithAction(db: SystemDb, action: string, since: string) {
  const query = platformEntries(db, action, since).countDistinct('resource_id as users');
  return (await db.scan<{ users: number }>(query))[0]?.users ?? 0;
}

/** Of the accounts that still exist. */
export async function registrationsByDay(db: SystemDb, since: string) {
  const query = db
    .from('users')
    .where('created_at', '>=', since)
    .select(db.raw(`${DATE} as day`));
  const rows = await db.all<{ day: string; total: number }>(
    query.count('* as total').groupByRaw(DATE),
  );
  return new Map(rows.map(({ day, total }) => [day, total]));
}

export function teamChanges(db: SystemDb, since: string) {
  const teams = liveTeams(db).select('id');
  const entries = db
    .from('audit_entries')
    .whereIn('team_id', teams)
    .where('created_at', '>=', since);
  return db.scan<{ team_id: string; service: string; total: number }>(
    entries.select('team_id', 'service').count('* as total').groupBy('team_id', 'service'),
  );
}

export function keysUsed(db: SystemDb, since: string): Promise<number> {
  return db.count(db.from('api_keys').where('last_used_at', '>=', since));
}

function platformEntries(db: SystemDb, action: string, since: string): Query {
  const entries = db.from('audit_entries').where({ team_id: PLATFORM_TEAM, action });
  return entries.where('created_at', '>=', since);
}
