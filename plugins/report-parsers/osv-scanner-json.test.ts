import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { osvScannerJson } from './osv-scanner-json.ts';

const GHSA = 'GHSA-aaaa-bbbb-cccc';
const PACKAGE = { name: 'example.com/lib', version: '2.9.0', ecosystem: 'Go' };
const source = (path, entry) => ({ packages: [{ package: PACKAGE, ...entry }], source: { path } });
const parse = (entry) => parseReport(osvScannerJson, { results: [source('go.mod', entry)] });

describe('the OSV-Scanner parser', () => {
  it('reads the report as one asset, with each file as a location', async () => {
    const vulnerabilities = [
      { id: GHSA, aliases: ['CVE-2024-0001'], database_specific: { severity: 'MODERATE' } },
    ];
    const results = ['a/go.mod', 'b/go.mod'].map((path) => source(path, { vulnerabilities }));
    const { assets, findings } = await parseReport(osvScannerJson, { results });
    assertFields(assets[0], { name: undefined, coverage: 'full', records: 2 });
    assert.deepEqual(
      assets[0].components.map(({ type }) => type),
      ['golang'],
    );
    assert.deepEqual(
      findings.map(({ location }) => location),
      ['a/go.mod', 'b/go.mod'],
    );
    assertFields(findings[0].flaw, { identifier: 'CVE-2024-0001', aliases: [GHSA] });
    assert.equal(findings[0].severity, 'medium');
  });

  it('gives the advisories of a group one identifier and one rating', async () => {
    const severity = [{ type: 'CVSS_V3', score: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:H' }];
    const { findings } = await parse({
      vulnerabilities: [{ id: 'GO-2024-1' }, { id: GHSA, severity }],
      groups: [{ ids: ['GO-2024-1', GHSA] }],
    });
    assert.deepEqual(
      findings.map(({ flaw, cvss, severity }) => [flaw.identifier, cvss.score, severity]),
      Array(2).fill([GHSA, 7.5, 'high']),
    );
    assert.deepEqual(findings[0].flaw.aliases, ['GO-2024-1']);
  });

  it('offers only the fixes of this package that are upgrades', async () => {
    const fixed = (...versions) => [
      { type: 'SEMVER', events: versions.map((each) => ({ fixed: each })) },
    ];
    const affected = [
      { package: PACKAGE, ranges: fixed('1.4.0', '2.10.0') },
      { package: { ...PACKAGE, name: 'other' }, ranges: fixed('7.0.0') },
    ];
    const { findings } = await parse({ vulnerabilities: [{ id: GHSA, affected }] });
    assert.equal(findings[0].fixedVersion, '2.10.0');
  });

  it('ranks malware as critical, and anything else unrated as medium', async () => {
    const { findings } = await parse({
      vulnerabilities: [{ id: 'MAL-2024-1' }, { id: 'GO-2024-1' }],
    });
    assert.deepEqual(
      findings.map(({ severity }) => severity),
      ['critical', 'medium'],
    );
  });

  it('reads no results as a clean scan', async () => {
    assert.ok(osvScannerJson.recognises('{"results": []}'));
    assert.ok(!osvScannerJson.recognises('{"results": [], "errors": []}'));
    assertFields((await parseReport(osvScannerJson, { results: [] })).assets[0], {
      coverage: 'full',
      findings: [],
    });
  });

  it('closes nothing after an advisory without an id, or a re-cased list', async () => {
    for (const entry of [
      { vulnerabilities: [{ summary: 'x' }] },
      { Vulnerabilities: [{ id: GHSA }] },
    ]) {
      const { assets, warnings } = await parse(entry);
      assert.equal(assets[0].coverage, 'incomplete');
      assert.match(warnings[0], /^results\[0\].packages\[0\]/);
    }
    await assert.rejects(parseReport(osvScannerJson, {}), /no OSV-Scanner report/);
  });
});
