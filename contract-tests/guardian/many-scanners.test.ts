import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  example,
  findingsCsv,
  nessusHost,
  nessusItem,
  nessusReport,
  trivyReport,
} from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { newAsset, newTicket } from '../support/guardian-examples.ts';
import { newTeam } from '../support/server.ts';

const [CVE, GHSA] = ['CVE-2024-1001', 'GHSA-aaaa-bbbb-cccc'];
const WITH_ALIAS = { VulnerabilityID: CVE, VendorIDs: [GHSA] };

function sarif(tool, ...lines) {
  const at = (startLine) => [
    { physicalLocation: { artifactLocation: { uri: 'a.ts' }, region: { startLine } } },
  ];
  const results = lines.map((line) => ({
    ruleId: 'no-eval',
    level: 'error',
    message: { text: 'Eval' },
    locations: at(line),
  }));
  return JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: tool } }, results }],
  });
}

function nmap(tried, ...open) {
  const ports = open.map(
    (port) =>
      `<port protocol="tcp" portid="${port}"><state state="open"/><service name="http" product="nginx"/></port>`,
  );
  return `<nmaprun scanner="nmap"><scaninfo type="connect" protocol="tcp" services="${tried}"/>
<host><status state="up"/><address addr="192.0.2.5" addrtype="ipv4"/><ports>${ports.join('')}</ports></host>
<runstats><finished exit="success"/></runstats></nmaprun>`;
}

function bom(components, vulnerabilities) {
  const listed = components.map((name) => ({
    'bom-ref': name,
    type: 'library',
    name,
    version: '1.0',
  }));
  return JSON.stringify({
    bomFormat: 'CycloneDX',
    specVersion: '1.5',
    metadata: { component: { name: 'shop' } },
    components: listed,
    vulnerabilities,
  });
}

describe('reports of several scanners', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const only = async () => {
    const [vulnerability, ...others] = await team.vulnerabilities();
    assert.deepEqual(others, []);
    return vulnerability;
  };
  const inventory = async (kind, field) =>
    (await team.list(`${GUARDIAN}/assets/${(await team.assets())[0].id}/${kind}/`)).map(
      (each) => each[field],
    );

  it('make one vulnerability, which stays open while either sees it', async () => {
    const nessus = (...items) => team.importReport(nessusReport(nessusHost('192.0.2.5', items)));
    await nessus(nessusItem(1, { cve: CVE }));
    await team.importReport(findingsCsv({ asset: '192.0.2.5', cve: CVE }));
    await nessus();
    assertFields(await only(), {
      status: 'open',
      affected_asset_count: 1,
      scanners: ['generic', 'nessus'],
    });
    await team.importReport(findingsCsv({ asset: '192.0.2.5', severity: '', status: 'clean' }));
    assert.equal((await only()).status, 'resolved');
  });

  it('put an alias under its CVE, whichever comes first, and keep the id and the decisions', async () => {
    await team.importReport(trivyReport('a', [GHSA]));
    const { id } = await only();
    await team.expect(200, 'PATCH', `${GUARDIAN}/vulnerabilities/${id}/`, {
      json: { status: 'false_positive' },
    });
    assertFields(await team.importReport(trivyReport('a', [WITH_ALIAS])), {
      created: 0,
      closed: 0,
      unchanged: 1,
    });
    assertFields(await only(), { id, cve_id: CVE, aliases: [GHSA], status: 'false_positive' });
    await team.importReport(trivyReport('b', [GHSA]));
    assertFields(await only(), { id, cve_id: CVE, status: 'open', affected_asset_count: 2 });
  });

  it('merge two stored vulnerabilities once one shows that they are the same', async () => {
    await team.importReport(trivyReport('a', [{ VulnerabilityID: GHSA, PkgName: 'other' }, CVE]));
    const [{ id: aliasId }] = await team.vulnerabilities(`cve=${GHSA}`);
    await team.expect(200, 'PATCH', `${GUARDIAN}/vulnerabilities/${aliasId}/`, {
      json: { assigned_to: 'ops' },
    });
    const ticket = await newTicket(team, { vulnerability_id: aliasId });
    await team.importReport(trivyReport('b', [WITH_ALIAS]));
    const merged = await only();
    assertFields(merged, { cve_id: CVE, assigned_to: 'ops', affected_asset_count: 2 });
    assert.deepEqual(
      (await team.assets()).map((each) => each.vulnerability_count),
      [1, 1],
    );
    assert.equal(
      (await team.get(`${GUARDIAN}/remediation-tickets/${ticket.id}/`)).vulnerability_id,
      merged.id,
    );
    assertFields(
      await team.importReport(trivyReport('a', [{ VulnerabilityID: GHSA, PkgName: 'other' }])),
      { created: 0, closed: 1, unchanged: 1 },
    );
  });

  it('keep an acceptance when a merge leaves two occurrences at one place', async () => {
    for (const name of [GHSA, CVE]) await team.importReport(trivyReport('a', [name]));
    const [{ id }] = await team.vulnerabilities(`cve=${CVE}`);
    const json = { owner: 'ciso', reason: 'Retired soon.', expires_in_days: 9 };
    await team.expect(200, 'POST', `${GUARDIAN}/vulnerabilities/${id}/accept/`, { json });
    await team.importReport(trivyReport('a', [WITH_ALIAS]));
    assertFields(await only(), { id, status: 'risk_accepted' });
  });

  it('keep one SARIF rule at two lines apart, and let each tool close only its own', async () => {
    assertFields(await team.importReport(sarif('Semgrep', 3, 9)), { created: 2 });
    assertFields(await team.importReport(sarif('Semgrep', 3, 9)), {
      created: 0,
      closed: 0,
      unchanged: 2,
    });
    assertFields(await team.importReport(sarif('CodeQL')), { closed: 0 });
    assertFields(await team.importReport(sarif('Semgrep', 9)), { closed: 1 });
  });

  it('mark an asset as failed when one of its scans in a file failed', async () => {
    const [failed, clean] = ['Semgrep', 'CodeQL'].map((tool) => JSON.parse(sarif(tool)).runs[0]);
    failed.invocations = [{ executionSuccessful: false }];
    await team.importReport(JSON.stringify({ version: '2.1.0', runs: [failed, clean] }));
    assert.equal((await team.assets())[0].scan_status, 'failed');
  });

  it('show in a dry run what would change, and change nothing', async () => {
    await team.importReport(trivyReport('a', [CVE]));
    const [file, before] = [
      trivyReport('a', ['CVE-2024-1002']),
      [await team.assets(), await team.vulnerabilities()],
    ];
    const dry = await team.importReport(file, 'target=test&dry_run=true');
    assert.deepEqual(
      dry.changes.map(({ change, identifier }) => [change, identifier]),
      [
        ['closed', CVE],
        ['created', 'CVE-2024-1002'],
      ],
    );
    assert.deepEqual([await team.assets(), await team.vulnerabilities()], before);
    assertFields(await team.importReport(file), {
      dry_run: false,
      created: dry.created,
      closed: dry.closed,
      changes: dry.changes,
    });
  });

  it('give services, which go only when their port was tried', async () => {
    await team.importReport(nmap('1-1000', 22, 443));
    await team.importReport(nmap('80,443', 80));
    assert.deepEqual(await inventory('services', 'port'), [22, 80]);
  });

  it('give software from an SBOM, which is no scan and closes nothing', async () => {
    const affects = [{ ref: 'zlib' }];
    await team.importReport(bom(['zlib', 'curl']));
    assertFields((await team.assets())[0], { scan_status: 'pending', last_scanned: null });
    await team.importReport(
      bom(['zlib', 'curl'], [{ id: CVE, affects, ratings: [{ severity: 'high' }] }]),
    );
    assertFields(await team.importReport(bom(['zlib', 'tar'])), { closed: 0 });
    assert.deepEqual(await inventory('software', 'name'), ['tar', 'zlib']);

    const analysis = { state: 'not_affected', justification: 'code_not_reachable' };
    await team.importReport(bom(['zlib'], [{ id: CVE, affects, analysis }]));
    const [{ status, justification }] = await team.occurrences(await only());
    assert.deepEqual([status, /code.not.reachable/.test(justification)], ['false_positive', true]);
  });

  it('take a list of assets, which fills only what nobody has set and moves the risk', async () => {
    const { id } = await newAsset(team, { owner: 'Me' });
    await team.importReport(example('findings.csv'));
    assertFields(await team.importReport(example('assets.csv')), { closed: 0, assets: 3 });
    assertFields(await team.get(`${GUARDIAN}/assets/${id}/`), {
      name: 'web-01',
      owner: 'Me',
      criticality: 'critical',
      tags: ['production', 'payments'],
    });
    assert.equal(
      (await team.vulnerabilities('cve=CVE-2021-44228'))[0].risk_reasons.at(-1).reason,
      'On a critical asset',
    );
  });

  it("take Prowler's report of nothing, and close nothing by it", async () => {
    assertFields(await team.importReport('[\n  \n]'), {
      format: 'prowler-ocsf',
      assets: 0,
      warnings: ['The report: it shows no scanned asset.'],
    });
  });

  it('agree with a simple model, over seeded runs of scans and decisions', async () => {
    const [cves, hosts] = [
      ['CVE-2024-3001', 'CVE-2024-3002', 'CVE-2024-3003'],
      ['a', 'b'],
    ];
    const scanning = fc.record({
      host: fc.constantFrom(...hosts),
      target: fc.constantFrom('x', 'y'),
      found: fc.subarray(cves),
      isTwice: fc.boolean(),
    });
    const dismissing = fc.record({ dismissed: fc.constantFrom(...cves) });
    const property = fc.asyncProperty(
      fc.array(fc.oneof(scanning, scanning, scanning, dismissing), { minLength: 6, maxLength: 10 }),
      async (steps) => {
        const [owner, model] = [await newTeam(), new Map()];
        for (const { host, target, found, isTwice, dismissed } of steps) {
          for (const { id } of dismissed ? await owner.vulnerabilities(`cve=${dismissed}`) : []) {
            await owner.expect(200, 'PATCH', `${GUARDIAN}/vulnerabilities/${id}/`, {
              json: { status: 'false_positive' },
            });
            for (const key of model.keys())
              if (key.startsWith(dismissed)) model.set(key, 'false_positive');
          }
          if (dismissed) continue;
          const send = () => owner.importReport(trivyReport(host, found), `target=${target}`);
          await send();
          if (isTwice) assertFields(await send(), { created: 0, reopened: 0, closed: 0 });
          for (const [cve, key] of cves.map((cve) => [cve, `${cve} ${host} ${target}`])) {
            const isSettled =
              model.get(key) === 'false_positive' || (!model.has(key) && !found.includes(cve));
            if (!isSettled) model.set(key, found.includes(cve) ? 'open' : 'resolved');
          }
        }
        const stored = new Map();
        for (const each of await owner.vulnerabilities()) {
          for (const { asset_name, target, status } of await owner.occurrences(each))
            stored.set(`${each.cve_id} ${asset_name} ${target}`, status);
        }
        assert.deepEqual(stored, model);
        for (const { name, vulnerability_count } of await owner.assets()) {
          assert.equal(
            vulnerability_count,
            cves.filter((cve) =>
              ['x', 'y'].some((target) => model.get(`${cve} ${name} ${target}`) === 'open'),
            ).length,
          );
        }
      },
    );
    await fc.assert(property, { seed: 20260302, numRuns: 8, endOnFailure: true });
  });
});
