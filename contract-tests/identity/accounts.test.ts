import assert from 'node:assert/strict';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { newSettings, newTeam, sharedServer, startServer } from '../support/server.ts';

describe('registering', () => {
  let anonymous;
  before(async () => ({ anonymous } = await sharedServer()));
  const register = (status, json) => anonymous.expect(status, 'POST', '/auth/register', { json });

  it('makes an ordinary user who owns a new team, whatever else the body says', async () => {
    const email = newEmail();
    const user = await register(201, {
      email: email.toUpperCase(),
      password: PASSWORD,
      is_superuser: true,
    });
    assertFields(user, { email, is_active: true, is_superuser: false, is_verified: false });
    const teams = await (await anonymous.logIn(email)).get(`${IDENTITY}/teams`);
    assert.deepEqual(
      teams.map(({ role, owner_id }) => [role, owner_id]),
      [['owner', user.id]],
    );
  });

  it('refuses short, long and guessable passwords', async () => {
    const email = 'jo.bloggs-analyst@example.com';
    for (const password of [
      'xK9#mQ2$vL7',
      `${PASSWORD}${'x'.repeat(106)}`,
      'password1234',
      'a'.repeat(20),
      email,
    ]) {
      const { error } = await register(400, { email, password });
      assert.equal(error.details.code, 'REGISTER_INVALID_PASSWORD', password);
    }
  });

  it('gives an address to only one of several who ask at once', async () => {
    const json = { email: newEmail(), password: NEW_PASSWORD }; // which takes its real time to hash
    const replies = await Promise.all(
      [1, 2, 3].map(() => anonymous.send('POST', '/auth/register', { json })),
    );
    const outcomes = replies.map(({ status, body }) => body.error?.details.code ?? status).sort();
    assert.deepEqual(outcomes, [
      201,
      'REGISTER_USER_ALREADY_EXISTS',
      'REGISTER_USER_ALREADY_EXISTS',
    ]);
  });

  it('is by invitation once Merlon has a public address', async () => {
    const server = await startServer(await newSettings({ PUBLIC_URL: 'https://merlon.example' }));
    for (const email of [newEmail(), 'admin@example.com']) {
      await server.anonymous.expect(403, 'POST', '/auth/register', {
        json: { email, password: PASSWORD },
      });
    }
    const admin = await server.anonymous.logIn('admin@example.com');
    admin.teamId = (await admin.get(`${IDENTITY}/teams`))[0].id;
    await (await admin.newMember('viewer')).assets();
    await server.local.expect(200, 'GET', '/health', { headers: { Host: 'merlon.example' } });
    await server.stop();
  });
});

describe('teams', () => {
  let owner;
  before(async () => (owner = await newTeam()));
  const accept = (user, status, token) =>
    user.expect(status, 'POST', `${IDENTITY}/invitations/accept`, { json: { token } });
  const invite = (user, status, json) =>
    user.expect(status, 'POST', `${IDENTITY}/admin/teams/${owner.teamId}/invite`, { json });

  it('lets a user act in a second team, with the role held there', async () => {
    const [guest, json] = [await newTeam(), { name: 'db-01', asset_type: 'database' }];
    await owner.expect(201, 'POST', `${GUARDIAN}/assets/`, { json });
    const { token } = await owner.invite(guest.email, 'viewer');
    assert.deepEqual(await accept(guest, 200, token), { team_id: owner.teamId, role: 'viewer' });

    const visiting = guest.with({ 'X-Team-ID': owner.teamId });
    assert.deepEqual([(await guest.assets()).length, (await visiting.assets()).length], [0, 1]);
    await visiting.expect(403, 'POST', `${GUARDIAN}/assets/`, { json });
    await invite(guest.with({ 'X-Team-ID': guest.teamId }), 403, { email: newEmail() });
    const members = await guest.get(`${IDENTITY}/admin/teams/${owner.teamId}/members`);
    assert.deepEqual(
      members.map(({ email, role }) => [email, role]),
      [
        [owner.email, 'owner'],
        [guest.email, 'viewer'],
      ],
    );
  });

  it('honours an invitation once, for its own address, and only the latest', async () => {
    const [guest, other] = [await newTeam(), await newTeam()];
    const [earlier, latest] = [
      await owner.invite(guest.email, 'admin'),
      await owner.invite(guest.email),
    ];
    await accept(other, 400, latest.token);
    await accept(guest, 400, earlier.token);
    assert.equal((await accept(guest, 200, latest.token)).role, 'member');
    assert.equal((await accept(guest, 400, latest.token)).error.details.code, 'INVITATION_INVALID');
    await invite(owner, 409, { email: guest.email });
  });

  it('lets nobody offer a role above their own', async () => {
    await invite(await owner.newMember('admin'), 403, { email: newEmail(), role: 'owner' });
  });

  it("shows a superuser no team's data", async () => {
    const admin = await owner.logIn('admin@example.com');
    assert.equal((await admin.get(`${IDENTITY}/users/me`)).is_superuser, true);
    await admin.with({ 'X-Team-ID': owner.teamId }).expect(404, 'GET', `${GUARDIAN}/assets/`);
  });
});
