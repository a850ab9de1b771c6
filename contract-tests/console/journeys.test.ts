// What an analyst does, from an empty install on. Each journey checks the outcome through the API.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { hasMoto } from '../../test-support/aws/moto.ts';
import { example } from '../../test-support/files.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import { CSPM, DATA, GUARDIAN, IDENTITY, newEmail, RESPONDER } from '../support/api.ts';
import {
  assertAccessible,
  describeInBrowser,
  follow,
  go,
  openAs,
  press,
  see,
  submit,
} from '../support/browser.ts';
import { hold, newCloudTeam } from '../support/cloud.ts';
import { enable } from '../support/playbooks.ts';
import { connectedServer } from '../support/server.ts';

async function drop(page, name, content, count = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, written, times]) => {
      const transfer = new globalThis.DataTransfer();
      for (let n = 0; n < times; n++) transfer.items.add(new File([written], fileName));
      return transfer;
    },
    [name, String(content), count],
  );
  await page.locator('.dropzone').dispatchEvent('drop', { dataTransfer });
}

describeInBrowser('in the console, an analyst', () => {
  let team, page;
  before(async () => {
    const server = await connectedServer();
    team = await server.anonymous.newTeam();
    page = await openAs(server, team);
  });
  beforeEach(() => (page.refusals = []));

  it('tries the sample data, which stays out of the real team, and removes it', async () => {
    await see(page, 'Merlon knows nothing of your systems yet');
    await assertAccessible(page);
    await press(page, 'Explore with sample data');
    await see(page, 'This team is made up');
    await see(page.getByRole('region', { name: 'Overdue' }), 'Log4j');
    assert.deepEqual(await team.assets(), []);
    await submit(page, 'Remove the sample data');
    await see(page, 'Merlon knows nothing of your systems yet');
    assert.equal((await team.get(`${IDENTITY}/teams`)).length, 1);
  });

  it('drops a report in, sees why a broken one fails, previews a good one and imports it', async () => {
    await follow(page, 'Import a report');
    await page.getByLabel('Target').fill('shop');
    await drop(page, 'cut.json', String(example('trivy-report.json')).slice(0, 900));
    await see(page.getByRole('alert'), 'Nothing was changed');
    await drop(page, 'trivy.json', example('trivy-report.json'));
    await see(page, 'trivy.json is trivy-json, with 3 records');
    await see(page, 'CVE-2021-44228');
    assert.deepEqual(await team.assets(), []);
    await press(page, 'Import');
    await follow(page, 'See the ranked list');
    await see(page, '1–3 of 3');
  });

  it('filters in the URL, triages in bulk, and exports what is shown', async () => {
    await page.getByLabel('Severity', { exact: true }).selectOption('high');
    await page.reload();
    await see(page, '1–2 of 2');
    await page.getByLabel('Select all on this page').check();
    const blank = await submit(page, 'Triage 2 selected');
    await see(blank, 'Fill in what is to change');
    await press(blank, 'Cancel');
    await submit(page, 'Triage 2 selected', { Status: 'in_progress', 'Assign to': 'Web team' });
    await see(page, 'Changed 2 vulnerabilities');
    await see(page.getByRole('table'), 'Web team');
    const changed = await team.list(
      `${GUARDIAN}/vulnerabilities/?status=in_progress&assigned_to=Web+team`,
    );
    assert.deepEqual(
      changed.map(({ severity }) => severity),
      ['high', 'high'],
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Export CSV'),
    ]);
    const csv = await text(await download.createReadStream());
    assert.ok(csv.includes('CVE-2023-4863') && !csv.includes('CVE-2021-44228'));
  });

  it('finds a CVE from the keyboard, and makes a ticket of it', async () => {
    await page.keyboard.press('Control+K');
    await page.getByRole('dialog').getByLabel('Search').fill('cve-2021-44228');
    await see(page.getByRole('dialog'), 'Log4j');
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    await assertAccessible(page);
    await page.keyboard.press('Enter');
    await submit(page, 'New ticket');
    await see(page.getByRole('region', { name: 'History' }), 'REM-1');
    await go(page, '/assets');
    await see(page, '1–1 of 1');
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'shop:1.0' }).waitFor();
  });

  it('uploads a feed, pastes text to look up, and reads an analysis', async () => {
    await go(page, '/sources/upload');
    await drop(page, 'twins.txt', 'twin.example.com', 2);
    await see(page, 'Drop one file at a time');
    await press(page, 'Close');
    await drop(page, 'notes.txt', example('indicators.txt'));
    await see(page, 'Imported as plain-list');
    const prose = Array.from({ length: 1000 }, (_, n) => `word${n}`).join(' ');
    const logged = '["a.example.org","b.example.org"] 1,src=198.51.100.7,2026/01/02';
    await go(page, `/indicators/lookup?values=${encodeURIComponent(`${prose} ${logged}`)}`);
    await see(page, '1 of 3 values listed');
    await page
      .getByLabel('Values to look up')
      .fill('It called 203.0.113[.]9, and then (example.org).');
    await press(page, 'Look up');
    await see(page, '1 of 2 values listed');
    await submit(page, 'Analyse', { PAP: 'red' }, page.getByRole('row', { name: '203.0.113.9' }));
    await see(page.getByRole('region', { name: 'Evidence' }), /listed.*notes/);
  });

  it('runs a tool on a file, through the form of its schema', async () => {
    await go(page, '/tools/hash_calculator');
    await drop(page, 'a.txt', 'abc');
    await press(page, 'Run');
    await see(page, hash('sha256', 'abc'));
  });

  it('takes an alert to a case, asks for a block from there, and approves it', async () => {
    await enable(team, 'block_indicator');
    await team.post(`${RESPONDER}/alerts`, {
      title: 'Beacon seen',
      indicators: ['c2.example.net'],
    });
    await follow(page, 'Alerts');
    await follow(page, 'Beacon seen');
    await press(page, 'Open a case');
    await page.getByLabel('Add a comment').fill('Blocking it.');
    await press(page, 'Comment');
    await see(page.locator('.timeline'), 'Blocking it.');
    await submit(page, 'Run a playbook', { Playbook: 'block_indicator', Reason: 'A beacon.' });
    await submit(page, 'Approve');
    await see(page.getByRole('region', { name: 'Outcome' }), team.email);
    assert.match(await team.get(`${DATA}/indicators/export?type=domain`), /^c2\.example\.net$/m);
  });

  it('writes a playbook, is shown its fault and its graph, and keeps the draft through a reload', async () => {
    await go(page, '/playbooks/edit');
    // The editor keeps its own selection, which `fill` would race with.
    const write = async (action) => {
      await page.getByLabel('The playbook, in YAML').press('ControlOrMeta+a');
      await page.keyboard.insertText(
        `id: mine\nname: Mine\ncategory: malware\nsteps:\n  - id: both\n    action: parallel\n    branches:\n      left: [{ id: first, action: set }]\n      right: [{ id: second, action: ${action} }]\n`,
      );
    };
    await write('sett');
    await see(page, /Line 9: .*Did you mean set\?/);
    await write('set');
    await page.reload();
    await see(page.getByRole('status'), 'Valid');
    assert.deepEqual(await page.locator('.lanes .node strong').allTextContents(), [
      'first',
      'second',
    ]);
    await press(page, 'Save');
    const dialog = await submit(page, 'Dry run');
    await see(dialog, 'second');
    await press(dialog, 'Done');
    assertFields(await team.get(`${RESPONDER}/playbooks/mine`), { version: '1', enabled: false });
  });

  it('sets a connector up and tests it, makes a key, and invites a colleague', async () => {
    const slack = await startSlack();
    await go(page, '/settings/connectors');
    const row = page.getByRole('row', { name: 'Slack' });
    await submit(page, 'Set up', { URL: slack.url }, row);
    await press(row, 'Test');
    await row.locator('time').waitFor();
    assert.equal(slack.requests.length, 1);

    await follow(page, 'API keys');
    const dialog = await submit(page, 'New key', { Name: 'Firewall', Scopes: 'data:read' });
    const key = team.with({ Authorization: `Bearer ${await dialog.locator('pre').textContent()}` });
    await key.expect(200, 'GET', `${DATA}/sources`);
    await key.expect(403, 'GET', `${GUARDIAN}/assets/`);
    await press(dialog, 'Done');

    await follow(page, 'Members');
    await see(
      await submit(page, 'Invite', { 'Email address': newEmail() }),
      '/account/invitation#token=',
    );
    await press(dialog, 'Done');
  });

  describeWith(hasMoto, 'moto_server', 'with an AWS account', () => {
    it('watches a scan, and mutes what it finds', async () => {
      const cloud = await newCloudTeam();
      const release = hold(cloud.gate, /GetEbsEncryptionByDefault/);
      const id = await cloud.start({ check_ids: ['AWS_EC2_001'] });
      const tab = await openAs(cloud.server, cloud.team, `/cloud/scans/${id}`);
      await see(tab, /0 of 1 check/);
      release();
      await submit(tab, 'Mute', {
        Reason: 'Planned.',
        Until: new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10),
      });
      await see(tab.getByRole('table'), 'Muted');
      assertFields((await cloud.team.list(`${CSPM}/mutes`))[0], {
        check_id: 'AWS_EC2_001',
        account_id: cloud.account.id,
      });
    });
  });
});
