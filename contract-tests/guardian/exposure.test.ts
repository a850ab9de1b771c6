import assert from 'node:assert/strict';
import { nessusHost, nessusReport, trivyReport } from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { newAsset } from '../support/guardian-examples.ts';
import { newTeam } from '../support/server.ts';

const CVE = 'CVE-2024-31001';

const sbom = (name, version) =>
  JSON.stringify({
    bomFormat: 'CycloneDX',
    specVersion: '1.5',
    components: [{ type: 'library', name, version }],
  });

describe('the question of exposure', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const ask = (query) => team.get(`${GUARDIAN}/exposure/?${query}`);
  const basesOf = ({ matches }) => matches.map(({ asset_name, basis }) => `${asset_name} ${basis}`);

  it('is answered from findings first, then from versions, then from names, and only within the team', async () => {
    await team.importReport(
      trivyReport('shop', [{ VulnerabilityID: CVE, PkgName: 'org.example:parser' }]),
      'target=shop',
    );
    await team.importReport(sbom('parser', '1.0'), 'target=billing');
    await team.importReport(sbom('parser', '2.0'), 'target=api');
    await team.importReport(sbom('body-parser', '1.0'), 'target=web');
    await (await newTeam()).importReport(sbom('parser', '1.0'), 'target=theirs');
    const answer = await ask(`cve=${CVE.toLowerCase()}`);
    assertFields(answer, { cve_id: CVE, verdict: 'exposed', asset_count: 3 });
    assert.deepEqual(basesOf(answer), ['shop finding', 'billing same_version', 'api same_name']);

    await team.patch(`${GUARDIAN}/vulnerabilities/${answer.vulnerability_id}/`, {
      status: 'false_positive',
    });
    assertFields(await ask(`cve=${CVE}`), { verdict: 'unknown', matches: [] });
  });

  it("finds a product by the name that people use, and is not silenced by a person's word", async () => {
    await team.importReport(sbom('log4j-core', '2.14.1'), 'target=api');
    for (const product of ['Log4j2', 'Apache%20Log4j2'])
      assertFields(await ask(`product=${product}`), { asset_count: 1 });
    const [{ id: asset_id }] = await team.assets();
    const { id } = await team.post(`${GUARDIAN}/vulnerabilities/`, {
      asset_id,
      title: 'x',
      severity: 'high',
      cve_id: CVE,
    });
    await team.patch(`${GUARDIAN}/vulnerabilities/${id}/`, { status: 'resolved' });
    assertFields(await ask(`cve=${CVE}&product=log4j`), {
      vulnerability_id: id,
      verdict: 'possibly_exposed',
    });
  });

  it('is "not found" only where everything could be searched', async () => {
    assertFields(await ask('product=openssl'), {
      verdict: 'unknown',
      unchecked: ['The team has no assets yet.'],
    });
    await team.importReport(sbom('zlib', '1.3'), 'target=api');
    assertFields(await ask('product=openssl'), { verdict: 'not_found', unchecked: [] });
    assertFields(await ask('product=ZLI'), { verdict: 'possibly_exposed', asset_count: 1 });
    assertFields(await ask('product=%25%25'), { verdict: 'not_found' });
    assert.match((await ask(`cve=${CVE}`)).unchecked[0], /which product/);
    await newAsset(team);
    assertFields(await ask('product=openssl'), { verdict: 'unknown', assets_without_inventory: 1 });
    // Trivy lists only the vulnerable packages, unless it is told otherwise.
    await team.importReport(trivyReport('shop', [CVE]));
    assertFields(await ask('product=openssl'), { assets_without_inventory: 2 });
    for (const query of ['', 'cve=CVE-24-1', 'product=CVE-2021-442'])
      await team.expect(400, 'GET', `${GUARDIAN}/exposure/?${query}`);
  });
});

describe('unscanned assets', () => {
  it('are those with no scan, an old one, or only a list of their software', async () => {
    const team = await newTeam();
    const HOST_END = 'Mon Mar  2 02:41:07 2020';
    await team.importReport(
      nessusReport(nessusHost('192.0.2.7', [], { HOST_END })),
      'target=office',
    );
    await team.importReport(trivyReport('fresh', []), 'target=fresh');
    await team.importReport(sbom('zlib', '1.3'), 'target=listed');
    const reasons = async (query) =>
      (await team.list(`${GUARDIAN}/unscanned-assets/?${query}`)).map(({ name, reason }) => [
        name,
        reason,
      ]);
    assert.deepEqual(await reasons(''), [
      ['192.0.2.7', 'stale'],
      ['listed', 'never'],
    ]);
    assert.deepEqual(await reasons('days=3650'), [['listed', 'never']]);
  });
});
