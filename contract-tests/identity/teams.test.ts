import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY, newEmail, PASSWORD } from '../support/api.ts';
import { newTeam } from '../support/server.ts';
import { withStore } from '../support/store.ts';

const TEAMS = `${IDENTITY}/teams`;

describe('managing a team', () => {
  let owner, team;
  beforeEach(async () => {
    owner = await newTeam();
    team = `${IDENTITY}/admin/teams/${owner.teamId}`;
  });
  const setRole = (caller, { id }, role) =>
    caller.send('PATCH', `${team}/members/${id}`, { json: { role } });
  const remove = (caller, { id }) => caller.send('DELETE', `${team}/members/${id}`);
  const statusOf = async (reply) => (await reply).status;

  it('creates, renames and switches', async () => {
    const key = await owner.newKey();
    const { id } = await owner.expect(201, 'POST', TEAMS, { json: { name: 'Lab' } });
    const json = { name: ' Zürich lab ', owner_id: 'someone' };
    assertFields(await owner.expect(200, 'PUT', `${IDENTITY}/admin/teams/${id}`, { json }), {
      name: 'Zürich lab',
      owner_id: owner.id,
    });
    await owner.expect(201, 'POST', `${GUARDIAN}/assets/`, {
      json: { name: 'a', asset_type: 'server' },
    });

    await owner.expect(200, 'POST', `${TEAMS}/${id}/switch`);
    assert.deepEqual(
      (await owner.get(TEAMS)).map((each) => each.id),
      [id, owner.teamId],
    );
    assert.deepEqual([(await owner.assets()).length, (await key.assets()).length], [0, 1]);
  });

  it("lets nobody switch to, or leave, another's team", async () => {
    const outsider = await newTeam();
    for (const step of ['switch', 'leave'])
      await outsider.expect(404, 'POST', `${TEAMS}/${owner.teamId}/${step}`);
    assert.equal(await statusOf(remove(owner, outsider)), 404);
  });

  it('lets an admin neither touch an owner nor become one', async () => {
    const [admin, second] = [await owner.newMember('admin'), await owner.newMember('owner')];
    assert.equal(await statusOf(setRole(admin, admin, 'owner')), 403);
    assert.equal(await statusOf(setRole(admin, second, 'viewer')), 403);
    assert.equal(await statusOf(remove(admin, second)), 403);
  });

  it('keeps its last owner, and passes ownership on', async () => {
    const heir = await owner.newMember('member');
    assert.equal(await statusOf(setRole(owner, owner, 'admin')), 409);
    assert.equal(await statusOf(remove(owner, owner)), 409);
    await owner.expect(409, 'POST', `${TEAMS}/${owner.teamId}/leave`);
    await owner.expect(409, 'DELETE', `${IDENTITY}/admin/me/account`, {
      json: { password: PASSWORD },
    });

    await setRole(owner, heir, 'owner');
    await owner.expect(200, 'DELETE', `${IDENTITY}/admin/me/account`, {
      json: { password: PASSWORD },
    });
    assertFields((await heir.get(TEAMS))[0], {
      id: owner.teamId,
      owner_id: heir.id,
      role: 'owner',
    });
  });

  it('keeps one of two owners who remove each other at once', async () => {
    const second = await owner.newMember('owner');
    const statuses = await Promise.all(
      [remove(owner, second), remove(second, owner)].map(statusOf),
    );
    assert.equal(statuses.filter((status) => status === 200).length, 1, String(statuses));
  });

  it('withdraws the invitations of someone who could no longer make them', async () => {
    const pending = async () => (await owner.get(`${team}/invitations`)).map(({ role }) => role);
    const second = await owner.newMember('owner');
    await second.invite(newEmail(), 'owner');
    const { email, token } = await second.invite(newEmail(), 'admin');
    await setRole(owner, second, 'admin');
    assert.deepEqual(await pending(), ['admin']);
    await remove(owner, second);
    const json = { email, password: PASSWORD, invitation: token };
    assert.equal(
      await owner.refusal(400, 'POST', '/auth/register', { json }),
      'INVITATION_INVALID',
    );
  });

  it('gives a link to pass on where there is no mail, until it is withdrawn', async () => {
    const { email, token, link, mail_queued } = await owner.invite(newEmail());
    assert.equal(mail_queued, false);
    assert.equal(new URL(link).hash, `#${new URLSearchParams({ token, email })}`);
    await owner.expect(200, 'DELETE', `${team}/invitations/${email.toUpperCase()}`);
    await owner.expect(400, 'POST', '/auth/register', {
      json: { email, password: PASSWORD, invitation: token },
    });
  });

  it("deletes a team only by its name, and then every row of it and none of another's", async () => {
    const other = await newTeam();
    for (const each of [owner, other]) {
      await each.importReport(example('office.nessus'));
      await each.importFeed(example('indicators.txt'));
    }
    const [key, [{ name }]] = [await owner.newKey(), await owner.get(TEAMS)];
    await owner.expect(400, 'DELETE', `${team}?name=Another`);
    await owner.expect(200, 'DELETE', `${team}?${new URLSearchParams({ name })}`);
    await key.expect(401, 'GET', `${GUARDIAN}/assets/`);
    assert.deepEqual(await owner.get(TEAMS), []);

    await withStore(owner, async (db) => {
      await eventually(
        async () => (await db.count(db.from('teams').where({ id: owner.teamId }))) === 0,
      );
      const tables =
        process.env.TEST_DATABASE === 'postgres'
          ? `select table_name as name from information_schema.columns where column_name = 'team_id'`
          : `select m.name from sqlite_master m, pragma_table_info(m.name) c where c.name = 'team_id'`;
      for (const { name: table } of await db.read({ sql: tables, bindings: [] })) {
        assert.equal(await db.count(db.from(table).where({ team_id: owner.teamId })), 0, table);
      }
    });
    assert.equal((await other.search()).length, 6);
  });
});
