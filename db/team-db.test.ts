import assert from 'node:assert/strict';
import { newTeamDb, openDatabase } from '../test-support/databases.ts';
import { prepared } from './prepared.ts';

const event = (id, name = 'a') => ({ id, name, payload: '', created_at: '' });

describe('the team-bound handle', () => {
  let database, ours, theirs;
  before(async () => (database = await openDatabase()));
  beforeEach(async () => {
    [ours, theirs] = [await newTeamDb(database), await newTeamDb(database)];
    await ours.insert('events', [event('ours')]);
    await theirs.insert('events', [event('theirs')]);
  });
  const idsIn = async (db) => (await db.all(db.from('events').orderBy('id'))).map(({ id }) => id);

  it("reaches no other team's row through an orWhere", async () => {
    const widened = (query) =>
      query.where({ id: 'none' }).orWhere({ name: 'a' }).orWhereRaw('1 = 1');
    assert.equal(await ours.count(widened(ours.from('events'))), 1);
    assert.equal(await ours.update('events', widened, { payload: 'x' }), 1);
    assert.equal(await ours.remove('events', widened), 1);
    assert.deepEqual(await idsIn(theirs), ['theirs']);
  });

  it('refuses a table that is named directly', async () => {
    for (const query of [
      ours.builder('events'),
      ours.builder('events').where('team_id', ours.teamId).orWhere({ name: 'a' }),
      ours.from('events').join('events as other', 'other.name', 'events.name'),
      ours.from('events').whereRaw('name in (select name from events)'),
    ]) {
      await assert.rejects(ours.all(query), /not bound to the team/);
    }
  });

  it('puts no row in another team', async () => {
    await assert.rejects(async () =>
      ours.update('events', { id: 'ours' }, { team_id: theirs.teamId }),
    );
    await assert.rejects(ours.insert('events', [{ ...event('planted'), team_id: theirs.teamId }]));
    assert.deepEqual(await idsIn(theirs), ['theirs']);
  });

  it('binds a prepared read to the team of each call', async () => {
    const named = prepared((db, name) => db.from('events').select('id').where({ name }));
    const results = [await named(ours, 'a'), await named(theirs, 'a'), await named(ours, 'b')];
    assert.deepEqual(results, [[{ id: 'ours' }], [{ id: 'theirs' }], []]);
  });

  it('throws, and does not hang, when the outer handle is used in a transaction', async () => {
    await assert.rejects(
      ours.transaction(() => ours.insert('events', [event('b')])),
      /its own handle/,
    );
    await assert.rejects(
      ours.transaction(() => idsIn(ours)),
      /its own handle/,
    );
  });

  it('shows a transaction to others only once it commits, and never one that fails', async () => {
    const failing = ours.transaction(async (tx) => {
      await tx.insert('events', [event('uncommitted')]);
      assert.deepEqual(await idsIn(database.team(ours.teamId)), ['ours']);
      throw new Error('on purpose');
    });
    await assert.rejects(failing, /on purpose/);
    assert.deepEqual(await idsIn(ours), ['ours']);
  });

  it('inserts many rows at once, and sorts text by its bytes', async () => {
    await theirs.insert(
      'events',
      Array.from({ length: 1201 }, (_, n) => event(String(n))),
    );
    assert.equal(await theirs.count(theirs.from('events')), 1202);
    await ours.insert(
      'events',
      ['b', 'Z', 'é', '_'].map((id) => event(id)),
    );
    assert.deepEqual(await idsIn(ours), ['Z', '_', 'b', 'ours', 'é']);
  });
});
