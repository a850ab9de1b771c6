import assert from 'node:assert/strict';
import { IDENTITY, NEW_PASSWORD, newEmail, PASSWORD } from '../support/api.ts';
import { describeInBrowser, newPage } from '../support/browser.ts';
import { enrol } from '../support/second-factor.ts';
import { newTeam, sharedServer } from '../support/server.ts';
import { newPerson } from '../support/sign-on.ts';
import { mailedToken } from '../support/store.ts';

describeInBrowser('the pages behind links', () => {
  let page, server, owner;
  before(async () => ([server, owner] = [await sharedServer(), await newTeam()]));
  beforeEach(async () => (page = Object.assign(await newPage(server), { refusals: [400] })));

  async function press(name, expected) {
    await page.getByRole('button', { name }).click();
    await page.getByRole('status').getByText(expected).waitFor();
  }
  const roleOf = async (email) =>
    (await owner.get(`${IDENTITY}/admin/teams/${owner.teamId}/members`)).find(
      (each) => each.email === email,
    )?.role;

  it('reset a password, after saying what is wrong with a weak one', async () => {
    const user = await newTeam();
    await page.goto(
      `${page.origin}/account/reset-password#token=${await mailedToken(user, 'reset')}`,
    );
    await page.getByLabel('New password').fill('password1234');
    await press('Save', 'too easy to guess');
    await page.getByLabel('New password').fill(NEW_PASSWORD);
    await press('Save', 'has changed');
    await user.logIn(user.email, NEW_PASSWORD);
  });

  it('verify an address only when the button is pressed', async () => {
    const isVerified = async () => (await owner.get(`${IDENTITY}/users/me`)).is_verified;
    await page.goto(`${page.origin}/account/verify#token=${await mailedToken(owner, 'verify')}`);
    assert.equal(await isVerified(), false);
    await press('Verify', 'is verified');
    assert.equal(await isVerified(), true);
  });

  it('make an account for an invited newcomer', async () => {
    const { link, email } = await owner.invite(`plus+${newEmail()}`, 'viewer');
    await page.goto(link);
    await page.getByLabel('New password').fill(PASSWORD);
    await press('Create my account', 'You have joined');
    assert.equal(await roleOf(email), 'viewer');
  });

  it('let someone with an account and a second factor join', async () => {
    const guest = await newTeam();
    const { recoveryCodes } = await enrol(guest);
    await page.goto((await owner.invite(guest.email, 'admin')).link);
    await page.getByText('I have an account already').click();
    await page.getByLabel('Your password').fill(PASSWORD);
    await press('Join', 'Enter the code');
    await page.getByLabel('Code').fill(recoveryCodes[0]);
    await press('Join', 'You have joined');
    assert.equal(await roleOf(guest.email), 'admin');
  });

  it('let a newcomer join through single sign-on', async () => {
    const person = (server.provider.expected = newPerson());
    await page.goto((await owner.invite(person.email)).link);
    await page.getByRole('link', { name: 'single sign-on' }).click();
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    assert.equal(await roleOf(person.email), 'member');
  });

  it("show a link's values as text", async () => {
    const email = '<img src=x>';
    await page.goto(`${page.origin}/account/invitation#${new URLSearchParams({ email })}`);
    assert.equal(await page.locator('strong').textContent(), email);
  });
});
