import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, GUARDIAN } from '../support/api.ts';
import { exported, idle, statusesOf, taxii } from '../support/data.ts';
import { newTeam } from '../support/server.ts';

const ENTRIES = `${DATA}/allow-lists/entries`;
const LISTS = `${DATA}/allow-lists/warninglists`;

describe('allow-lists', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const warninglist = (type, list, more = {}, status = 201) =>
    team.expect(status, 'POST', LISTS, {
      raw: JSON.stringify({ name: type, type, list, ...more }),
    });

  it('mark a hit, and keep it out of every export until the entry goes', async () => {
    const { source_id } = await team.importFeed(
      'www.partner.example\nhttp://partner.example/x\nother.example',
    );
    const entry = await team.post(ENTRIES, { value: 'Partner[.]example', reason: 'Payroll' });
    assertFields((await team.lookUp('www.partner.example'))[0], {
      found: true,
      status: 'allowlisted',
      allowlisted_by: 'team',
    });
    assertFields((await team.search('q=partner.example/x'))[0], { status: 'allowlisted' });
    const everyExport = async () => [
      ...(
        await Promise.all(
          ['plain', 'hosts', 'rpz', 'csv', 'stix'].map((format) =>
            exported(team, `format=${format}&active_only=false&max_tlp=red`),
          ),
        )
      ).map(String),
      JSON.stringify(await taxii(team, 'collections/amber/objects/')),
      await team.get(`${DATA}/sources/${source_id}/stream`),
    ];
    for (const text of await everyExport())
      assert.deepEqual([/partner/.test(text), /other\.example/.test(text)], [false, true], text);
    await team.expect(204, 'DELETE', `${ENTRIES}/${entry.id}`);
    for (const text of await everyExport()) assert.match(text, /partner/);
  });

  it('are not blocked by way of a wider entry', async () => {
    await team.importFeed('198.51.100.0/30\nshared.example');
    for (const value of ['198.51.100.2', 'ours.shared.example'])
      await team.post(ENTRIES, { value });
    assert.deepEqual(
      await statusesOf(
        team,
        '198.51.100.2',
        '198.51.100.3',
        'ours.shared.example',
        'theirs.shared.example',
      ),
      ['allowlisted', 'active', 'allowlisted', 'active'],
    );
    assert.deepEqual(await exported(team), ['198.51.100.0/31', '198.51.100.3']);
    assert.deepEqual(
      (await exported(team, 'format=rpz&type=domain')).filter((line) => /CNAME/.test(line)),
      ['shared.example CNAME .'],
    );
    assert.equal((await exported(team, 'format=csv')).length, 1);
  });

  it("leave out the hosts of a proxy's report on several, until someone edits one", async () => {
    const hosts = ['shop.example', 'cdn.example'];
    const site = hosts.map((host) => ({
      '@name': `https://${host}`,
      '@host': host,
      '@port': '443',
      '@ssl': 'true',
      alerts: [],
    }));
    await team.importReport(JSON.stringify({ '@programName': 'ZAP', '@version': '2.16.0', site }));
    await team.importFeed(hosts.join('\n'));
    const [shop] = await team.assets('q=shop');
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${shop.id}/`, {
      json: { owner: 'Web team' },
    });
    await idle(team);
    assert.deepEqual(await statusesOf(team, ...hosts), ['allowlisted', 'active']);
  });

  it("follow the team's assets, from the API and from reports", async () => {
    await team.importReport(example('office.nessus'));
    const [scanned] = await team.assets();
    const json = {
      name: 'web',
      asset_type: 'server',
      ip_address: '203.0.113.7',
      hostname: 'web.example',
    };
    const asset = await team.post(`${GUARDIAN}/assets/`, json);
    await team.importFeed(['203.0.113.0/24', 'web.example', scanned.ip_address].join('\n'));
    const statuses = () =>
      idle(team).then(() =>
        statusesOf(team, '203.0.113.7', '203.0.113.8', 'web.example', 'sub.web.example'),
      );
    assert.deepEqual(await statuses(), ['allowlisted', 'active', 'allowlisted', 'active']);
    assert.equal((await team.lookUp(scanned.ip_address))[0].allowlisted_by, 'assets');
    await team.expect(
      409,
      'DELETE',
      `${ENTRIES}/${(await team.list(`${ENTRIES}?origin=asset`))[0].id}`,
    );
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${asset.id}/`, {
      json: { ip_address: '203.0.113.8' },
    });
    assert.deepEqual(await statuses(), ['active', 'allowlisted', 'allowlisted', 'active']);
    await team.expect(204, 'DELETE', `${GUARDIAN}/assets/${asset.id}/`);
    assert.deepEqual(await statuses(), ['active', 'active', 'active', 'active']);
  });

  for (const [type, list, covered, uncovered, more] of [
    [
      'cidr',
      ['192.0.2.0/25'],
      ['192.0.2.9', 'http://192.0.2.9/x'],
      ['192.0.2.200', '192.0.2.0/24'],
    ],
    ['hostname', ['cdn.example'], ['a.cdn.example', 'https://cdn.example/x'], ['acdn.example']],
    [
      'hostname',
      ['cdn.example'],
      ['a.cdn.example'],
      ['https://cdn.example/x'],
      { matching_attributes: ['domain|ip'] },
    ],
    [
      'string',
      ['D41D8CD98F00B204E9800998ECF8427E', 'one.example', '.zone.example'],
      ['d41d8cd98f00b204e9800998ecf8427e', 'one.example', 'a.zone.example'],
      ['a.one.example'],
    ],
    ['substring', ['Sandbox.'], ['http://my.sandbox.example/'], ['sandboxed.example']],
    ['regex', ['/^(ABUSE|noc)@/i'], ['abuse@a.example'], ['no-abuse@a.example']],
  ]) {
    it(`take a warninglist of type ${type}${more ? ', for some attributes only' : ''}`, async () => {
      const { id } = await warninglist(type, list, more);
      const lists = async () =>
        (await team.lookUp(...covered, ...uncovered)).map((each) => each.allowlisted_by);
      assert.deepEqual(await lists(), [...covered.map(() => type), ...uncovered.map(() => null)]);
      await team.expect(204, 'DELETE', `${LISTS}/${id}`);
      assert.ok((await lists()).every((name) => name === null));
    });
  }

  it('replace a warninglist by its name, and say which entries they skip', async () => {
    await warninglist('cidr', ['192.0.2.1']);
    const { entries, warnings } = await warninglist('cidr', ['nonsense', '0.0.0.0/0', '192.0.2.2']);
    assert.deepEqual(
      [entries, warnings.length, warnings[0]],
      [1, 2, 'Entry 1: skipped, because "nonsense" is no indicator.'],
    );
    assert.deepEqual(
      (await team.lookUp('192.0.2.1', '192.0.2.2')).map((each) => each.allowlisted_by),
      [null, 'cidr'],
    );
  });

  it('refuse what would silence far too much, and what is no warninglist', async () => {
    for (const value of ['0.0.0.0/0', '2000::/3', 'co.uk', 'what'])
      await team.post(ENTRIES, { value }, 400);
    await warninglist('regex', ['.*', '(?<=a)b'], {}, 400);
    assert.match(
      (await warninglist('cidr', 'x', {}, 400)).error.message,
      /not a MISP warninglist: at list/,
    );
    assert.match(
      (await team.expect(400, 'POST', LISTS, { raw: '{"name": "a", "list": [' })).error.message,
      /cut off/,
    );
  });
});
