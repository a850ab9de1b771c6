import assert from 'node:assert/strict';
import fc from 'fast-check';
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

const [A, B, C] = ['CVE-2024-0001', 'CVE-2024-0002', 'CVE-2024-0003'];

describe('importing a report again', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const openOnes = async () =>
    (await team.vulnerabilities('status=open')).map((each) => each.identifier).sort();
  const importHost = (items, tags) =>
    team.importReport(nessusReport(nessusHost('192.0.2.5', items, tags)));

  it('changes nothing at all when the file is the same', async () => {
    const everything = async () => [
      await Promise.all(
        (await team.assets()).map(({ id }) => team.get(`${GUARDIAN}/assets/${id}/`)),
      ),
      await Promise.all(
        (await team.vulnerabilities()).map(async (each) => [each, await team.occurrences(each)]),
      ),
    ];
    for (const name of ['office.nessus', 'trivy-report.json']) {
      await team.importReport(example(name));
      const before = await everything();
      assertFields(await team.importReport(example(name)), {
        created: 0,
        unchanged: 3,
        reopened: 0,
        closed: 0,
      });
      assert.deepEqual(await everything(), before);
    }
  });

  it('creates the new, closes the missing and reopens the returned', async () => {
    await team.importReport(trivyReport('shop', [A, B]));
    assertFields(await team.importReport(trivyReport('shop', [B, C])), {
      created: 1,
      unchanged: 1,
      closed: 1,
    });
    assert.deepEqual(await openOnes(), [B, C]);
    assertFields(await team.importReport(trivyReport('shop', [A])), {
      created: 0,
      reopened: 1,
      closed: 2,
    });
    assertFields((await team.assets())[0], { vulnerability_count: 1, status: 'vulnerable' });
    await team.importReport(trivyReport('shop', []));
    assertFields((await team.assets())[0], { vulnerability_count: 0, status: 'active' });
  });

  it('follows a package to a version that is still vulnerable, and a new rating', async () => {
    await team.importReport(trivyReport('shop', [A]));
    const later = {
      VulnerabilityID: A,
      InstalledVersion: '1.1',
      Severity: 'CRITICAL',
      Title: 'Named now',
    };
    assertFields(await team.importReport(trivyReport('shop', [later])), { created: 0, closed: 0 });
    const [found] = await team.vulnerabilities();
    assertFields(found, { severity: 'critical', title: 'Named now' });
    assert.equal((await team.occurrences(found))[0].installed_version, '1.1');
  });

  it('keeps two versions of one package in one occurrence', async () => {
    const twins = ['1.0', '2.0'].map((InstalledVersion) => ({
      VulnerabilityID: A,
      InstalledVersion,
    }));
    assertFields(await team.importReport(trivyReport('shop', twins)), { records: 2, created: 1 });
    assert.equal(
      (await team.occurrences((await team.vulnerabilities())[0]))[0].installed_version,
      '1.0, 2.0',
    );
  });

  it('keeps a status for each host and port', async () => {
    const report = (...ports) =>
      nessusReport(
        nessusHost(
          '192.0.2.5',
          ports.map((port) => nessusItem(7, { port })),
        ),
        nessusHost('192.0.2.6', [nessusItem(7)]),
      );
    assertFields(await team.importReport(report(443, 8443)), { created: 3 });
    assertFields(await team.importReport(report(443, 8443)), { unchanged: 3, closed: 0 });
    assertFields(await team.importReport(report(443)), { unchanged: 2, closed: 1 });
    const closed = (await team.occurrences((await team.vulnerabilities())[0])).at(-1);
    assertFields(closed, { asset_name: '192.0.2.5', port: 8443, status: 'resolved' });
  });

  it('closes nothing under another target, or on an asset that was not scanned', async () => {
    await team.importReport(trivyReport('shop', [A]), 'target=production');
    assert.equal((await team.importReport(trivyReport('shop', []), 'target=staging')).closed, 0);
    assert.equal(
      (await team.importReport(trivyReport('other', []), 'target=production')).closed,
      0,
    );
    assert.deepEqual(await openOnes(), [A]);
  });

  it('keeps one vulnerability for two scanners, open while either sees it', async () => {
    await team.importReport(
      trivyReport('192.0.2.5', [{ VulnerabilityID: A, Title: 'First words' }]),
    );
    await importHost([nessusItem(7, { cve: A, exploit_available: true })]);
    const [found, ...others] = await team.vulnerabilities();
    assertFields(found, { title: 'First words', has_exploit: true, affected_asset_count: 1 });
    assert.deepEqual([others, (await team.assets())[0].vulnerability_count], [[], 1]);
    await team.importReport(trivyReport('192.0.2.5', []));
    assert.deepEqual(await openOnes(), [A]);
    await importHost([]);
    assert.deepEqual(await openOnes(), []);
  });

  it('closes nothing on a host that did not answer, and marks the scan as failed', async () => {
    await importHost([nessusItem(7)]);
    const dead = nessusItem(10180, {
      severity: 0,
      plugin_output: 'The remote host is considered as dead',
    });
    const { closed, warnings } = await importHost([dead]);
    assert.equal(closed, 0);
    assert.match(warnings.join('\n'), /did not answer/);
    assertFields((await team.assets())[0], { scan_status: 'failed', status: 'vulnerable' });
  });

  it('keeps open what only a scan that logs in could see', async () => {
    await importHost([
      nessusItem(1, { plugin_type: 'local' }),
      nessusItem(2, { plugin_type: 'remote' }),
    ]);
    const { warnings } = await importHost([], { Credentialed_Scan: 'false' });
    assert.deepEqual(await openOnes(), ['nessus:1']);
    assert.match(warnings[0], /did not log in/);
    await importHost([], { Credentialed_Scan: 'true' });
    assert.deepEqual(await openOnes(), []);
  });

  it('closes nothing on the word of an older report', async () => {
    await team.importReport(trivyReport('shop', [A], { CreatedAt: '2026-03-02T00:00:00Z' }));
    const older = await team.importReport(
      trivyReport('shop', [], { CreatedAt: '2026-03-01T00:00:00Z' }),
    );
    assert.match(older.warnings[0], /a newer scan/);
    assertFields((await team.assets())[0], {
      status: 'vulnerable',
      last_scanned: '2026-03-02T00:00:00.000Z',
    });
  });

  it('lets an older report neither pass nor lower what a newer one found', async () => {
    const audit = (result, severity, HOST_END) =>
      importHost(
        [
          nessusItem(1, { 'cm:compliance-check-name': 'Rule', 'cm:compliance-result': result }),
          nessusItem(2, { severity }),
        ],
        { HOST_END },
      );
    await audit('FAILED', 4, '2026-01-01');
    const { closed, warnings } = await audit('PASSED', 1, '2020-01-01');
    assert.deepEqual([closed, warnings.length], [0, 1]);
    assertFields((await team.assets())[0], { vulnerability_count: 2, critical_count: 1 });
  });

  it('does not believe a report from the future', async () => {
    const { warnings } = await team.importReport(
      trivyReport('shop', [A], { CreatedAt: '2962-01-01T00:00:00Z' }),
    );
    assert.match(warnings[0], /in the future/);
    assert.equal(
      (await team.importReport(trivyReport('shop', [], { CreatedAt: '2026-01-01T00:00:00Z' })))
        .closed,
      1,
    );
  });

  it("closes a site's findings only when its own name is scanned", async () => {
    const site = (name, items) =>
      team.importReport(nessusReport(nessusHost(name, items, { 'host-ip': '192.0.2.5' })));
    await site('shop.example.com', [nessusItem(7)]);
    assert.match((await site('blog.example.com', [])).warnings[0], /the name shop.example.com/);
    assert.equal((await site('SHOP.example.com', [])).closed, 1);
  });

  it('keeps a finding open for one site when another on its address is fixed', async () => {
    const site = (name, items) =>
      team.importReport(nessusReport(nessusHost(name, items, { 'host-ip': '192.0.2.5' })));
    for (const name of ['shop.example.com', 'blog.example.com']) await site(name, [nessusItem(7)]);
    await site('blog.example.com', []);
    assert.deepEqual(await openOnes(), ['nessus:7']);
    const places = await team.occurrences((await team.vulnerabilities())[0]);
    assert.deepEqual(
      places.map(({ scanned_as, status }) => [scanned_as, status]),
      [
        ['shop.example.com', 'open'],
        ['blog.example.com', 'resolved'],
      ],
    );
  });

  it('takes an empty file for a clean scan only with a format, and only of one asset', async () => {
    await team.importReport(trivyReport('shop', [A]));
    for (const empty of ['', '[]\n']) await team.importReport(empty, 'target=test', 400);
    assert.equal((await team.importReport('[]', 'target=test&format=trivy-json')).closed, 1);

    await team.importReport(example('office.nessus'), 'target=office');
    assert.equal((await team.importReport('', 'target=office&format=nessus')).closed, 0);
  });

  it('needs a target when the file does not name what was scanned', async () => {
    for (const name of ['.', '/src']) {
      assert.match((await team.importReport(trivyReport(name, [A]), '', 400)).message, /target=/);
    }
    await team.importReport(trivyReport('.', [A]), 'target=billing');
    assert.equal((await team.assets())[0].name, 'billing');
  });

  it('runs reports that arrive together one after another', async () => {
    const results = await Promise.all(
      [1, 2, 3].map(() => team.importReport(trivyReport('shop', [A, B]))),
    );
    assert.deepEqual(results.map(({ created }) => created).sort(), [0, 0, 2]);
    assert.equal((await team.assets()).length, 1);
  });

  it('leaves open exactly what the latest report of each asset and target says', async () => {
    const scan = fc.tuple(
      fc.constantFrom('a', 'b'),
      fc.constantFrom('x', 'y'),
      fc.subarray([A, B, C]),
    );
    const latest = new Map();
    for (const [asset, target, cves] of fc.sample(scan, { seed: 7, numRuns: 25 })) {
      await team.importReport(trivyReport(asset, cves), `target=${target}`);
      latest.set(`${asset} ${target}`, cves);
      assert.deepEqual(await openOnes(), [...new Set([...latest.values()].flat())].sort());
      const onAsset = new Set(['x', 'y'].flatMap((each) => latest.get(`${asset} ${each}`) ?? []));
      assert.equal(
        (await team.assets()).find(({ name }) => name === asset).high_count,
        onAsset.size,
      );
    }
  });
});
