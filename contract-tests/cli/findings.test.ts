import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { GUARDIAN } from '../support/api.ts';
import { newTeam } from '../support/server.ts';
import { assertEnds, assertOneLine, example, job } from './shell.ts';

const flaw = (number, Severity, fields = {}) => ({
  VulnerabilityID: `CVE-2024-${1000 + number}`,
  PkgName: 'libx',
  Severity,
  ...fields,
});

const trivy = (ArtifactName, Vulnerabilities) =>
  JSON.stringify({
    SchemaVersion: 2,
    ArtifactName,
    Results: [{ Target: ArtifactName, Class: 'os-pkgs', Vulnerabilities }],
  });

describe('merlon import', () => {
  it('gates on what is open under the target, whether or not it is new', async () => {
    const team = await newTeam();
    const run = await job(team);
    // The same CVE is critical elsewhere. A target that looks like a formula is escaped in the export.
    await team.importReport(trivy('other', [flaw(1, 'CRITICAL')]), 'target=other');
    const report = trivy('shop', [flaw(1, 'HIGH'), flaw(2, 'HIGH'), flaw(3, 'LOW')]);
    const gate = (level) => run(`import - --target @shop --fail-on ${level} --json`, report);

    const first = await gate('critical');
    assertEnds(first, 0, /^Passed/);
    assert.equal(first.json.created, 3);
    const [second] = await team.vulnerabilities('cve=CVE-2024-1002');
    await team.patch(`${GUARDIAN}/vulnerabilities/${second.id}/`, { status: 'in_progress' });

    const again = await gate('high');
    assertEnds(again, 1, /^Failed: 2 at or above "high"/);
    assert.deepEqual(
      [again.json.created, again.json.open.map(({ identifier }) => identifier), again.json.gate],
      [0, ['CVE-2024-1001', 'CVE-2024-1002'], { fail_on: 'high', outcome: 'failed', found: 2 }],
    );
  });

  it('passes no gate on a broken file, a partly read one, or one that is no scan', async () => {
    const run = await job(await newTeam());
    const gate = (target, input) => run(`import - --target ${target} --fail-on high`, input);
    const sbom = { bomFormat: 'CycloneDX', specVersion: '1.5', components: [{ name: 'libx' }] };
    const [cutOff, partial, inventory, ...empties] = await Promise.all([
      gate('a', trivy('a', [flaw(1, 'HIGH')]).slice(0, -9)),
      gate('b', trivy('b', [flaw(1, 'CRITICAL', { VulnerabilityID: undefined })])),
      gate('c', JSON.stringify(sbom)),
      ...['', '\r\n', gzipSync('')].map((input, n) => gate(`d${n} --format trivy`, input)),
    ]);
    assertOneLine(cutOff, 4, /The import failed/);
    assertEnds(partial, 3, /left out, because it has no id.*\nCould not tell/);
    assertEnds(inventory, 3, /names no finding/);
    for (const empty of empties) assertEnds(empty, 3, /The input is empty/);
  });

  it('takes a feed with --source', async () => {
    const team = await newTeam();
    const { stdout } = await (await job(team))(['import', example('urlhaus.csv'), '--source', 'u']);
    assert.match(stdout, /^Imported 3 indicators \(urlhaus-csv\) into u: 3 created/);
    assert.deepEqual((await team.lookUp('http://203.0.113.44:8080/bin.sh'))[0].sources, ['u']);
  });
});

describe('merlon vulns', () => {
  it('reads every page, and gates on more than it shows', async () => {
    const team = await newTeam();
    const run = await job(team);
    const flaws = Array.from({ length: 120 }, (_, n) => flaw(n, n < 15 ? 'HIGH' : 'MEDIUM'));
    await team.importReport(trivy('shop', flaws));
    const [all, high, critical, kev, tag] = await Promise.all([
      run('vulns --all --json'),
      run('vulns --limit 2 --fail-on high'),
      run('vulns --asset shop --fail-on critical'),
      run('vulns --kev --fail-on low', '', { MERLON_TEAM: team.teamId }),
      run('vulns --tag prdo --fail-on low'),
    ]);
    assertEnds(tag, 3, /has the tag "prdo"/);
    assert.equal(new Set(all.json.results.map(({ id }) => id)).size, 120);
    assertEnds(high, 1, /^Failed: 15 /);
    assert.match(high.stdout, /^SEVERITY.*\n(high +40 +CVE-2024-10\d\d .*\n){2}\n2 of 15 vuln/);
    assertEnds(critical, 0, /^Passed/);
    // Other tests may have loaded the catalog, which all teams share.
    assertEnds(kev, (await team.vulnerabilities())[0].is_kev === null ? 3 : 0);
  });

  it('cannot tell where nothing was scanned, and knows no misspelled asset or level', async () => {
    const run = await job(await newTeam());
    const [empty, asset, level] = await Promise.all([
      run('vulns --fail-on high'),
      run('vulns --asset shpo --fail-on high'),
      run('vulns --fail-on hihg'),
    ]);
    assertEnds(empty, 3, /No asset of this team has been scanned/);
    assertOneLine(asset, 4, /No asset has the name/);
    assertEnds(level, 2, /Allowed choices/);
  });

  it("lets no report's text steer the terminal", async () => {
    const team = await newTeam();
    const run = await job(team);
    const Title = 'a\x1b[2Jb\x1b]52;c;aGk=\x07c\u009b1md\u202ee\r\nhttps://evil.example/x';
    await team.importReport(trivy('shop', [flaw(1, 'HIGH', { Title })]));
    const [shown, data] = await Promise.all([run('vulns'), run('vulns --json')]);
    assert.match(shown.stdout, / abcde hxxps:\/\/evil\[\.\]example\/x\n/);
    assert.match(shown.stdout + data.stdout, /^[\n -~]+$/);
    assert.equal(data.json.results[0].title, (await team.vulnerabilities())[0].title);
  });
});
