import assert from 'node:assert/strict';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { enrol } from '../support/second-factor.ts';
import { newSettings, startServer } from '../support/server.ts';
import { minutesFromNow, updateRows } from '../support/store.ts';

const [USERS, ANALYTICS] = [`${IDENTITY}/admin/users`, `${IDENTITY}/analytics/admin`];

describe('administration', () => {
  let server, admin;
  beforeEach(async () => {
    server = await startServer(await newSettings());
    admin = await server.anonymous.superuser();
    admin.id = (await admin.get(`${IDENTITY}/users/me`)).id;
  });
  afterEach(() => server.stop());

  it('keeps the last active superuser, on every route and in a race', async () => {
    const second = await admin.newTeam();
    const json = { is_active: false, is_superuser: false, current_password: PASSWORD };
    await admin.expect(200, 'PATCH', `${IDENTITY}/users/${second.id}`, {
      json: { is_superuser: true, is_active: false },
    });
    for (const route of [
      'PATCH admin/users/ID/status',
      'PATCH admin/users/ID/superuser',
      'PATCH admin/users/ID/role',
      'PATCH users/ID',
      'DELETE admin/me/account',
    ]) {
      const [method, path] = route.replace('ID', admin.id).split(' ');
      await admin.expect(409, method, `${IDENTITY}/${path}`, { json });
    }
    await admin.expect(409, 'DELETE', `${USERS}/${admin.id}`);

    await admin.expect(200, 'PATCH', `${USERS}/${second.id}/status`, { json: { is_active: true } });
    const rival = await second.logIn(second.email);
    const replies = await Promise.all([
      admin.send('PATCH', `${USERS}/${second.id}/superuser`, { json }),
      rival.send('PATCH', `${USERS}/${admin.id}/superuser`, { json }),
    ]);
    assert.equal(replies.filter(({ status }) => status === 200).length, 1);
  });

  it('deactivates, reactivates, lists and deletes users', async () => {
    const [user, other] = [await admin.newTeam(), await admin.signUp('Z_z@example.com')];
    const [key, member] = [await user.newKey(), await user.newMember('member')];
    const setActive = (is_active) =>
      admin.expect(200, 'PATCH', `${USERS}/${user.id}/status`, {
        json: { is_active, is_superuser: true },
      });
    assertFields(await setActive(false), { is_active: false, is_superuser: false });
    assert.equal(
      (await user.tryLogIn(user.email)).body.error.details.code,
      'LOGIN_BAD_CREDENTIALS',
    );
    const ids = async (query) => (await admin.get(`${USERS}?${query}`)).map(({ id }) => id);
    assert.deepEqual(
      [await ids('is_active=false'), await ids('search=_Z')],
      [[user.id], [other.id]],
    );
    const { headers, body } = await admin.send('GET', `${USERS}?limit=1`);
    assert.deepEqual([headers['x-total-count'], body.length], ['4', 1]);

    await setActive(true);
    await user.expect(401, 'GET', `${GUARDIAN}/assets/`);
    await key.get(`${GUARDIAN}/assets/`);

    assertFields(await admin.get(`${USERS}/${user.id}/can-delete`), {
      can_delete: false,
      teams_to_delete: [],
    });
    await admin.expect(409, 'DELETE', `${IDENTITY}/users/${user.id}`);
    await admin.expect(200, 'DELETE', `${USERS}/${member.id}`);
    const { can_delete, teams_to_delete } = await admin.get(`${USERS}/${user.id}/can-delete`);
    assert.deepEqual([can_delete, teams_to_delete.map(({ id }) => id)], [true, [user.teamId]]);
    await admin.expect(200, 'DELETE', `${IDENTITY}/users/${user.id}`);
    await admin.expect(404, 'GET', `${USERS}/${user.id}`);
  });

  it("asks a superuser for proof before anyone's credentials change, their own too", async () => {
    const user = await admin.newTeam();
    await updateRows(admin, 'logins', { user_id: admin.id }, { created_at: minutesFromNow(-6) });
    for (const { id } of [user, admin]) {
      for (const json of [{ password: NEW_PASSWORD }, { email: newEmail() }]) {
        assert.equal(
          await admin.refusal(400, 'PATCH', `${IDENTITY}/users/${id}`, { json }),
          'CURRENT_PASSWORD_REQUIRED',
        );
      }
      await admin.expect(400, 'POST', `${USERS}/${id}/remove-second-factor`, { json: {} });
    }
  });

  it('counts what is really there', async () => {
    const [user, locked] = [await admin.newTeam(), await admin.newTeam()];
    await user.logIn(user.email);
    await enrol(user); // ends the second login
    const [key, unused] = [await user.newKey(), await user.newKey()];
    await user.expect(200, 'DELETE', `${IDENTITY}/api-keys/${unused.record.prefix}`);
    await key.expect(201, 'POST', `${GUARDIAN}/assets/`, {
      json: { name: 'a', asset_type: 'server' },
    });
    for (const email of [locked.email, newEmail()])
      for (let n = 0; n < 6; n++) await user.tryLogIn(email, 'wrong');

    assertFields(await admin.get(`${ANALYTICS}/system-stats`), {
      users: { total: 3, active: 3, verified: 0, superusers: 1, with_second_factor: 1, locked: 1 },
      teams: { total: 3, requiring_second_factor: 0 },
      api_keys: { total: 2, active: 1 },
      logins: { active: 3 },
    });
    const { active_users, days } = await admin.get(`${ANALYTICS}/user-activity?days=3`);
    const sum = (name) => days.reduce((total, day) => total + day[name], 0);
    assert.deepEqual(
      [days.length, active_users, sum('logins'), sum('failed_logins'), sum('registrations')],
      [3, 3, 4, 5, 3],
    );
    // Three teams made, one second factor, two keys made and one revoked; and one asset.
    assertFields(await admin.get(`${ANALYTICS}/usage-summary`), {
      changes: 8,
      changes_by_service: { identity: 7, guardian: 1 },
      active_teams: 3,
      api_keys_used: 1,
    });
    await admin.with({ 'X-Gateway-Secret': '' }).expect(403, 'GET', `${IDENTITY}/admin/metrics`);
  });
});
