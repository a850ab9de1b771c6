import assert from 'node:assert/strict';
import { keyOf } from '../../db/identity/login-failures.ts';
import { GUARDIAN, IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { newSettings, newTeam, startServer } from '../support/server.ts';
import { hashAtFullCost, mailedToken, minutesFromNow, updateRows } from '../support/store.ts';

const statusesOf = async (replies) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();
const times = (count, make) => Array.from({ length: count }, make);

async function fail(api, email, count) {
  for (let n = 0; n < count; n++) assert.equal((await api.tryLogIn(email, 'wrong')).status, 400);
}

describe('the lockout', () => {
  let user;
  beforeEach(async () => (user = await newTeam()));
  const logInStatus = async (password) => (await user.tryLogIn(user.email, password)).status;

  it('follows five failures in any spelling, alike for known and unknown addresses', async () => {
    const messages = [];
    for (const email of [user.email, newEmail()]) {
      for (const spelling of [email, email.toUpperCase(), ` ${email}\t`, email, email])
        await fail(user, spelling, 1);
      const { status, headers, body } = await user.tryLogIn(email);
      assert.deepEqual([status, headers['retry-after']], [429, '900']);
      messages.push(body.error.message);
    }
    assert.equal(messages[0], messages[1]);
  });

  it('leaves tokens and keys working', async () => {
    const key = await user.newKey();
    await fail(user, user.email, 5);
    assert.equal(await logInStatus(), 429);
    for (const caller of [user, key]) await caller.get(`${GUARDIAN}/assets/`);
  });

  it('forgets failures at a login', async () => {
    for (let round = 0; round < 2; round++) {
      await fail(user, user.email, 4);
      assert.equal(await logInStatus(), 200);
    }
  });

  it('forgets failures, and lifts, when its time is up', async () => {
    const passTime = () =>
      updateRows(
        user,
        'login_failures',
        { email_hash: keyOf(user.email) },
        { expires_at: minutesFromNow(-1) },
      );
    await fail(user, user.email, 4);
    await passTime();
    await fail(user, user.email, 5);
    assert.equal(await logInStatus(), 429);
    await passTime();
    assert.equal(await logInStatus(), 200);
  });

  it('judges only five of many guesses made at once', async () => {
    await hashAtFullCost(user);
    const statuses = await statusesOf(times(30, (_, n) => user.tryLogIn(user.email, `guess ${n}`)));
    assert.deepEqual(statuses, [...times(5, () => 400), ...times(25, () => 429)]);
  });

  it('is not set off by many right passwords at once', async () => {
    await hashAtFullCost(user);
    assert.deepEqual(
      await statusesOf(times(12, () => user.tryLogIn(user.email))),
      times(12, () => 200),
    );
  });

  it('counts and holds on every route that checks a password', async () => {
    const routes = [
      ['POST', 'admin/me/change-password'],
      ['PUT', 'admin/me/password'],
      ['PATCH', 'users/me'],
      ['DELETE', 'admin/me/account'],
      ['POST', 'users/me/second-factor'],
    ];
    for (const [current_password, status] of [
      ['wrong', 400],
      [PASSWORD, 429],
    ]) {
      const json = { current_password, new_password: NEW_PASSWORD, password: NEW_PASSWORD };
      for (const [method, path] of routes)
        await user.expect(status, method, `${IDENTITY}/${path}`, { json });
    }
    assert.equal(await logInStatus(), 429);
  });

  it('follows an account to its new address', async () => {
    const email = newEmail();
    await fail(user, user.email, 5);
    await user.expect(200, 'PATCH', `${IDENTITY}/users/me`, { json: { email } });
    assert.equal((await user.tryLogIn(email)).status, 429);
  });

  it('is lifted by a superuser, and by a reset', async () => {
    const [admin, account] = [await user.superuser(), `${IDENTITY}/admin/users/${user.id}`];
    await fail(user, user.email, 5);
    assert.equal((await admin.get(account)).is_locked, true);
    await admin.expect(200, 'POST', `${account}/unlock`);
    await fail(user, user.email, 5);
    assert.equal(await logInStatus(), 429);
    const json = { token: await mailedToken(user, 'reset'), password: NEW_PASSWORD };
    await user.expect(200, 'POST', '/auth/reset-password', { json });
    assert.equal(await logInStatus(NEW_PASSWORD), 200);
  });

  it('outlives a restart', async () => {
    const first = await startServer(await newSettings());
    await fail(first.anonymous, 'admin@example.com', 5);
    await first.stop('SIGKILL');
    const second = await startServer(first.settings);
    assert.equal((await second.anonymous.tryLogIn('admin@example.com')).status, 429);
    await second.stop();
  });
});

describe('a burst of logins', () => {
  it('is turned away beyond a bounded queue, while other requests are answered', async () => {
    const server = await startServer(await newSettings(), { isChecked: false });
    const user = await server.local.logIn('admin@example.com');
    let pending = 250;
    const burst = times(pending, () => server.local.tryLogIn(newEmail()).finally(() => pending--));
    await Promise.any(burst.map(async (reply) => assert.equal((await reply).status, 429)));
    await user.get(`${GUARDIAN}/assets/`);
    assert.ok(pending > 0, 'the read must not have waited for the queue');
    for (const { status, headers } of await Promise.all(burst)) {
      assert.ok([400, 429].includes(status) && !headers['retry-after']);
    }
    await user.logIn(user.email);
    await server.stop();
  });

  it('cannot bring large bodies', async () => {
    const { status, body } = await (await newTeam()).tryLogIn(newEmail(), 'x'.repeat(70_000));
    assert.deepEqual(
      [status, body.error.message],
      [413, 'The body is larger than the limit of 64 KB.'],
    );
  });
});
