import assert from 'node:assert/strict';
import { freePort } from '../../scripts/free-port.ts';
import { hasMailpit, startMailpit } from '../../test-support/mailpit.ts';
import { describeWith, eventually } from '../../test-support/suites.ts';
import { IDENTITY, NEW_PASSWORD, newEmail } from '../support/api.ts';
import { enrol } from '../support/second-factor.ts';
import { newSettings, startServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';

const ask = (api, email, path = 'forgot-password', headers = {}) =>
  api.expect(202, 'POST', `${IDENTITY}/auth/${path}`, { json: { email }, headers });

const jobs = (api, where) =>
  withStore(api, (db) => db.all(db.from('jobs').where({ name: 'identity.mail', ...where })));
const allSent = (api) =>
  eventually(
    () => jobs(api),
    (rows) => rows.every((row) => row.ended_at),
  );

describeWith(hasMailpit, 'mailpit on PATH', 'mail', () => {
  let mailpit, server, user;
  before(async () => {
    mailpit = await startMailpit([
      '--smtp-auth-accept-any',
      '--smtp-auth-allow-insecure',
      '--smtp-allowed-recipients',
      '@example.com$',
    ]);
    const SMTP_URL = `smtp://merlon:p%40ss@localhost:${mailpit.port}`;
    const settings = {
      SMTP_URL,
      PUBLIC_URL: 'https://merlon.example/',
      MAIL_FROM: 'soc@example.com',
      REGISTRATION: 'open',
    };
    server = await startServer(await newSettings(settings));
  });
  beforeEach(async () => (user = await server.anonymous.newTeam()));
  after(() => server.stop());

  it('verifies an address, at registration and again on request', async () => {
    await ask(user, user.email, 'request-verify-token');
    const [first, second] = [
      await mailpit.receive(user.email, /Verify/),
      await mailpit.receive(user.email, /Verify/, 2),
    ];
    assert.deepEqual([first.From.Address, first.HTML], ['soc@example.com', '']);
    const verify = (status, { token }) =>
      user.expect(status, 'POST', `${IDENTITY}/auth/verify`, { json: { token } });
    assert.equal((await verify(200, second)).is_verified, true);
    assert.equal((await verify(400, first)).error.details.code, 'VERIFY_USER_BAD_TOKEN');
  });

  it('resets a password through a link to PUBLIC_URL, whatever Host the request named', async () => {
    await ask(server.local, user.email.toUpperCase(), 'forgot-password', {
      'X-Forwarded-Host': 'evil.example',
    });
    const { link, token } = await mailpit.receive(user.email, /Reset/);
    assert.equal(link, `https://merlon.example/account/reset-password#token=${token}`);
    await user.expect(200, 'POST', `${IDENTITY}/auth/reset-password`, {
      json: { token, password: NEW_PASSWORD },
    });
    await user.logIn(user.email, NEW_PASSWORD);
    await mailpit.receive(user.email, /password changed/);
  });

  it('answers alike for any address, mails only accounts, and floods nobody', async () => {
    const unknown = newEmail();
    for (let n = 0; n < 5; n++)
      assert.deepEqual(await ask(user, unknown), await ask(user, user.email));
    await allSent(user);
    assert.deepEqual(
      [(await mailpit.inbox(unknown)).length, (await mailpit.inbox(user.email, /Reset/)).length],
      [0, 3],
    );
  });

  it('warns the old address of a change, and asks the new one to verify', async () => {
    const email = newEmail();
    await user.expect(200, 'PATCH', `${IDENTITY}/users/me`, { json: { email } });
    await mailpit.receive(user.email, /email address changed/);
    await mailpit.receive(email, /Verify/);
  });

  it("sends an invitation, in which the team's name is only text", async () => {
    const json = { name: 'Ops\r\nBcc: x\r\nhttps://evil.example/login' };
    await user.expect(200, 'PUT', `${IDENTITY}/admin/teams/${user.teamId}`, { json });
    const invitation = await user.invite(newEmail(), 'viewer');
    const mail = await mailpit.receive(invitation.email, /invited/);
    assert.deepEqual([mail.link, invitation.mail_queued], [invitation.link, true]);
    assert.ok(mail.Text.includes('"Ops Bcc: x https[:]//evil[.]example/login"'), mail.Text);
    assert.ok(!(JSON.stringify(await jobs(user)) + server.output()).includes(mail.token));
    await user.signUp(invitation.email, mail.token);
  });

  it('mails one address only three invitations an hour', async () => {
    const [email, queued] = [newEmail(), []];
    for (let n = 0; n < 4; n++) queued.push((await user.invite(email)).mail_queued);
    assert.deepEqual(queued, [true, true, true, false]);
  });

  it('tells of a new second factor', async () => {
    await enrol(user);
    assert.match(
      (await mailpit.receive(user.email, /second factor changed/)).Text,
      /merlon\.example/,
    );
  });

  it('gives up at once, and logs why, when the server refuses a mail for good', async () => {
    await user.invite('someone@refused.example');
    const [job] = await eventually(
      () => jobs(user, { state: 'failed' }),
      (rows) => rows.length,
    );
    assert.equal(job.attempt, 1);
    await server.printed(/did not take the mail.*55\d/);
    assert.ok(!server.output().includes('p%40ss'));
  });

  it('delivers what it accepted, through a mail outage and a kill -9', async () => {
    const port = await freePort();
    const first = await startServer(await newSettings({ SMTP_URL: `smtp://127.0.0.1:${port}` }));
    await ask(first.anonymous, 'admin@example.com');
    await eventually(async () => (await jobs(first.anonymous, { state: 'queued' }))[0]?.failures);
    await first.stop('SIGKILL');
    const [late, second] = [await startMailpit([], port), await startServer(first.settings)];
    const { token } = await late.receive('admin@example.com', /Reset/);
    await second.anonymous.expect(200, 'POST', '/auth/reset-password', {
      json: { token, password: NEW_PASSWORD },
    });
    await second.stop();
  });
});
