import assert from 'node:assert/strict';
import { describeInBrowser, go, openAs, see, settled } from '../support/browser.ts';
import { DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { newTeam, sharedServer } from '../support/server.ts';

const MARKUP = '<img src=x onerror=alert(1)><a href=https://evil.example>x</a>';
const EVIL_URL = 'https://evil.example/pay?<script>alert(1)</script>';

describe("the console's files", () => {
  it('come with a policy that admits nothing inline or from outside', async () => {
    const { anonymous } = await sharedServer();
    const [first, second] = [await anonymous.send('GET', '/'), await anonymous.send('GET', '/')];
    const policy = first.headers['content-security-policy'];
    assert.match(
      policy,
      /^default-src 'none';.*; script-src 'self'; style-src 'self' 'nonce-[\w-]{22}';/,
    );
    assert.doesNotMatch(policy, /unsafe|http|\*/);
    assert.notEqual(policy, second.headers['content-security-policy']);
  });

  it('are all that its path gives', async () => {
    const { anonymous } = await sharedServer();
    for (const name of ['index.html', 'absent.js', '..%2Fvite.config.js', '..%2F..%2FREADME.md'])
      await anonymous.expect(404, 'GET', `/console/${name}`);
  });
});

describeInBrowser('the console', () => {
  let team, page;
  before(async () => {
    team = await newTeam();
    const finding = {
      asset: MARKUP,
      title: MARKUP,
      description: MARKUP,
      evidence: MARKUP,
      fix: MARKUP,
      package: MARKUP,
      severity: 'high',
      links: [EVIL_URL],
    };
    await team.expect(201, 'POST', `${GUARDIAN}/imports/?target=x&wait=true`, {
      raw: JSON.stringify({ findings: [finding] }),
    });
    await team.expect(
      201,
      'POST',
      `${DATA}/imports?wait=true&source=${encodeURIComponent(MARKUP)}`,
      { raw: `${EVIL_URL}\n` },
    );
    await team.post(`${RESPONDER}/alerts`, {
      title: MARKUP,
      description: EVIL_URL,
      indicators: [EVIL_URL],
      data: { [MARKUP]: [{ url: EVIL_URL, link: 'javascript:alert(1)' }] },
    });
    page = await openAs(await sharedServer(), team);
  });

  it('shows the overview, charts included, with under 300 KB of script', async () => {
    await page.locator('canvas').first().waitFor();
    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'))
        .map((each) => each.encodedBodySize),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total > 100_000 && total < 300_000, `${total} bytes`);
  });

  for (const list of [
    '/vulnerabilities',
    '/vulnerabilities/fixes',
    '/assets',
    '/indicators',
    '/alerts',
  ]) {
    it(`shows hostile text as text, and links to none of it, in ${list} and behind it`, async () => {
      const assertInert = async () => {
        await settled(page);
        await see(page.getByRole('main'), MARKUP);
        for (const folded of await page.locator('summary').all()) await folded.click();
        assert.equal(await page.locator('main :is(img, script, a:not([href^="#/"]))').count(), 0);
      };
      await go(page, list);
      await assertInert();
      await page.locator('tbody .main a').first().click();
      await page.locator('.with-aside').waitFor();
      await assertInert();
    });
  }

  it('says that what is exploited is unknown, until KEV is loaded', async () => {
    await go(page, '/vulnerabilities?is_kev=true');
    await see(page, 'No vulnerability has been checked against KEV');
  });

  it('says that a list could not be read, and never that it is empty', async () => {
    page.refusals = ['net::ERR'];
    await page.route(/\/api\/v1\/(guardian|cspm|data)\//, (route) => route.abort());
    await page.goto(`${page.origin}/#/`);
    await page.reload();
    await see(page.getByRole('region', { name: 'Overdue' }), 'Merlon cannot be reached');
    await see(page.getByRole('link', { name: 'Open and critical' }), 'Could not be read');
    assert.equal(await page.getByText(/No open findings|Nothing is past|knows nothing/).count(), 0);
    await page.keyboard.press('Control+K');
    await page.getByRole('dialog').getByLabel('Search').fill('log4j');
    await see(page, 'Vulnerabilities could not be searched');
    await settled(page);
    assert.equal(await page.getByText('Nothing of that name').count(), 0);
    await page.keyboard.press('Escape');
    await page.unrouteAll();
    await page
      .getByRole('region', { name: 'Overdue' })
      .getByRole('button', { name: 'Try again' })
      .click();
    await see(page, 'Nothing is past its deadline');
  });
});
