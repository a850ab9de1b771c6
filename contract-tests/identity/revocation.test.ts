import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { DATA, GUARDIAN, IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { enrol } from '../support/second-factor.ts';
import { newSettings, newTeam, sharedServer, startServer } from '../support/server.ts';
import { mailedToken, withStore } from '../support/store.ts';

const ASSETS = `${GUARDIAN}/assets/`;
const json = { name: 'web-01', asset_type: 'server' };

const statusOf = async (caller) => (await caller.send('POST', ASSETS, { json })).status;
const member = ({ owner, user }) => `${IDENTITY}/admin/teams/${owner.teamId}/members/${user.id}`;

async function asSuperuser({ user }, method, rest, json) {
  return (await user.superuser()).expect(
    200,
    method,
    `${IDENTITY}/${rest.replace('ID', user.id)}`,
    { json },
  );
}

/** Each way of losing access, with what the user's token and key get on their next write. */
const LOSSES = {
  logout: [401, 201, ({ user }) => user.expect(200, 'POST', '/auth/logout')],
  'ending all logins': [
    401,
    201,
    ({ other }) => other.expect(200, 'DELETE', `${IDENTITY}/users/me/logins`),
  ],
  'key revocation': [
    201,
    401,
    ({ user, key }) => user.expect(200, 'DELETE', `${IDENTITY}/api-keys/${key.record.prefix}`),
  ],
  "an admin's key revocation": [
    201,
    401,
    ({ owner, key }) =>
      owner.expect(
        200,
        'DELETE',
        `${IDENTITY}/teams/${owner.teamId}/api-keys/${key.record.prefix}`,
      ),
  ],
  deactivation: [
    401,
    401,
    (scene) => asSuperuser(scene, 'PATCH', 'admin/users/ID/status', { is_active: false }),
  ],
  deletion: [401, 401, (scene) => asSuperuser(scene, 'DELETE', 'admin/users/ID')],
  demotion: [
    403,
    403,
    (scene) => scene.owner.expect(200, 'PATCH', member(scene), { json: { role: 'viewer' } }),
  ],
  removal: [403, 401, (scene) => scene.owner.expect(200, 'DELETE', member(scene))],
  leaving: [
    403,
    401,
    ({ user }) => user.expect(200, 'POST', `${IDENTITY}/teams/${user.teamId}/leave`),
  ],
  'a password change': [
    401,
    201,
    ({ other }) =>
      other.expect(200, 'PATCH', `${IDENTITY}/users/me`, { json: { password: NEW_PASSWORD } }),
  ],
  'an email change': [
    401,
    201,
    ({ other }) =>
      other.expect(200, 'PUT', `${IDENTITY}/admin/me`, { json: { email: newEmail() } }),
  ],
  "a superuser's password change": [
    401,
    201,
    (scene) =>
      asSuperuser(scene, 'PATCH', 'users/ID', {
        password: NEW_PASSWORD,
        current_password: PASSWORD,
      }),
  ],
  'a password reset': [
    401,
    201,
    async ({ owner, user }) => {
      const json = { token: await mailedToken(user, 'reset'), password: NEW_PASSWORD };
      await owner.expect(200, 'POST', '/auth/reset-password', { json });
    },
  ],
  'a new second factor': [401, 201, ({ other }) => enrol(other)],
  "the team's demand for a second factor": [
    403,
    403,
    async ({ owner }) => {
      await enrol(owner);
      await owner.expect(200, 'PUT', `${IDENTITY}/admin/teams/${owner.teamId}`, {
        json: { requires_second_factor: true },
      });
    },
  ],
};

async function newScene(owner) {
  const user = await owner.newMember('member');
  return { owner, user, key: await user.newKey(), other: await user.logIn(user.email) };
}

describe('losing access, with a warm cache', () => {
  for (const [name, [tokenStatus, keyStatus, lose]] of Object.entries(LOSSES)) {
    it(`holds from the next request after ${name}`, async () => {
      const scene = await newScene(await newTeam());
      const statuses = async () => [await statusOf(scene.user), await statusOf(scene.key)];
      assert.deepEqual(await statuses(), [201, 201]);
      await lose(scene);
      assert.deepEqual(await statuses(), [tokenStatus, keyStatus]);
    });
  }

  it('really is warm: a change made behind its back goes unseen, unless AUTH_CACHE_TTL is 0', async () => {
    for (const [AUTH_CACHE_TTL, status] of [
      [undefined, 200],
      ['0', 401],
    ]) {
      const server = await startServer(await newSettings({ AUTH_CACHE_TTL }));
      const user = await server.anonymous.newTeam();
      await withStore(user, (db) => db.change(db.from('users').update({ is_active: 0 })));
      await user.expect(status, 'GET', ASSETS);
      await server.stop();
    }
  });

  it('holds while the credential is in constant use', async () => {
    const owner = await newTeam();
    for (let round = 0; round < 5; round++) {
      const key = await owner.newKey();
      let isRevoked = false;
      const use = async () => {
        while (!isRevoked) await key.send('GET', ASSETS);
        await key.expect(401, 'GET', ASSETS);
      };
      const users = [use(), use(), use(), use()];
      await owner.expect(200, 'DELETE', `${IDENTITY}/api-keys/${key.record.prefix}`);
      isRevoked = true;
      await Promise.all(users);
    }
  });

  it('holds for a request whose body was held back until after, an upload too', async () => {
    for (const [target, body] of [
      [ASSETS, JSON.stringify(json)],
      [`${DATA}/imports?source=late`, '203.0.113.9'],
    ]) {
      const scene = await newScene(await newTeam());
      const headers = {
        ...scene.user.headers,
        'Content-Type': 'application/json',
        Expect: '100-continue',
      };
      const request = http.request((await sharedServer()).localUrl + target, {
        method: 'POST',
        headers,
      });
      await once(request, 'continue');
      await LOSSES.demotion[2](scene);
      const [response] = await once(request.end(body), 'response');
      assert.equal(response.resume().statusCode, 403, target);
    }
  });

  it('takes superuser away at once', async () => {
    const user = await newTeam();
    for (const [is_superuser, status] of [
      [true, 200],
      [false, 403],
    ]) {
      await asSuperuser({ user }, 'PATCH', 'admin/users/ID/role', { is_superuser });
      await user.expect(status, 'GET', `${IDENTITY}/admin/users`);
    }
  });
});

// Only PostgreSQL can be shared, so on SQLite there is nothing to skip.
if (process.env.TEST_DATABASE === 'postgres') {
  describe('two servers on one database', () => {
    it("each see the other's revocations on the next request", async () => {
      const first = await startServer(await newSettings());
      const { DATA_DIR, DATABASE_URL } = first.settings;
      const second = await startServer(await newSettings({ DATA_DIR, DATABASE_URL }));
      for (const name of ['logout', 'key revocation', 'demotion']) {
        const [tokenStatus, keyStatus, lose] = LOSSES[name];
        const scene = await newScene(await first.anonymous.newTeam());
        const statuses = () =>
          Promise.all([scene.user, scene.key].map((each) => statusOf(each.at(second.anonymous))));
        assert.deepEqual(await statuses(), [201, 201]);
        await lose(scene);
        assert.deepEqual(await statuses(), [tokenStatus, keyStatus], name);
      }
      await Promise.all([first.stop(), second.stop()]);
    });
  });
}
