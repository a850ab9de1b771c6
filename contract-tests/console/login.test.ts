import assert from 'node:assert/strict';
import { IDENTITY, newEmail, PASSWORD } from '../support/api.ts';
import {
  assertAccessible,
  describeInBrowser,
  DESKTOP,
  follow,
  go,
  logIn,
  openAs,
  openConsole,
  press,
  see,
  settled,
  submit,
} from '../support/browser.ts';
import { codeFor, enrol } from '../support/second-factor.ts';
import { newTeam, sharedServer } from '../support/server.ts';
import { newPerson } from '../support/sign-on.ts';

describeInBrowser("the console's login", () => {
  let server;
  before(async () => (server = await sharedServer()));
  const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

  it('leads to the page that was asked for, and survives a reload and its token, over HTTPS', async () => {
    const user = await newTeam();
    const page = await openConsole(server, '/assets', {
      ...DESKTOP,
      origin: server.anonymous.connection.url,
    });
    page.refusals = [400, 401];
    await logIn(page, user, 'not the password');
    await see(page.getByRole('alert'), 'the password is wrong');
    await assertAccessible(page);
    await logIn(page, user);
    await heading(page, 'Assets');
    await page.reload();
    await see(page, 'No assets yet');
    assert.deepEqual(
      await page.evaluate(
        '[document.cookie, JSON.stringify([localStorage, sessionStorage]).includes("eyJ")]',
      ),
      ['', false],
    );

    const headers = { authorization: 'Bearer expired' };
    await page.route(/remediation-tickets/, (route) => route.continue({ headers }), { times: 1 });
    await follow(page, 'Tickets');
    await see(page, 'No tickets yet');

    await user.expect(200, 'DELETE', `${IDENTITY}/users/me/logins`);
    await follow(page, 'Cases');
    await heading(page, 'Log in');
  });

  it('makes an account, turns a second factor on, logs out, and asks for it', async () => {
    const [page, email] = [await openConsole(server, '/settings/account'), newEmail()];
    await press(page, 'Create an account');
    await page.getByLabel('Email address').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await press(page, 'Create my account');
    const dialog = await submit(page, 'Turn on');
    await dialog
      .getByLabel('Code', { exact: true })
      .fill(codeFor(await dialog.locator('code').textContent()));
    await assertAccessible(page);
    await press(dialog, 'Turn on');
    await see(page, '10 recovery codes left');
    const [recoveryCode] = (await dialog.locator('pre').textContent()).split('\n');
    await press(dialog, 'Done');

    await press(page, 'Your account');
    await page.getByRole('menuitem', { name: 'Log out' }).click();
    page.refusals = [400];
    await logIn(page, { email });
    await page.getByLabel('Code').fill(recoveryCode);
    await press(page, 'Log in');
    await heading(page, 'Overview');
  });

  it('links an identity, which then signs on with the second factor', async () => {
    const user = await newTeam();
    server.provider.expected = newPerson();
    const page = await openConsole(server);
    await follow(page, 'single sign-on'); // makes an account of its own
    await heading(page, 'Overview');

    server.provider.expected = newPerson({ email: user.email });
    const other = await openConsole(server);
    await follow(other, 'single sign-on');
    await see(other, 'linked to no account');
    const strangersLink = other.url();
    await logIn(other, user);
    await heading(other, 'Overview');
    await other.goto(strangersLink);
    await see(other, 'No identity is linked');
    await follow(other, 'Link an identity');
    await press(other, 'Link');
    await see(other, server.provider.expected.sub);

    const { recoveryCodes } = await enrol(user);
    const third = await openConsole(server);
    await follow(third, 'single sign-on');
    await third.getByLabel('Code').fill(recoveryCodes[0]);
    await press(third, 'Log in');
    await heading(third, 'Overview');
  });

  it('logs out of every tab, though each has a login of its own, and keeps no draft', async () => {
    const user = await newTeam();
    const page = await openConsole(server, '/playbooks/edit');
    const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void open("/")')]);
    await heading(tab, 'Log in');
    await logIn(page, user);
    await page.getByLabel('The playbook, in YAML').press('#');
    await see(page, 'Discard changes');
    await logIn(tab, user);
    await heading(tab, 'Overview');
    page.refusals = [401];
    await press(page, 'Your account');
    await page.getByRole('menuitem', { name: 'Log out' }).click();
    await Promise.all([heading(page, 'Log in'), heading(tab, 'Log in')]);
    assert.equal(await page.evaluate('sessionStorage.length'), 0);
  });

  it("switches teams, and offers a viewer nothing that changes the team's data", async () => {
    const [owner, user] = [await newTeam(), await newTeam()];
    await owner.post('/api/v1/guardian/assets/', { name: 'Their server', asset_type: 'server' });
    await user.with({}).join(owner, 'viewer');
    const page = await openAs(server, user, '/assets');
    await page.getByRole('button', { name: 'New asset' }).waitFor();
    await page.getByRole('button', { name: /^Team:/ }).click();
    await page.getByRole('menuitem', { name: owner.email }).click();
    await heading(page, 'Overview');
    await go(page, '/assets');
    // As a switch in another tab does.
    await page.evaluate((id) => globalThis.localStorage.setItem('merlon-team', id), user.teamId);
    await page.reload();
    await see(page, 'Their server');
    await settled(page);
    assert.equal(await page.getByRole('button', { name: 'New asset' }).count(), 0);
    for (const [path, title] of [
      ['/vulnerabilities/import', 'Vulnerabilities'],
      ['/sources/upload', 'Sources'],
      ['/tools/hash_calculator', /^Hash/],
    ]) {
      await go(page, path);
      await heading(page, title);
      await see(page, 'This needs the member role');
    }
  });
});
