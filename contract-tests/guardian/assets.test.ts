import assert from 'node:assert/strict';
import {
  example,
  nessusHost,
  nessusItem,
  nessusReport,
  trivyReport,
} from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { newTeam } from '../support/server.ts';

const ASSETS = `${GUARDIAN}/assets/`;

describe('assets', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const create = (fields, status = 201) =>
    team.expect(status, 'POST', ASSETS, {
      json: { name: 'web-01', asset_type: 'server', ...fields },
    });
  const change = ({ id }, json) => team.expect(200, 'PUT', `${ASSETS}${id}/`, { json });

  it('keeps text as text, and spells addresses one way', async () => {
    const name = `Zürich 警告 '"; drop table assets; -- ?`;
    const asset = await create({
      name,
      ip_address: '2001:DB8:0::1',
      hostname: 'WEB.Example.com.',
      owner: 'a\0b',
    });
    assertFields(asset, {
      name,
      ip_address: '2001:db8::1',
      hostname: 'web.example.com',
      owner: 'a\ufffdb',
    });
    assertFields(asset, { status: 'active', scan_status: 'pending', vulnerability_count: 0 });
  });

  it('refuses a blank name and an address that is none', async () => {
    for (const fields of [
      { name: ' ' },
      { ip_address: '192.0.2.256' },
      { ip_address: '192.0.2.0/24' },
    ]) {
      assert.deepEqual((await create(fields, 400)).details[0].loc, [
        'body',
        Object.keys(fields)[0],
      ]);
    }
  });

  it('changes the given fields, keeps the others and drops unknown ones', async () => {
    const asset = await create({ owner: 'ops', tags: ['a'], description: 'old' });
    const changed = await change(asset, {
      tags: ['b'],
      description: null,
      id: 'x',
      critical_count: 9,
    });
    assert.deepEqual(changed, {
      ...asset,
      tags: ['b'],
      description: null,
      updated_at: changed.updated_at,
    });
  });

  it('pages with links that keep the filter, and clamps the limit', async () => {
    for (const name of ['a', 'b', 'c']) await create({ name });
    await create({ asset_type: 'database' });
    const page = await team.get(`${ASSETS}?asset_type=server&limit=2&offset=1`);
    assertFields(page, {
      count: 3,
      next: null,
      previous: `${ASSETS}?asset_type=server&limit=2&offset=0`,
      pagination: { limit: 2, offset: 1, total: 3, pages: 2 },
    });
    assert.deepEqual(
      (await team.assets('asset_type=server&limit=1')).map(({ name }) => name),
      ['c', 'b', 'a'],
    );
    assert.equal((await team.get(`${ASSETS}?limit=5000`)).pagination.limit, 100);
  });

  it('filters by what the findings say', async () => {
    await create({ name: 'idle' });
    await team.importReport(example('office.nessus'));
    await team.importReport(nessusReport(nessusHost('quiet', [nessusItem(1, { severity: 0 })])));
    const names = async (query) => (await team.assets(query)).map(({ name }) => name).sort();
    assert.deepEqual(await names('status=vulnerable'), ['192.0.2.10', '192.0.2.11']);
    assert.deepEqual(await names('status=active'), ['idle', 'quiet']);
    assert.deepEqual(await names('severity=medium'), ['192.0.2.11']);
    assert.deepEqual(await names('scan_status=pending'), ['idle']);
  });

  it('shows its vulnerabilities and its scans', async () => {
    await team.importReport(example('office.nessus'), 'target=office');
    const [{ id }] = await team.assets('severity=high');
    const asset = await team.get(`${ASSETS}${id}/`);
    assertFields(asset, {
      vulnerability_count: 2,
      high_count: 1,
      info_count: 1,
      last_scanned: '2026-03-02T02:41:07.000Z',
    });
    assert.deepEqual(
      asset.vulnerabilities.map(({ cve_id }) => cve_id),
      ['CVE-2014-0160', null],
    );
    assert.equal(asset.scan_history.length, 1);
    assertFields(asset.scan_history[0], {
      scanner_name: 'nessus',
      target: 'office',
      vulnerabilities_found: 2,
    });
  });

  it("is found again by a report, which overwrites none of a person's fields", async () => {
    const byAddress = await create({ name: 'Front door', ip_address: '192.0.2.10', owner: 'ops' });
    const byName = await create({ name: 'shop:1', asset_type: 'application' });
    await team.importReport(example('office.nessus'));
    await team.importReport(trivyReport('shop:1', ['CVE-2024-0001']));
    await change(byName, { name: 'Shop' });
    assertFields(await team.importReport(trivyReport('shop:1', ['CVE-2024-0001'])), {
      created: 0,
      unchanged: 1,
    });

    assert.equal((await team.assets()).length, 3);
    assertFields(await team.get(`${ASSETS}${byAddress.id}/`), {
      name: 'Front door',
      owner: 'ops',
      high_count: 1,
    });
    assertFields(await team.get(`${ASSETS}${byName.id}/`), {
      name: 'Shop',
      asset_type: 'application',
    });
  });

  it('keeps two machines with one host name apart', async () => {
    await create({ hostname: 'www.example.com' });
    const host = (address) => nessusHost(address, [], { 'host-fqdn': 'www.example.com' });
    assert.equal(
      (await team.importReport(nessusReport(host('192.0.2.1'), host('192.0.2.2')))).assets,
      2,
    );
    await team.importReport(nessusReport(host('192.0.2.3')));
    assert.equal((await team.assets()).length, 3);
  });

  it('takes with it the vulnerabilities that occur nowhere else', async () => {
    await team.importReport(
      trivyReport('a', [
        'CVE-2024-0001',
        { VulnerabilityID: 'CVE-2024-0002', Severity: 'CRITICAL' },
      ]),
    );
    await team.importReport(trivyReport('b', ['CVE-2024-0002']));
    const { id } = (await team.assets()).find(({ name }) => name === 'a');
    await team.expect(204, 'DELETE', `${ASSETS}${id}/`);
    await team.expect(404, 'DELETE', `${ASSETS}${id}/`);
    const [left, ...others] = await team.vulnerabilities();
    assertFields(left, { cve_id: 'CVE-2024-0002', severity: 'high', affected_asset_count: 1 });
    assert.deepEqual(others, []);
  });
});
