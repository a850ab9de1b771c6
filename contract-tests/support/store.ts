// The server's database, for what no request can arrange: time passing, and tampering.
import { Database } from '../../db/database.ts';
import { findAccount } from '../../db/identity/users.ts';
import { issueToken } from '../../domain/identity/one-time-tokens.ts';

export async function withStore({ connection }, work) {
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

export function minutesFromNow(minutes) {
  return new Date(Date.now() + minutes * 60_000).toISOString();
}

/** The token that a mail would carry, for tests that run without a mail server. */
export function mailedToken(user, purpose) {
  return withStore(user, async (db) =>
    issueToken(db, await findAccount(db, { email: user.email }), purpose),
  );
}
