import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { trivyJson } from './trivy-json.ts';

const CVE = { VulnerabilityID: 'CVE-2024-0001', PkgName: 'zlib', Severity: 'LOW' };

const parse = (report) => parseReport(trivyJson, report);
const parseResult = (result) =>
  parse({ ArtifactName: 'repo', Results: [{ Target: 'a.tf', ...result }] });

describe('the Trivy parser', () => {
  it('reads the bare list of old versions, naming the image from its system', async () => {
    const old = [
      { Target: 'app/yarn.lock', Vulnerabilities: null },
      { Target: 'shop:1 (alpine 3.7.1)', Vulnerabilities: [CVE] },
    ];
    assert.ok(trivyJson.recognises(JSON.stringify(old)));
    const { assets, findings } = await parse(old);
    assertFields(assets[0], { name: 'shop:1', type: 'container', records: 1 });
    assertFields(findings[0], { package: 'zlib', location: undefined, severity: 'low' });
    assert.equal((await parse(old.slice(0, 1))).assets[0].name, undefined);
  });

  it('names an image whose system has a code name', async () => {
    assert.equal((await parse([{ Target: 'base:2 (amazon 2 (Karoo))' }])).assets[0].name, 'base:2');
  });

  it("takes no word of a report for one of JavaScript's own", async () => {
    const Results = [{ Target: 't', Misconfigurations: [{ ID: 'X1', Status: 'toString' }] }];
    const { assets, findings } = await parse({
      ArtifactName: 'a',
      ArtifactType: 'constructor',
      Results,
    });
    assert.deepEqual([assets[0].type, findings[0].status], ['application', 'open']);
  });

  it('reads a report without results as a clean scan', async () => {
    const { assets } = await parse({
      SchemaVersion: 2,
      ArtifactName: 'shop',
      ArtifactType: 'container_image',
    });
    assertFields(assets[0], { name: 'shop', coverage: 'full', findings: [] });
  });

  it('reads each resource of a cluster, and trusts none that failed', async () => {
    const resource = {
      Namespace: 'web',
      Kind: 'Pod',
      Name: 'a',
      Results: [{ Target: 't', Vulnerabilities: [CVE] }],
    };
    for (const list of ['Resources', 'Findings', 'Vulnerabilities']) {
      const { assets, warnings } = await parse({
        ClusterName: 'prod',
        [list]: [resource, { Kind: 'Node', Name: 'n', Error: 'denied' }],
      });
      assert.deepEqual(
        assets.map(({ name, coverage, records }) => [name, coverage, records]),
        [
          ['prod/web/Pod/a', 'full', 1],
          ['prod/Node/n', 'incomplete', 0],
        ],
      );
      assert.match(warnings[0], /could not scan prod\/Node\/n: denied/);
    }
  });

  it('reads secrets without their text, and licences', async () => {
    const { findings } = await parseResult({
      Secrets: [
        { RuleID: 'github-pat', Severity: 'CRITICAL', StartLine: 7, Match: 'a=**** b=hunter2' },
      ],
      Licenses: [{ Name: 'AGPL-3.0', Severity: 'HIGH', Category: 'forbidden', PkgName: 'ghost' }],
    });
    assert.deepEqual(
      findings.map(({ flaw }) => flaw.identifier),
      ['trivy:secret:github-pat', 'trivy:license:AGPL-3.0'],
    );
    assert.equal(findings[0].location, 'a.tf:7');
    assert.doesNotMatch(JSON.stringify(findings), /hunter2/);
  });

  it("knows a check under each version's id", async () => {
    const ids = [{ ID: 'KSV001' }, { ID: 'KSV001', AVDID: 'AVD-KSV-0001' }, { ID: 'KSV-0001' }];
    const { findings } = await parseResult({ Misconfigurations: ids });
    assert.deepEqual([...new Set(findings.map(({ flaw }) => flaw.identifier))], ['trivy:KSV-0001']);
  });

  it('keeps passed and suppressed entries, but not as open', async () => {
    const suppressed = (Status) => ({
      Type: 'vulnerability',
      Status,
      Statement: 'Unreachable',
      Finding: CVE,
    });
    const { findings } = await parseResult({
      Misconfigurations: ['FAIL', 'PASS', 'EXCEPTION'].map((Status) => ({ ID: 'X1', Status })),
      ExperimentalModifiedFindings: ['not_affected', 'fixed', 'under_investigation'].map(
        suppressed,
      ),
    });
    const statuses = ['open', 'resolved', 'false_positive', 'false_positive', 'resolved', 'open'];
    assert.deepEqual(
      findings.map(({ status }) => status),
      statuses,
    );
    assert.match(findings[3].evidence, /Unreachable/);
    assert.equal(findings[3].justification, 'Unreachable');
  });

  it("takes the score from the severity's source, then from NVD", async () => {
    const CVSS = {
      ghsa: { V3Score: 1 },
      nvd: { V2Score: 5, V3Score: 9.8, V3Vector: 'v3' },
      redhat: { V3Score: 3.3 },
    };
    const Vulnerabilities = ['redhat', 'debian'].map((SeveritySource) => ({
      ...CVE,
      CVSS,
      SeveritySource,
    }));
    const { findings } = await parseResult({ Vulnerabilities });
    assert.deepEqual(
      findings.map(({ cvss }) => cvss),
      [
        { score: 3.3, vector: undefined },
        { score: 9.8, vector: 'v3' },
      ],
    );
  });

  it('never takes an unrated finding for a harmless one', async () => {
    const unrated = { ...CVE, Severity: 'UNKNOWN' };
    const { findings, warnings } = await parseResult({
      Vulnerabilities: [{ ...unrated, CVSS: { nvd: { V3Score: 9.1 } } }, unrated],
    });
    assert.deepEqual(
      findings.map(({ severity }) => severity),
      ['critical', 'medium'],
    );
    assert.match(warnings[0], /^Results\[0\].Vulnerabilities\[1\]: .*no severity/);
  });

  it('reports an entry without an id, and then closes nothing', async () => {
    const { assets, warnings } = await parseResult({
      Vulnerabilities: [CVE, { PkgName: 'x' }, null],
    });
    assertFields(assets[0], { records: 3, coverage: 'incomplete' });
    assert.equal(warnings.length, 2);
  });

  it('never reads findings under a re-cased key as a clean scan', async () => {
    await assert.rejects(
      parseResult({ vulnerabilities: [CVE] }),
      /Results\[0\].vulnerabilities must be spelled Vulnerabilities/,
    );
    await assert.rejects(
      parse({ ArtifactName: 'a', results: [{ Target: 't' }] }),
      /results must be spelled Results/,
    );
  });

  it('gives the same places whatever the order of the fields', async () => {
    const Results = [
      { Secrets: [{ RuleID: 'k', StartLine: 2 }], Vulnerabilities: [CVE], Target: 'a/b' },
    ];
    const { assets, findings } = await parse({ Results, ArtifactName: 'repo' });
    assert.deepEqual(
      [assets[0].name, ...findings.map(({ location }) => location)],
      ['repo', 'a/b:2', 'a/b'],
    );
  });

  it('lists all packages, or else the vulnerable ones, and none after a scan for secrets', async () => {
    const componentsOf = async (result) => (await parseResult(result)).assets[0].components;
    const Vulnerabilities = [{ ...CVE, InstalledVersion: '1' }];
    const Packages = [
      {
        Name: 'bash',
        Epoch: 1,
        Version: '5.2',
        Release: '3',
        Identifier: { PURL: 'pkg:deb/debian/bash@5.2-3' },
      },
    ];
    assert.deepEqual(await componentsOf({ Type: 'debian', Packages, Vulnerabilities }), [
      { name: 'bash', version: '1:5.2-3', type: 'deb', purl: 'pkg:deb/debian/bash@5.2-3' },
    ]);
    assertFields((await componentsOf({ Type: 'npm', Vulnerabilities }))[0], {
      name: 'zlib',
      version: '1',
      type: 'npm',
    });
    assert.equal(await componentsOf({ Class: 'secret' }), undefined);
  });

  it('keeps one copy of a flaw that many packages have', async () => {
    const { findings } = await parseResult({
      Vulnerabilities: [CVE, { ...CVE, PkgName: 'other' }],
    });
    assert.equal(findings[0].flaw, findings[1].flaw);
  });

  it('does not claim a list of findings that merely has a Target', () => {
    assert.ok(!trivyJson.recognises('[{"Target": "a", "Title": "b"}]'));
    assert.ok(!trivyJson.recognises('{"runs": [{"properties": {"ArtifactName": "a"}}]}'));
  });

  it('keeps only web links', async () => {
    const { findings } = await parseResult({
      Vulnerabilities: [{ ...CVE, References: ['javascript:alert(1)', 'https://a.example/'] }],
    });
    assert.deepEqual(findings[0].flaw.links, ['https://a.example/']);
  });

  it('refuses other JSON, a later schema, and a report cut off anywhere', async () => {
    await assert.rejects(parse({ matches: [] }), /no Trivy report/);
    await assert.rejects(parse([{ id: 1 }]), /\[0\] has no Target/);
    await assert.rejects(parse({ SchemaVersion: 3, Results: [] }), /SchemaVersion is 3/);
    await assert.rejects(parse('{"Results": [],}'), /not valid JSON: .* line 1, column 16/);
    const whole = String(example('trivy-report.json')).trim();
    for (let end = 1; end < whole.length; end += 7)
      await assert.rejects(parse(whole.slice(0, end)), /cut off.*line \d+/);
  });
});
