import assert from 'node:assert/strict';
import { example, nessusHost, nessusItem, nessusReport } from '../../test-support/files.ts';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { nessusXml } from './nessus-xml.ts';

const parse = (text) => parseReport(nessusXml, text);
const parseHost = (...host) => parse(nessusReport(nessusHost(...host)));

describe('the Nessus parser', () => {
  it('makes one finding of each CVE in a record, and takes none from its prose', async () => {
    const item = nessusItem(9, {
      cve: ['cve-2024-0001', 'CVE-2024-0002'],
      description: 'Unlike CVE-2020-9999',
    });
    const { assets, findings } = await parseHost('a', [item]);
    assert.equal(assets[0].records, 1);
    assert.deepEqual(
      findings.map(({ flaw }) => flaw.identifier),
      ['CVE-2024-0001', 'CVE-2024-0002'],
    );
  });

  it('prefers the newest CVSS, and reads CWEs from both places', async () => {
    const v2 = { cvss_base_score: 5, cvss_vector: 'CVSS2#AV:N/AC:L/Au:N/C:P/I:N/A:N' };
    const items = [
      nessusItem(1, { ...v2, port: 0 }),
      nessusItem(2, { ...v2, cvss3_base_score: 7.5, cwe: 79, xref: ['CWE:89', 'OSVDB:1'] }),
    ];
    const { findings } = await parseHost('a', items);
    assertFields(findings[0], {
      cvss: { score: 5, vector: 'AV:N/AC:L/Au:N/C:P/I:N/A:N' },
      port: undefined,
    });
    assert.deepEqual(
      [findings[1].cvss.score, findings[1].flaw.cweIds],
      [7.5, ['CWE-79', 'CWE-89']],
    );
  });

  it('tells the checks of an audit apart, and counts only a pass as one', async () => {
    const check = (result) =>
      nessusItem(21157, {
        'cm:compliance-check-name': `Rule ${result}`,
        'cm:compliance-result': result,
      });
    const { findings, warnings } = await parseHost(
      'a',
      ['PASSED', 'FAILED', 'WARNING', 'ERROR'].map(check),
    );
    assert.equal(new Set(findings.map(({ flaw }) => flaw.identifier)).size, 4);
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['resolved', 'open', 'open', 'open'],
    );
    assert.match(warnings[0], /could not run/);
  });

  it('reads a web scan as an application, with a place for each URL', async () => {
    const item = nessusItem(98104, {
      plugin_output: "<![CDATA[Detected on URL 'https://a.example/find?q=1' <here>]]>",
    });
    const { assets, findings } = await parseHost('https://a.example/', [item]);
    assertFields(assets[0], { type: 'application', ipAddress: undefined });
    assert.equal(findings[0].location, 'https://a.example/find?q=1');
  });

  it('prefers the exact time to the zoneless one', async () => {
    const { assets } = await parseHost('a', [], {
      HOST_END: 'Thu Jan  2 05:00:00 1970',
      HOST_END_TIMESTAMP: 1_000_000_000,
    });
    assert.equal(assets[0].completedAt, '2001-09-09T01:46:40.000Z');
  });

  it('knows how far a scan can be trusted', async () => {
    const coverageOf = async (items, tags) =>
      (await parseHost('a', items, tags)).assets[0].coverage;
    assert.equal(await coverageOf([]), 'full');
    assert.equal(
      await coverageOf([nessusItem(19506, { plugin_output: 'Credentialed checks : no' })]),
      'no-login',
    );
    assert.equal(await coverageOf([], { HOST_START: 'Mon Mar  2 02:30:11 2026' }), 'incomplete');
    assert.equal(await coverageOf([nessusItem('')]), 'incomplete');
  });

  it('knows which findings may be owed to a login, and when the login failed', async () => {
    const items = ['local', 'combined', 'remote'].map((plugin_type) =>
      nessusItem(1, { plugin_type }),
    );
    const needs = async (tags) =>
      (await parseHost('a', items, tags)).findings.map((each) => each.needsLogin);
    assert.deepEqual(await needs({ Credentialed_Scan: true }), [true, true, false]);
    assert.deepEqual(await needs({ Credentialed_Scan: false }), [false, false, false]);
    assert.equal((await parseHost('a', [nessusItem(21745)])).assets[0].coverage, 'no-login');
  });

  it('lists each port with a record as a service, without guessed names', async () => {
    const named = (port, name) =>
      nessusItem(1, { port }).replace(' port', ` svc_name="${name}" port`);
    const items = [named(22, 'ssh'), named(22, 'ssh'), named(81, 'http?'), named(0, 'general')];
    assert.deepEqual((await parseHost('a', items)).assets[0].services, [
      { port: 22, protocol: 'tcp', name: 'ssh' },
      { port: 81, protocol: 'tcp', name: undefined },
    ]);
  });

  it('expands no entity, and refuses deep nesting and version 1', async () => {
    const withEntity = `<!DOCTYPE x [<!ENTITY a "text">]>${nessusReport(nessusHost('a', [nessusItem(1, { solution: '&a;' })]))}`;
    await assert.rejects(parse(withEntity), /line 3.*undefined entity/);
    await assert.rejects(parse(nessusReport('<a>'.repeat(200))), /nests over 100 deep/);
    await assert.rejects(
      parse('<NessusClientData></NessusClientData>'),
      /not <NessusClientData_v2>/,
    );
  });

  it('refuses a report cut off anywhere', async () => {
    const whole = String(example('office.nessus')).trim();
    for (let end = 1; end < whole.length; end += 7)
      await assert.rejects(parse(whole.slice(0, end)), /cut off at line \d+/);
  });
});
