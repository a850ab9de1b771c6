import assert from 'node:assert/strict';
import { newTeamDb, openDatabase } from '../test-support/databases.ts';
import { actionOf } from './audit-writer.ts';

describe('a handle with an action', () => {
  let db;
  beforeEach(
    async () => (db = (await newTeamDb(await openDatabase())).during(actionOf('any', 'change'))),
  );
  const row = (id) => ({ id, name: 'n', payload: '{}', created_at: 'now' });
  const recorded = () => db.column(db.from('audit_entries').orderBy('sequence'), 'resource_id');

  it('records one entry for each transaction that changes a row, with no code of its own', async () => {
    await db.transaction(async (tx) => {
      await tx.insert('events', [row('a')]);
      await tx.insert('events', [row('b')]);
    });
    await db.update('events', { id: 'none' }, { name: 'm' });
    await db.remove('events', { id: 'b' });
    assert.deepEqual(await recorded(), ['a', 'b']);
  });

  it('keeps neither a change without its entry, nor an entry without its change', async () => {
    await assert.rejects(db.during(actionOf(null, 'unstorable')).insert('events', [row('a')]));
    await assert.rejects(
      db.transaction((tx) => tx.insert('events', [row('b')]).then(() => assert.fail())),
    );
    assert.deepEqual([await db.count(db.from('events')), await recorded()], [0, []]);
  });
});
