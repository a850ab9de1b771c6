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

describe('vulnerabilities', () => {
  let team;
  before(async () => {
    team = await newTeam();
    await team.importReport(example('trivy-report.json'), 'target=shop');
    await team.importReport(example('office.nessus'), 'target=office');
  });
  const identifiers = async (query, user = team) =>
    (await user.vulnerabilities(query)).map((each) => each.identifier);

  it('lists the worst first', async () => {
    assert.deepEqual(await identifiers('limit=2'), [
      'CVE-2021-44228',
      'CVE-2023-4863',
      'CVE-2014-0160',
      'trivy:DS-0002',
      'nessus:57608',
      'nessus:10267',
    ]);
  });

  it('filters', async () => {
    assert.deepEqual(await identifiers('severity=info'), ['nessus:10267']);
    assert.deepEqual(await identifiers('has_exploit=true'), ['CVE-2014-0160']);
    assert.deepEqual(await identifiers('cvss_score_min=7.5&cvss_score_max=8.8'), [
      'CVE-2023-4863',
      'CVE-2014-0160',
    ]);
    assert.deepEqual(await identifiers('status=resolved'), []);
    const [{ id }] = await team.assets('severity=medium');
    assert.deepEqual(await identifiers(`asset_id=${id}`), ['nessus:57608']);
  });

  it('says what is wrong, where, and how to fix it', async () => {
    const [{ id }] = await team.vulnerabilities('severity=critical');
    const found = await team.get(`${GUARDIAN}/vulnerabilities/${id}/`);
    assertFields(found, {
      cve_id: 'CVE-2021-44228',
      aliases: ['GHSA-jfh8-c2jp-5v3q'],
      cvss_score: 10,
      cwe_ids: ['CWE-917'],
      priority: 'immediate',
      mitigation_steps: ['Upgrade org.apache.logging.log4j:log4j-core to 2.15.0.'],
    });
    assertFields(found.affected_assets[0], { name: 'shop:1.0', status: 'open' });
    const [occurrence] = await team.occurrences(found);
    assertFields(occurrence, {
      scanner: 'trivy',
      target: 'shop',
      location: 'app/lib/log4j-core-2.14.1.jar',
    });
  });

  it('keeps a status for each asset', async () => {
    const user = await newTeam();
    for (const name of ['fixed', 'unfixed'])
      await user.importReport(trivyReport(name, ['CVE-2024-0001']));
    await user.importReport(trivyReport('fixed', []));
    const [found] = await user.vulnerabilities('status=open');
    assert.deepEqual(
      found.affected_assets.map(({ name, status }) => [name, status]),
      [
        ['unfixed', 'open'],
        ['fixed', 'resolved'],
      ],
    );
    const fixed = found.affected_assets[1].id;
    assert.deepEqual(await identifiers(`asset_id=${fixed}&status=open`, user), []);
    assert.deepEqual(await identifiers(`asset_id=${fixed}&status=resolved`, user), [
      'CVE-2024-0001',
    ]);
  });

  it('lists 100 affected assets, counts them all, and gives them all in detail', async () => {
    const user = await newTeam();
    const hosts = Array.from({ length: 120 }, (_, n) =>
      nessusHost(`192.0.2.${n}`, [nessusItem(1)]),
    );
    await user.importReport(nessusReport(...hosts));
    const [found] = await user.vulnerabilities();
    assert.deepEqual([found.affected_assets.length, found.affected_asset_count], [100, 120]);
    assert.equal(
      (await user.get(`${GUARDIAN}/vulnerabilities/${found.id}/`)).affected_assets.length,
      120,
    );
  });
});
