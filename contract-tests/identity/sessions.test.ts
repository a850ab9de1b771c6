import assert from 'node:assert/strict';
import jwt from 'jsonwebtoken';
import { IDENTITY, NEW_PASSWORD, PASSWORD } from '../support/api.ts';
import { newTeam, sharedServer } from '../support/server.ts';
import { minutesFromNow, updateRows } from '../support/store.ts';

const ME = `${IDENTITY}/users/me`;

describe("a browser's login", () => {
  let anonymous, user, origin, setCookie, browser;
  beforeEach(async () => {
    [{ anonymous }, user] = [await sharedServer(), await newTeam()];
    origin = anonymous.connection.url;
    [setCookie] = (await user.with({ Origin: origin }).send('POST', '/auth/session')).headers[
      'set-cookie'
    ];
    browser = anonymous.with({ Origin: origin, Cookie: setCookie.split(';')[0] });
  });
  const renewed = async (sender = browser) =>
    (await sender.expect(200, 'POST', '/auth/session/token')).access_token;
  const bearer = (token) => anonymous.with({ Authorization: `Bearer ${token}` });

  it('gives tokens of 30 minutes for the one login, which lasts 12 hours', async () => {
    assert.match(
      setCookie,
      /^__Host-merlon-session-\d+=[\w-]+; Max-Age=43(1\d\d|200); Path=\/; Secure; HttpOnly; SameSite=Strict$/,
    );
    const token = await renewed();
    const { iat, exp, jti } = jwt.decode(token);
    const [login, ...others] = await bearer(token).get(`${ME}/logins`);
    assert.deepEqual([exp - iat, jti, others], [1800, login.id, []]);
    assert.ok(login.expires_at > minutesFromNow(719) && login.expires_at < minutesFromNow(721));
  });

  it('is not set by the login itself', async () => {
    const { headers, body } = await anonymous.tryLogIn(user.email);
    assert.deepEqual(
      [headers['set-cookie'], Object.keys(body)],
      [undefined, ['access_token', 'token_type']],
    );
  });

  it('serves no other origin, no other operation, and no cookie that was changed', async () => {
    for (const Origin of ['https://evil.example', 'https://localhost:1', 'null']) {
      await browser.with({ Origin }).expect(403, 'POST', '/auth/session/token');
      await user.with({ Origin }).expect(403, 'POST', '/auth/session');
    }
    const Cookie = setCookie.split(';')[0];
    assert.equal(await renewed(anonymous.with({ Cookie })), null);
    assert.equal(await renewed(browser.with({ Cookie: Cookie.slice(0, -8) })), null);
    await browser.expect(401, 'GET', ME);
  });

  it('cannot be made from a token that is over five minutes old', async () => {
    await updateRows(user, 'logins', { user_id: user.id }, { created_at: minutesFromNow(-6) });
    await user.expect(400, 'POST', '/auth/session');
  });

  const ENDINGS = {
    'a logout with a later token': async () =>
      bearer(await renewed()).expect(200, 'POST', '/auth/logout'),
    'a new password': async () =>
      (await user.logIn(user.email)).patch(ME, {
        password: NEW_PASSWORD,
        current_password: PASSWORD,
      }),
    deactivation: async () =>
      (await user.superuser()).patch(`${IDENTITY}/admin/users/${user.id}/status`, {
        is_active: false,
      }),
  };
  for (const [name, end] of Object.entries(ENDINGS)) {
    it(`ends at ${name}`, async () => {
      const token = await renewed();
      await end();
      assert.equal(await renewed(), null);
      await bearer(token).expect(401, 'GET', ME);
    });
  }
});
