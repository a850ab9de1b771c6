// The server's database, for what no request can arrange: time passing, and tampering.
import { Database } from '../../db/database.ts';
import { findAccount } from '../../db/identity/users.ts';
import { issueToken } from '../../domain/identity/one-time-tokens.ts';
import { hashPassword } from '../../domain/identity/passwords.ts';
import { atEnd } from '../../test-support/cleanup.ts';
import { eventually } from '../../test-support/suites.ts';
import { PASSWORD } from './passwords.ts';

async function connectUntilEnd(settings) {
  const database = await Database.connect(settings, []);
  atEnd(() => database.close());
  return database;
}

export async function withStore({ connection }, work) {
  // Other servers get restarted, and must then find no one else in their database.
  if (connection.isLasting) {
    connection.store ??= connectUntilEnd(connection.settings);
    return work((await connection.store).system());
  }
  const database = await Database.connect(connection.settings, []);
  return work(database.system()).finally(() => database.close());
}

export function updateRows(api, table, where, changes) {
  return withStore(api, (db) =>
    db.transaction((tx) => {
      tx.noteAccessChange();
      return tx.change(tx.from(table).where(where).update(changes));
    }),
  );
}

/** For a test of a race, which needs the check of the user's password to take its real time. */
export async function hashAtFullCost(user) {
  await updateRows(user, 'users', { id: user.id }, { password_hash: await hashPassword(PASSWORD) });
}

export function minutesFromNow(minutes) {
  return new Date(Date.now() + minutes * 60_000).toISOString();
}

/** The token that a mail would carry, for tests that run without a mail server. */
export function mailedToken(user, purpose) {
  return withStore(user, async (db) =>
    issueToken(db, await findAccount(db, { email: user.email }), purpose),
  );
}

/** Like `eventually`, but the team's jobs do not sit out their pauses. */
export function hurried(team, read, isDone = Boolean, teamId = team.teamId) {
  return withStore(team, (db) =>
    eventually(async () => {
      const value = await read();
      if (!isDone(value))
        await db.team(teamId).update('jobs', { state: 'queued' }, { run_at: minutesFromNow(0) });
      return value;
    }, isDone),
  );
}

export function makeDue(team, scheduleId) {
  return withStore(team, (db) =>
    db.change(
      db
        .from('schedules')
        .where({ id: scheduleId })
        .update({ next_run_at: minutesFromNow(-1) }),
    ),
  );
}

/** Waits until none of the team's jobs is running or due. */
export function jobsDone(team) {
  return withStore(team, (db) =>
    eventually(async () => {
      const due = db
        .from('jobs')
        .where({ team_id: team.teamId })
        .where('run_at', '<=', minutesFromNow(0.2));
      return (await db.count(due.whereIn('state', ['queued', 'running']))) === 0;
    }),
  );
}
