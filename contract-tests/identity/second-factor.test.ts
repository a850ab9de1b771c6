import assert from 'node:assert/strict';
import { GUARDIAN, IDENTITY, NEW_PASSWORD, PASSWORD } from '../support/api.ts';
import { codeFor, enrol, FACTOR } from '../support/second-factor.ts';
import { newTeam } from '../support/server.ts';
import {
  hashAtFullCost,
  mailedToken,
  minutesFromNow,
  updateRows,
  withStore,
} from '../support/store.ts';

describe("the tests' authenticator", () => {
  it('agrees with RFC 6238, appendix B', () => {
    assert.equal(codeFor('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', 0, 1111111109_000), '081804');
  });
});

describe('a second factor', () => {
  let user, factor;
  beforeEach(async () => {
    user = await newTeam();
    factor = await enrol(user);
  });
  const withCode = async (code, password = PASSWORD) =>
    (await user.tryLogIn(user.email, password, { code })).status;
  const challenge = async () => (await user.tryLogIn(user.email)).body.error.details.challenge;
  const answer = (challenge, code) =>
    user.send('POST', '/auth/second-factor', { json: { challenge, code } });

  it('turns a right password into a challenge, which is no token and works once', async () => {
    const { status, body } = await user.tryLogIn(user.email);
    const { code, challenge } = body.error.details;
    assert.deepEqual([status, code], [400, 'SECOND_FACTOR_REQUIRED']);
    await user.bearing(challenge).expect(401, 'GET', FACTOR);
    assert.equal((await answer(challenge, codeFor(factor.secret, 3))).status, 400);
    const { access_token } = (await answer(challenge, codeFor(factor.secret, 1))).body;
    assert.deepEqual(await user.bearing(access_token).get(FACTOR), {
      enabled: true,
      recovery_codes_left: 10,
    });
    assert.equal(
      (await answer(challenge, factor.recoveryCodes[0])).body.error.details.code,
      'LOGIN_BAD_CHALLENGE',
    );
  });

  it('takes each code once, even when it comes several times at once', async () => {
    await hashAtFullCost(user);
    assert.equal(await withCode(factor.usedCode), 400);
    for (const code of [codeFor(factor.secret, 1), factor.recoveryCodes[0]]) {
      const statuses = await Promise.all([withCode(code), withCode(code)]);
      assert.deepEqual(statuses.sort(), [200, 400]);
    }
    assert.equal((await user.get(FACTOR)).recovery_codes_left, 9);
  });

  it('takes codes as people type them, but never in place of the password', async () => {
    assert.equal(await withCode(factor.recoveryCodes[0], 'wrong'), 400);
    assert.equal(
      await withCode(` ${factor.recoveryCodes[0].toUpperCase().replaceAll('-', ' ')}`),
      200,
    );
    assert.equal(await withCode(codeFor(factor.secret, 1).replace(/^.../, '$& ')), 200);
  });

  it("refuses another user's codes", async () => {
    const other = await enrol(await newTeam());
    assert.equal(await withCode(other.recoveryCodes[0]), 400);
  });

  it('counts wrong codes toward the lockout, and a right password forgives none', async () => {
    const early = await challenge();
    for (let n = 0; n < 5; n++)
      assert.equal((await answer(await challenge(), 'wrong')).status, 400);
    const { status, headers } = await answer(early, codeFor(factor.secret, 1));
    assert.deepEqual([status, headers['retry-after']], [429, '900']);
    assert.equal(await withCode(factor.recoveryCodes[0]), 429);
  });

  it('lets a challenge expire, and voids it when the password changes', async () => {
    const late = await challenge();
    await updateRows(
      user,
      'one_time_tokens',
      { user_id: user.id },
      { expires_at: minutesFromNow(-1) },
    );
    assert.equal((await answer(late, factor.recoveryCodes[0])).status, 400);
    const outdated = await challenge();
    await user.expect(200, 'PATCH', `${IDENTITY}/users/me`, { json: { password: NEW_PASSWORD } });
    assert.equal((await answer(outdated, factor.recoveryCodes[0])).status, 400);
  });

  it('outlasts a password reset', async () => {
    const json = { token: await mailedToken(user, 'reset'), password: NEW_PASSWORD };
    await user.expect(200, 'POST', '/auth/reset-password', { json });
    assert.equal(
      (await user.tryLogIn(user.email, NEW_PASSWORD)).body.error.details.code,
      'SECOND_FACTOR_REQUIRED',
    );
  });

  it('gets no fresh guesses from a password reset', async () => {
    for (let n = 0; n < 5; n++) await withCode('wrong');
    const json = { token: await mailedToken(user, 'reset'), password: NEW_PASSWORD };
    await user.expect(200, 'POST', '/auth/reset-password', { json });
    assert.equal(await withCode('wrong', NEW_PASSWORD), 429);
  });

  it('cannot be replaced or turned off with a token alone', async () => {
    await user.expect(409, 'POST', FACTOR, { json: { current_password: PASSWORD } });
    await user.expect(400, 'POST', `${FACTOR}/disable`, { json: { code: 'wrong' } });
    const json = { code: factor.recoveryCodes[0] };
    const { recovery_codes: renewed } = await user.expect(200, 'POST', `${FACTOR}/recovery-codes`, {
      json,
    });
    await user.expect(400, 'POST', `${FACTOR}/disable`, {
      json: { code: factor.recoveryCodes[1] },
    });
    await user.expect(200, 'POST', `${FACTOR}/disable`, { json: { code: renewed[0] } });
    await user.logIn(user.email);
  });

  it('changes nothing until it is confirmed', async () => {
    const other = await newTeam();
    const { secret, otpauth_url } = await other.expect(201, 'POST', FACTOR, { json: {} });
    assert.equal(new URL(otpauth_url).searchParams.get('secret'), secret);
    await other.expect(400, 'POST', `${FACTOR}/confirm`, { json: { code: codeFor(secret, 5) } });
    await other.logIn(other.email);
  });

  it('is stored sealed, and its recovery codes hashed', async () => {
    const read = (table) =>
      withStore(user, (db) => db.all(db.from(table).where({ user_id: user.id })));
    const rows = [...(await read('second_factors')), ...(await read('recovery_codes'))];
    assert.equal(rows.length, 11);
    for (const secret of [factor.secret, factor.recoveryCodes[0].replaceAll('-', '')]) {
      assert.ok(!JSON.stringify(rows).includes(secret));
    }
  });

  it('can be removed by a superuser', async () => {
    const target = `${IDENTITY}/admin/users/${user.id}/remove-second-factor`;
    await (
      await user.superuser()
    ).expect(200, 'POST', target, { json: { current_password: PASSWORD } });
    await user.expect(401, 'GET', FACTOR);
    await user.logIn(user.email);
  });

  it('can be required by a team, which is then closed to members until they have one', async () => {
    const [guest, team] = [await newTeam(), `${IDENTITY}/admin/teams/${user.teamId}`];
    const [visiting, json] = [await guest.join(user, 'admin'), { requires_second_factor: true }];
    await visiting.expect(409, 'PUT', team, { json });
    await (await user.newKey()).expect(403, 'PUT', team, { json });
    await user.expect(200, 'PUT', team, { json });

    assert.equal(
      await visiting.refusal(403, 'GET', `${GUARDIAN}/assets/`),
      'TEAM_REQUIRES_SECOND_FACTOR',
    );
    await visiting.expect(403, 'PUT', team, { json: { requires_second_factor: false } });
    await guest.assets();
    await enrol(guest);
    await visiting.assets();
  });
});
