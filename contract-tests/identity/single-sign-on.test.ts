import assert from 'node:assert/strict';
import { newSigningKey } from '../../test-support/openid-provider.ts';
import { assertFields } from '../../test-support/suites.ts';
import { IDENTITY, NEW_PASSWORD, newEmail } from '../support/api.ts';
import { enrol } from '../support/second-factor.ts';
import {
  newSettings,
  newTeam,
  sharedServer,
  startServer,
  startServerWithSignOn,
} from '../support/server.ts';
import { newPerson, returnFromProvider, signOn } from '../support/sign-on.ts';
import { mailedToken } from '../support/store.ts';

const ME = `${IDENTITY}/users/me`;

const outcomeOf = ({ status, body }) => [status, body.error?.details?.code];

async function userOf(api, person, query) {
  const { status, body } = await signOn(api, person, query);
  assert.equal(status, 200, JSON.stringify(body));
  return api.bearing(body.access_token);
}

describe('single sign-on', () => {
  let anonymous;
  before(async () => ({ anonymous } = await sharedServer()));

  it('asks with PKCE, a state and a nonce, and keeps them from scripts', async () => {
    const { status, headers } = await anonymous.send('GET', '/auth/sso/login');
    const query = Object.fromEntries(new URL(headers.location).searchParams);
    assert.equal(status, 302);
    assertFields(query, {
      response_type: 'code',
      code_challenge_method: 'S256',
      scope: 'openid email',
    });
    assert.ok(query.state.length > 20 && query.nonce.length > 20);
    assert.match(headers['set-cookie'][0], /; HttpOnly; SameSite=Lax/);
  });

  it('makes an account once, and finds it by subject whatever address comes later', async () => {
    const person = newPerson();
    const user = await userOf(anonymous, person);
    const first = await user.get(ME);
    assertFields(first, { email: person.email, is_verified: true, is_superuser: false });
    assert.deepEqual(
      await (await userOf(anonymous, { ...person, email: 'admin@example.com' })).get(ME),
      first,
    );
    assert.equal((await user.get(`${ME}/logins`))[0].method, 'sso');
    assert.equal((await anonymous.tryLogIn(person.email, '')).status, 400);
  });

  it('never opens an account to someone who merely asserts its address', async () => {
    const victim = await newTeam();
    const reply = await signOn(anonymous, newPerson({ email: victim.email.toUpperCase() }));
    assert.deepEqual(outcomeOf(reply), [403, 'SSO_NOT_LINKED']);
    assert.deepEqual(await victim.get(`${ME}/sso`), []);
  });

  it('makes no account for an unverified, missing or malformed address', async () => {
    for (const claims of [
      { email_verified: false },
      { email: undefined },
      { email: 'no address' },
    ]) {
      assert.deepEqual(outcomeOf(await signOn(anonymous, newPerson(claims))), [
        403,
        'SSO_NOT_LINKED',
      ]);
    }
  });

  it('links an identity to the account that brings its ticket, and unlinks it', async () => {
    const [user, other, person] = [await newTeam(), await newTeam(), newPerson()];
    const { ticket } = (await signOn(anonymous, person, 'link=true')).body.error.details;
    await user.expect(400, 'POST', `${ME}/sso`, { json: { ticket: ticket.slice(0, -4) } });
    await user.expect(201, 'POST', `${ME}/sso`, { json: { ticket } });
    await other.expect(409, 'POST', `${ME}/sso`, { json: { ticket } });
    const signedOn = await userOf(anonymous, person);
    assert.equal((await signedOn.get(ME)).id, user.id);

    await user.expect(200, 'POST', `${ME}/sso/unlink`, { json: {} });
    await signedOn.expect(401, 'GET', ME);
    assert.equal((await signOn(anonymous, person, 'link=true')).status, 403);
  });

  it('is unlinked by a password reset', async () => {
    const [user, person] = [await newTeam(), newPerson()];
    const { ticket } = (await signOn(anonymous, person, 'link=true')).body.error.details;
    await user.expect(201, 'POST', `${ME}/sso`, { json: { ticket } });
    const json = { token: await mailedToken(user, 'reset'), password: NEW_PASSWORD };
    await anonymous.expect(200, 'POST', '/auth/reset-password', { json });
    assert.deepEqual(outcomeOf(await signOn(anonymous, person, 'link=true')), [
      403,
      'SSO_NOT_LINKED',
    ]);
  });

  it('takes up an invitation for someone who has an account already', async () => {
    const [owner, person] = [await newTeam(), newPerson()];
    await userOf(anonymous, person);
    const user = await userOf(
      anonymous,
      person,
      `invitation=${(await owner.invite(person.email)).token}`,
    );
    assert.equal((await user.get(`${IDENTITY}/teams`))[1].id, owner.teamId);
  });

  it('does not let an account without a password cut off its only way in', async () => {
    const user = await userOf(anonymous, newPerson());
    await user.expect(409, 'POST', `${ME}/sso/unlink`, { json: {} });
    await user.expect(200, 'PATCH', ME, { json: { password: NEW_PASSWORD } });
    await user.expect(200, 'POST', `${ME}/sso/unlink`, { json: {} });
  });

  it('still asks for a second factor, and still refuses a deactivated user', async () => {
    const person = newPerson();
    const user = await userOf(anonymous, person);
    const { recoveryCodes } = await enrol(user);
    const { challenge } = (await signOn(anonymous, person)).body.error.details;
    await anonymous.expect(200, 'POST', '/auth/second-factor', {
      json: { challenge, code: recoveryCodes[0] },
    });

    const target = `${IDENTITY}/admin/users/${(await user.get(ME)).id}/status`;
    await (await user.superuser()).expect(200, 'PATCH', target, { json: { is_active: false } });
    assert.deepEqual(outcomeOf(await signOn(anonymous, person)), [403, 'SSO_FAILED']);
  });

  it('takes a return only in the browser that began it, unchanged, and once', async () => {
    const [mine, theirs] = [
      await returnFromProvider(anonymous, newPerson()),
      await returnFromProvider(anonymous, newPerson()),
    ];
    const theirCode = /code=[^&]+/.exec(theirs.target)[0];
    for (const [sender, target] of [
      [anonymous, mine.target],
      [theirs.sender, mine.target],
      [mine.sender, mine.target.replace(/code=[^&]+/, theirCode)],
      [mine.sender, mine.target.replace('iss=', 'iss=x')],
    ]) {
      assert.equal(await sender.refusal(400, 'GET', target), 'SSO_FAILED');
    }
    await mine.sender.get(mine.target);
    assert.equal(await mine.sender.refusal(400, 'GET', mine.target), 'SSO_FAILED');
  });

  it('says so when the user declines', async () => {
    assert.match((await signOn(anonymous, undefined)).body.error.message, /access_denied/);
  });

  it('admits newcomers to a closed Merlon only by invitation or by domain', async () => {
    const settings = {
      PUBLIC_URL: 'https://merlon.example',
      OIDC_SIGNUP_DOMAINS: 'Staff.example',
      OIDC_CLIENT_SECRET: '',
    };
    const server = await startServerWithSignOn(settings, {
      client: { token_endpoint_auth_method: 'none' },
    });
    const api = server.anonymous;
    assert.match(
      (await api.send('GET', '/auth/sso/login')).headers['set-cookie'][0],
      /^__Host-.*; Secure$/,
    );
    for (const email of [newEmail(), 'a@notstaff.example', 'a@staff.example.net']) {
      assert.equal((await signOn(api, newPerson({ email }))).status, 403, email);
    }
    const staff = await userOf(api, newPerson({ email: 'a@staff.example' }));
    staff.teamId = (await staff.get(`${IDENTITY}/teams`))[0].id;

    const { email, token } = await staff.invite(newEmail(), 'viewer');
    assert.deepEqual(outcomeOf(await signOn(api, newPerson(), `invitation=${token}`)), [
      400,
      'INVITATION_INVALID',
    ]);
    const guest = await userOf(
      api,
      newPerson({ email, email_verified: undefined }),
      `invitation=${token}`,
    );
    assertFields((await guest.get(`${IDENTITY}/teams`))[0], { id: staff.teamId, role: 'viewer' });
    await server.stop();
  });

  it("refuses an ID token that the provider's keys did not sign, and says when the provider is down", async () => {
    const server = await startServerWithSignOn();
    const { kty, n, e, kid } = newSigningKey();
    server.provider.overrides.set('/jwks', { keys: [{ kty, n, e, kid }] });
    assert.match((await signOn(server.anonymous, newPerson())).body.error.message, /signature/);

    const { sender, target } = await returnFromProvider(server.anonymous, newPerson());
    server.provider.stop();
    assert.match(
      (await sender.expect(503, 'GET', target)).error.message,
      /provider is not available/,
    );
    await server.anonymous.logIn('admin@example.com');
    await server.stop();
  });

  it('says so when no provider is set', async () => {
    const server = await startServer(await newSettings());
    assert.match(
      (await server.anonymous.expect(404, 'GET', '/auth/sso/login')).error.message,
      /OIDC_ISSUER/,
    );
    await server.stop();
  });
});
