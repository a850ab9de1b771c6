import assert from 'node:assert/strict';
import { parse } from 'csv-parse/sync';
import { nessusHost, nessusItem, nessusReport, trivyReport } from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { create, newAsset } from '../support/guardian-examples.ts';
import { newTeam } from '../support/server.ts';
import { minutesFromNow, updateRows } from '../support/store.ts';

const [CVE, OTHER] = ['CVE-2024-1001', 'CVE-2024-1002'];
const VULNERABILITIES = `${GUARDIAN}/vulnerabilities/`;
const DAY = 24 * 60;

describe('triage', () => {
  let team, path, scans;
  /** Each is another file than the one before. */
  const scan = (name, findings) =>
    team.importReport(trivyReport(name, findings, { Nonce: ++scans }));
  const patch = (json, status = 200) => team.expect(status, 'PATCH', path, { json });
  const statuses = async () =>
    Object.fromEntries(
      (await team.get(path)).affected_assets.map(({ name, status }) => [name, status]),
    );
  const assetNamed = async (name) => (await team.assets()).find((each) => each.name === name);
  const daysUntil = (time) => Math.round((Date.parse(time) - Date.now()) / (DAY * 60_000));
  const identifiers = async (query) =>
    (await team.vulnerabilities(query)).map(({ identifier }) => identifier);

  beforeEach(async () => {
    [team, scans] = [await newTeam(), 0];
    await scan('a', [CVE]);
    path = `${VULNERABILITIES}${(await team.vulnerabilities())[0].id}/`;
  });

  it('keeps a false positive through scans with and without it, and hides nothing on the next host', async () => {
    await patch({ status: 'false_positive', reason: 'Not compiled in.' });
    assertFields(await assetNamed('a'), { status: 'active', high_count: 0 });
    for (const findings of [[CVE], [], [CVE]])
      assertFields(await scan('a', findings), { reopened: 0, closed: 0 });
    await scan('b', [CVE]);
    assert.deepEqual(await statuses(), { a: 'false_positive', b: 'open' });
    assertFields((await team.list(`${path}occurrences/`))[1], {
      reason: 'Not compiled in.',
      decided_by: team.email,
    });
  });

  it('lists what is in progress as open, for the team or for one asset', async () => {
    await scan('b', [CVE, OTHER]);
    const [a, b] = [await assetNamed('a'), await assetNamed('b')];
    await patch({ status: 'in_progress', asset_id: b.id });
    await patch({ status: 'resolved', asset_id: a.id });
    assert.deepEqual((await identifiers('is_open=true')).sort(), [CVE, OTHER]);
    assert.deepEqual(await identifiers('is_open=false'), []);
    assert.deepEqual(await identifiers(`is_open=false&asset_id=${a.id}`), [CVE]);
    const exported = parse(await team.get(`${VULNERABILITIES}export/?is_open=true`), {
      columns: true,
    });
    assert.deepEqual(exported.map(({ status }) => status).sort(), ['in_progress', 'open']);
  });

  it('finds an asset by a part of its name, in any case', async () => {
    await scan('Shop_1', []);
    const named = async (q) =>
      (await team.list(`${GUARDIAN}/assets/?q=${q}`)).map(({ name }) => name);
    assert.deepEqual([await named('sHOP_'), await named('s_op')], [['Shop_1'], []]);
  });

  it('starts work only where it is open, and keeps that through a scan', async () => {
    for (const [name, findings] of [
      ['b', [CVE]],
      ['c', [CVE]],
      ['c', []],
    ])
      await scan(name, findings);
    await patch({ status: 'false_positive', asset_id: (await assetNamed('b')).id });
    const json = { assigned_to: 'ops@example.com', priority: 'low', deadline_days: 3 };
    const assigned = await team.expect(200, 'POST', `${path}assign/`, { json });
    assertFields(assigned, {
      status: 'in_progress',
      assigned_to: 'ops@example.com',
      priority: 'low',
    });
    assert.equal(daysUntil(assigned.remediation_deadline), 3);
    await scan('a', [CVE]);
    assert.deepEqual(await statuses(), { a: 'in_progress', b: 'false_positive', c: 'resolved' });

    assertFields(await scan('a', []), { closed: 1 });
    await scan('d', [CVE]);
    assert.equal(daysUntil((await team.get(path)).remediation_deadline), 30);
    await scan('d', []);
    const cleared = await patch({ priority: null, assigned_to: null, remediation_deadline: null });
    assertFields(cleared, { priority: 'high', assigned_to: null, remediation_deadline: null });
  });

  it('reopens what a person resolved when a new scan finds it, but not for the same file again', async () => {
    const file = trivyReport('a', [CVE], { Nonce: 1 });
    await patch({ status: 'resolved' });
    assertFields(await team.importReport(file), { reopened: 0, unchanged: 1 });
    assert.match((await team.importReport(file)).warnings[0], /stay resolved by hand/);
    assertFields(await scan('a', [CVE]), { reopened: 1 });
    assert.deepEqual(await statuses(), { a: 'open' });
  });

  it('lets a person overrule a statement that it is not affected', async () => {
    const stated = [{ VulnerabilityID: CVE, Status: 'not_affected' }];
    assertFields(await scan('a', stated), { closed: 1 });
    await patch({ status: 'open' });
    await scan('a', stated);
    assert.deepEqual(await statuses(), { a: 'open' });
  });

  it('accepts a risk through later scans, and reopens it when that expires', async () => {
    await scan('b', [CVE]);
    const terms = { owner: 'ciso@example.com', reason: 'Retired soon.' };
    await team.expect(400, 'POST', `${path}accept/`, { json: terms });
    await team.expect(200, 'POST', `${path}accept/`, { json: { ...terms, expires_in_days: 30 } });
    await scan('a', [CVE]);
    assertFields(await scan('b', []), { closed: 1 });
    assert.deepEqual(await statuses(), { a: 'risk_accepted', b: 'resolved' });
    await scan('b', [CVE]);
    assert.deepEqual(await statuses(), { a: 'risk_accepted', b: 'risk_accepted' });

    await team.expect(200, 'POST', `${path}accept/`, {
      json: { ...terms, expires_at: minutesFromNow(0.02), asset_id: (await assetNamed('a')).id },
    });
    await eventually(async () => (await statuses()).a === 'open');
    assert.equal((await statuses()).b, 'risk_accepted');
    assertFields(await assetNamed('a'), { status: 'vulnerable' });
    assertFields((await team.get(`${path}history/`)).results[0], {
      email: null,
      text: 'The acceptance of its risk has expired, so it is open again.',
    });
  });

  it('sets deadlines by policy, from when a finding was opened or reopened', async () => {
    await scan(
      'b',
      ['CRITICAL', 'MEDIUM', 'LOW'].map((Severity, n) => ({
        VulnerabilityID: `CVE-2024-200${n}`,
        Severity,
      })),
    );
    const deadlines = async () =>
      (await team.vulnerabilities()).map((each) => daysUntil(each.remediation_deadline));
    assert.deepEqual(await deadlines(), [7, 30, 90, 120]);

    await updateRows(
      team,
      'occurrences',
      { asset_id: (await assetNamed('a')).id },
      { detected_at: minutesFromNow(-20 * DAY) },
    );
    await team.expect(200, 'PUT', `${GUARDIAN}/policy/`, { json: { high_days: 14 } });
    await eventually(async () => (await deadlines())[1] === -6);
    assert.deepEqual(
      [await identifiers('overdue=true'), (await identifiers('overdue=false')).length],
      [[CVE], 3],
    );
    assert.equal((await identifiers('sort=deadline'))[0], CVE);
    await scan('a', []);
    await scan('a', [CVE]);
    assertFields(await team.get(path), { is_overdue: false });
    assert.equal((await deadlines())[1], 14);
  });

  it('keeps a history of imports, changes and comments', async () => {
    await patch({ status: 'in_progress', tags: ['pci'] });
    await team.expect(201, 'POST', `${path}comments/`, { json: { text: '<b>Zürich</b>' } });
    await scan('a', []);
    const entries = await team.list(`${path}history/`);
    assert.deepEqual(
      entries.map(({ kind, text }) => [kind, text]),
      [
        ['import', 'trivy, target test: 1 closed.'],
        ['comment', '<b>Zürich</b>'],
        ['change', 'Set 1 occurrence(s) to in_progress.\nSet the tags to: ["pci"]'],
        ['import', 'trivy, target test: 1 created.'],
      ],
    );
    assert.ok(entries.every(({ email }) => email === team.email));
  });

  it('edits many at once, or none', async () => {
    await scan('b', [OTHER]);
    const ids = (await team.vulnerabilities()).map(({ id }) => id);
    const stranger = await newTeam();
    await stranger.expect(404, 'POST', `${VULNERABILITIES}bulk/`, {
      json: { ids, status: 'resolved' },
    });
    await team.expect(404, 'POST', `${VULNERABILITIES}bulk/`, {
      json: { ids, status: 'resolved', asset_id: (await assetNamed('a')).id },
    });
    assert.equal((await identifiers('status=open')).length, 2);
    await team.expect(200, 'POST', `${VULNERABILITIES}bulk/`, {
      json: { ids, status: 'resolved', assigned_to: 'ops' },
    });
    assert.equal((await identifiers('status=resolved&assigned_to=ops')).length, 2);
    await patch({ asset_id: ids[0], assigned_to: 'only there?' }, 400);
  });

  it('filters by CVE, alias, package, tag and text', async () => {
    await scan('b', [
      {
        VulnerabilityID: OTHER,
        PkgName: 'zlib',
        Title: '100% Overflow',
        VendorIDs: ['GHSA-aaaa-bbbb-cccc'],
      },
    ]);
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${(await assetNamed('b')).id}/`, {
      json: { tags: ['prod'] },
    });
    await patch({ tags: ['production'] });
    for (const query of [
      'cve=cve-2024-1002',
      'cve=ghsa-aaaa-bbbb-cccc',
      'package=zlib',
      'tag=prod',
      'q=0%25%20overflow',
    ]) {
      assert.deepEqual(await identifiers(query), [OTHER], query);
    }
    assert.deepEqual(
      [await identifiers('tag=production'), await identifiers('cve=CVE-2024-100')],
      [[CVE], []],
    );
  });

  it('ranks by the assets on which it is open, and says why', async () => {
    await scan('b', [{ VulnerabilityID: OTHER, Severity: 'CRITICAL' }]);
    const json = { criticality: 'critical', exposure: 'internet' };
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${(await assetNamed('a')).id}/`, { json });
    const { risk_score, risk_reasons, priority, is_kev } = await team.get(path);
    assert.deepEqual(
      [risk_score, priority, risk_reasons.map(({ points }) => points)],
      [75, 'immediate', [40, 10, 15, 10]],
    );
    assert.notEqual(is_kev, true);
    assert.deepEqual(
      [await identifiers('sort=risk'), await identifiers('')],
      [
        [CVE, OTHER],
        [OTHER, CVE],
      ],
    );
    await scan('c', [CVE]);
    await scan('a', []);
    assert.equal((await team.get(path)).risk_score, 40);
  });

  it('makes one piece of work of 90 CVEs in one package', async () => {
    const many = Array.from({ length: 90 }, (_, n) => ({
      VulnerabilityID: `CVE-2023-${1000 + n}`,
      PkgName: 'openssl',
      FixedVersion: n ? `3.0.${n % 2}` : undefined,
    }));
    for (const name of ['b', 'c']) await scan(name, many);
    const [first, second, ...rest] = await team.list(`${GUARDIAN}/fixes/`);
    assertFields(first, {
      title: 'Upgrade openssl',
      vulnerability_count: 90,
      occurrence_count: 180,
      asset_count: 2,
      unfixed_count: 2,
      fixed_versions: ['3.0.0', '3.0.1'],
    });
    assert.deepEqual([second.package, rest], ['libexample', []]);
    await team.expect(200, 'POST', `${VULNERABILITIES}bulk/`, {
      json: { ids: first.vulnerability_ids, status: 'resolved' },
    });
    assert.equal((await team.get(`${GUARDIAN}/fixes/`)).count, 1);
  });

  it('gives trends and the time to fix', async () => {
    for (const [name, days] of [
      ['b', 1],
      ['c', 2],
      ['d', 9],
    ]) {
      await scan(name, [OTHER]);
      await updateRows(
        team,
        'occurrences',
        { asset_id: (await assetNamed(name)).id },
        { detected_at: minutesFromNow(-days * DAY) },
      );
      await scan(name, []);
    }
    await scan('e', [{ VulnerabilityID: OTHER, Status: 'not_affected' }]);
    await patch({ status: 'false_positive' });
    const { days, time_to_fix } = await team.get(`${GUARDIAN}/trends/?days=3`);
    assert.deepEqual(
      days.map(({ found, resolved, dismissed, open }) => [found, resolved, dismissed, open]),
      [
        [1, 0, 0, 2],
        [1, 0, 0, 3],
        [1, 3, 1, 0],
      ],
    );
    assert.deepEqual(time_to_fix[1], {
      severity: 'high',
      resolved: 3,
      mean_days: 4,
      median_days: 2,
    });
  });

  it('shows a decision in the fixes and the trends that it had already read', async () => {
    const read = async () => [
      (await team.get(`${GUARDIAN}/fixes/`)).count,
      (await team.get(`${GUARDIAN}/fixes/?offset=5`)).count,
      (await team.get(`${GUARDIAN}/trends/?days=1`)).days[0].open,
    ];
    assert.deepEqual(await read(), [1, 1, 1]);
    await patch({ status: 'false_positive' });
    assert.deepEqual(await read(), [0, 0, 0]);
  });

  it('exports CSV without formulas, and SARIF that imports again', async () => {
    await team.importReport(
      nessusReport(nessusHost('192.0.2.5', [nessusItem(1, { solution: '=cmd|calc' })])),
    );
    await scan('b', [{ VulnerabilityID: CVE, PkgPath: 'app dir/lock.json:7' }]);
    await patch({
      status: 'false_positive',
      asset_id: (await assetNamed('a')).id,
      reason: 'Unused.',
    });
    const rows = parse(await team.get(`${VULNERABILITIES}export/?status=open`), { columns: true });
    assert.deepEqual(
      rows.map(({ identifier, asset_name, fix }) => [identifier, asset_name, fix]),
      [
        [CVE, 'b', ''],
        ['nessus:1', '192.0.2.5', "'=cmd|calc"],
      ],
    );

    const [sarif, other] = [
      await team.get(`${VULNERABILITIES}export/?format=sarif`),
      await newTeam(),
    ];
    assertFields(await other.importReport(sarif), { format: 'sarif', records: 3, created: 3 });
    const found = await other.occurrences((await other.vulnerabilities(`cve=${CVE}`))[0]);
    assert.deepEqual(
      found.map(({ status, justification }) => [status, justification?.includes('Unused.')]),
      [
        ['open', undefined],
        ['false_positive', true],
      ],
    );
  });

  it('records a finding by hand, which joins its CVE and which no import closes', async () => {
    const { id: asset_id } = await assetNamed('a');
    const finding = {
      asset_id,
      title: 'Seen in a test',
      severity: 'critical',
      cve_id: CVE.toLowerCase(),
      cvss_vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
    };
    assertFields(await create(team, 'vulnerabilities', finding), {
      cve_id: CVE,
      cvss_score: 9.8,
      scanners: ['manual', 'trivy'],
    });
    await team.expect(409, 'POST', VULNERABILITIES, { json: finding });
    await team.expect(400, 'POST', VULNERABILITIES, {
      json: { ...finding, port: 1, cvss_vector: 'AV:X' },
    });
    await team.expect(404, 'POST', VULNERABILITIES, {
      json: { ...finding, asset_id: (await newAsset(await newTeam())).id },
    });
    await scan('a', []);
    assert.deepEqual(await statuses(), { a: 'open' });
  });
});
