import assert from 'node:assert/strict';
import { DAY, fromNow } from '../platform/clock.ts';
import { newLocation, newTeamDb, openDatabase } from '../test-support/databases.ts';
import { Database } from './database.ts';
import { openEngine } from './engines/index.ts';
import { parseSettings } from '../platform/settings.ts';
import { removeExpired } from './retention/index.ts';

describe('the database', () => {
  it('is refused when a newer version has migrated it', async () => {
    const location = await newLocation();
    const database = await Database.open(location, []);
    const db = database.system();
    await db.change(db.from('knex_migrations').insert({ name: '999-future', batch: 9 }));
    await database.close();
    await assert.rejects(Database.open(location, []), /a newer version of Merlon/);
  });

  it('shows in a snapshot nothing that was written after it was opened', async () => {
    const location = await newLocation();
    const [database, engine] = [await Database.open(location, []), await openEngine(location)];
    const snapshot = await engine.openSnapshot();
    const db = database.system();
    await db.change(db.from('installation').insert({ name: 'key', value: 'later' }));
    const table = (await snapshot.tables()).find(({ name }) => name === 'installation');
    const rows = [];
    for await (const row of snapshot.read(table)) rows.push(row);
    await snapshot.close().then(() => Promise.all([engine.close(), database.close()]));
    assert.deepEqual(rows, []);
  });

  it('drops what is past keeping, but never the upload of an import that is waiting', async () => {
    const database = await openDatabase();
    const db = await newTeamDb(database);
    const aged = (days) => ({ created_at: fromNow(-days * DAY) });
    const chunk = (import_id, days) => ({
      import_id,
      position: 0,
      sealed: Buffer.of(1),
      ...aged(days),
    });
    const waiting = {
      id: 'waiting',
      service: 'data',
      subject: '',
      status: 'queued',
      file_digest: '',
      warnings: '[]',
    };
    await db.insert(
      'events',
      [29, 31].map((days) => ({ id: `${days} days`, name: '', payload: '', ...aged(days) })),
    );
    await db.insert('imports', [{ ...waiting, chunk_count: 1, ...aged(2) }]);
    await db.insert('upload_chunks', [
      chunk('abandoned', 2),
      chunk('arriving', 0),
      chunk('waiting', 2),
    ]);

    assert.equal(await removeExpired(database.system(), parseSettings({})), 2);
    assert.deepEqual(await db.all(db.from('events').select('id')), [{ id: '29 days' }]);
    const chunks = await db.all(db.from('upload_chunks').orderBy('import_id'));
    assert.deepEqual(
      chunks.map(({ import_id }) => import_id),
      ['arriving', 'waiting'],
    );
  });
});
