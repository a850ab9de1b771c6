import assert from 'node:assert/strict';
import jwt from 'jsonwebtoken';
import { assertFields } from '../../test-support/suites.ts';
import { IDENTITY, newEmail, PASSWORD } from '../support/api.ts';
import { JWT_SECRET_KEY, sharedServer } from '../support/server.ts';

const ME = `${IDENTITY}/users/me`;

describe('logging in and out', () => {
  let anonymous, user;
  before(async () => {
    ({ anonymous } = await sharedServer());
    user = await anonymous.signUp();
  });
  const bearing = (token) => anonymous.with({ Authorization: `Bearer ${token}` });

  it('gives a different HS256 token each time, for 30 minutes', async () => {
    const options = { algorithms: ['HS256'], audience: 'merlon:auth' };
    const claims = jwt.verify(user.token, JWT_SECRET_KEY, options);
    assert.equal(claims.exp - claims.iat, 1800);
    assert.equal(claims.sub, (await user.get(ME)).id);
    assert.notEqual(jwt.decode((await anonymous.logIn(user.email)).token).jti, claims.jti);
  });

  it('takes the address in any letter case, and with spaces around it', async () => {
    const again = await anonymous.logIn(` ${user.email.toUpperCase()} `);
    assert.equal((await again.get(ME)).email, user.email);
  });

  it('answers a wrong password and an unknown address alike', async () => {
    for (const form of [
      { username: user.email, password: 'wrong' },
      { username: newEmail(), password: PASSWORD },
      { username: 'nul\0@example.com', password: '' },
    ]) {
      const { error } = await anonymous.expect(400, 'POST', '/auth/jwt/login', { form });
      assertFields(error, {
        message: 'The email address or the password is wrong.',
        details: { code: 'LOGIN_BAD_CREDENTIALS' },
      });
    }
  });

  it('revokes the presented token alone, from the next request', async () => {
    const leaving = await anonymous.logIn(user.email);
    await leaving.get(ME);
    await leaving.expect(200, 'POST', '/auth/logout');
    await leaving.expect(401, 'GET', ME);
    await leaving.expect(200, 'POST', '/auth/jwt/logout');
    await user.get(ME);
  });

  it('refuses forged, unsigned, expired, foreign and never-issued tokens', async () => {
    const claims = jwt.decode(user.token);
    const other = (await (await anonymous.signUp()).get(ME)).id;
    await bearing(jwt.sign(claims, JWT_SECRET_KEY)).get(ME);
    for (const token of [
      jwt.sign(claims, 'another secret'),
      jwt.sign(claims, null, { algorithm: 'none' }),
      jwt.sign(claims, JWT_SECRET_KEY, { algorithm: 'HS512' }),
      jwt.sign({ ...claims, exp: claims.iat - 1 }, JWT_SECRET_KEY),
      jwt.sign({ ...claims, aud: 'another:auth' }, JWT_SECRET_KEY),
      jwt.sign({ ...claims, jti: 'never issued' }, JWT_SECRET_KEY),
      jwt.sign({ ...claims, sub: other }, JWT_SECRET_KEY),
    ]) {
      await bearing(token).expect(401, 'GET', ME);
    }
  });

  it('accepts no token that could not be revoked, and says so at logout', async () => {
    const token = jwt.sign({ ...jwt.decode(user.token), jti: undefined }, JWT_SECRET_KEY);
    await bearing(token).expect(401, 'GET', ME);
    await bearing(token).expect(400, 'POST', '/auth/logout');
  });
});
