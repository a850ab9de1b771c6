import assert from 'node:assert/strict';
import { assertFields } from '../../test-support/suites.ts';
import { IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { newTeam } from '../support/server.ts';
import { hashAtFullCost, mailedToken, minutesFromNow, updateRows } from '../support/store.ts';

const ME = `${IDENTITY}/users/me`;

describe('changing your account', () => {
  let user;
  beforeEach(async () => (user = await newTeam()));
  const refusal = (json) => user.refusal(400, 'PATCH', ME, { json });

  it('changes the password on each route, and keeps only the login that did it', async () => {
    let current_password = PASSWORD;
    for (const [method, path] of [
      ['POST', 'admin/me/change-password'],
      ['PUT', 'admin/me/password'],
      ['PATCH', 'admin/me/profile'],
    ]) {
      const [other, password] = [
        await user.logIn(user.email, current_password),
        `${NEW_PASSWORD} ${method}`,
      ];
      await user.expect(200, method, `${IDENTITY}/${path}`, {
        json: { current_password, password, new_password: password },
      });
      await other.expect(401, 'GET', ME);
      assert.equal((await user.tryLogIn(user.email, current_password)).status, 400);
      current_password = password;
    }
    await user.logIn(user.email, current_password);
  });

  it('needs the current password once the login is five minutes old', async () => {
    await updateRows(user, 'logins', { user_id: user.id }, { created_at: minutesFromNow(-5.1) });
    for (const json of [{ password: NEW_PASSWORD }, { email: newEmail() }]) {
      assert.equal(await refusal(json), 'CURRENT_PASSWORD_REQUIRED');
      assert.equal(await refusal({ ...json, current_password: 'wrong' }), 'CURRENT_PASSWORD_WRONG');
    }
    await user.expect(200, 'PATCH', ME, {
      json: { password: NEW_PASSWORD, current_password: PASSWORD },
    });
  });

  it('refuses a weak password or a taken address, and changes nothing', async () => {
    assert.equal(
      await refusal({ email: newEmail(), password: 'password1234' }),
      'REGISTER_INVALID_PASSWORD',
    );
    assert.equal(
      await refusal({ email: 'Admin@example.com', password: NEW_PASSWORD }),
      'UPDATE_USER_EMAIL_ALREADY_EXISTS',
    );
    await user.logIn(user.email);
  });

  it('ignores privileged fields on each route', async () => {
    const before = await user.get(ME);
    const json = {
      id: 'x',
      is_superuser: true,
      is_verified: true,
      is_active: false,
      password_hash: '',
    };
    for (const [method, path] of [
      ['PATCH', 'users/me'],
      ['PUT', 'admin/me'],
      ['PATCH', 'admin/me/profile'],
    ]) {
      assert.deepEqual(await user.expect(200, method, `${IDENTITY}/${path}`, { json }), before);
    }
  });

  it('unverifies a new address, and voids the links that went to the old one', async () => {
    const use = async (status, path, token) =>
      user.expect(status, 'POST', path, { json: { token, password: NEW_PASSWORD } });
    await use(200, '/auth/verify', await mailedToken(user, 'verify'));
    const [verify, reset] = [await mailedToken(user, 'verify'), await mailedToken(user, 'reset')];
    const email = newEmail();
    assertFields(await user.expect(200, 'PATCH', ME, { json: { email: email.toUpperCase() } }), {
      email,
      is_verified: false,
    });
    await use(400, '/auth/verify', verify);
    await use(400, '/auth/reset-password', reset);
  });

  it('takes a reset token once, in time, and for no other purpose', async () => {
    const reset = (token, password = NEW_PASSWORD) =>
      user.send('POST', '/auth/reset-password', { json: { token, password } });
    const codeOf = async (reply) => (await reply).body.error?.details?.code;
    const late = await mailedToken(user, 'reset');
    await updateRows(
      user,
      'one_time_tokens',
      { user_id: user.id },
      { expires_at: minutesFromNow(-1) },
    );
    for (const token of [late, await mailedToken(user, 'verify'), user.token.slice(0, 200)]) {
      assert.equal(await codeOf(reset(token)), 'RESET_PASSWORD_BAD_TOKEN');
    }
    const token = await mailedToken(user, 'reset');
    assert.equal(await codeOf(reset(token, 'short')), 'REGISTER_INVALID_PASSWORD');
    const replies = await Promise.all([reset(token), reset(token), reset(token)]);
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 400, 400]);
  });

  it('gives no lasting token to a login that races a password change', async () => {
    await hashAtFullCost(user);
    const change = user.expect(200, 'PATCH', ME, { json: { password: NEW_PASSWORD } });
    const logins = await Promise.all([1, 2, 3, 4].map(() => user.tryLogIn(user.email)));
    await change;
    for (const { body } of logins) await user.bearing(body.access_token).expect(401, 'GET', ME);
  });

  it('deletes it only with the password, and frees the address', async () => {
    const target = `${IDENTITY}/admin/me/account`;
    assert.equal(
      await user.refusal(400, 'DELETE', target, { json: {} }),
      'CURRENT_PASSWORD_REQUIRED',
    );
    await user.expect(200, 'DELETE', target, { json: { password: PASSWORD } });
    await user.expect(401, 'GET', ME);
    assert.notEqual((await user.signUp(user.email)).id, user.id);
  });

  it('says so when there is no mail server to send a reset', async () => {
    const reply = await user.expect(202, 'POST', '/auth/forgot-password', {
      json: { email: user.email },
    });
    assert.equal(reply.mail_enabled, false);
    assert.match(reply.message, /Nothing was sent/);
  });
});

describe('your logins', () => {
  it('are listed, and can be ended one by one or all but this one', async () => {
    const [user, stranger] = [await newTeam(), await newTeam()];
    const [laptop, phone] = [
      await user.with({ 'User-Agent': 'laptop' }).logIn(user.email),
      await user.logIn(user.email),
    ];
    const listed = await user.get(`${ME}/logins`);
    assert.deepEqual(
      listed.map((each) => each.is_current),
      [false, false, true],
    );
    assertFields(listed[1], { user_agent: 'laptop', address: '127.0.0.1', method: 'password' });

    await stranger.expect(404, 'DELETE', `${ME}/logins/${listed[1].id}`);
    await user.expect(200, 'DELETE', `${ME}/logins/${listed[1].id}`);
    await laptop.expect(401, 'GET', ME);
    await phone.expect(200, 'DELETE', `${ME}/logins?keep_current=true`);
    await user.expect(401, 'GET', ME);
    assert.equal((await phone.get(`${ME}/logins`)).length, 1);
    await stranger.get(ME);
  });
});
