import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { openvasXml } from './openvas-xml.ts';

const result = (body = '<severity>9.8</severity>', nvt = '') =>
  `<result><host>192.0.2.1<hostname>a.example.com</hostname></host><port>443/tcp</port>
   <nvt oid="1.2.3"><name>Old server</name><cvss_base>9.8</cvss_base>${nvt}</nvt>${body}</result>`;
const host = (ip, body = '<end>2026-03-02T09:00:00Z</end>') => `<host><ip>${ip}</ip>${body}</host>`;
const report = (results, rest = '', status = 'Done') =>
  `<report format_id="x"><report><scan_run_status>${status}</scan_run_status><results>${results}</results>${rest}</report></report>`;
const parse = (...parts) => parseReport(openvasXml, report(...parts));
const coverages = async (...parts) => (await parse(...parts)).assets.map((each) => each.coverage);
const login = (outcome) =>
  `<end>2026-03-02T09:00:00Z</end><detail><name>Auth-SSH-${outcome}</name></detail>`;

describe('the OpenVAS XML parser', () => {
  it('reads CVEs in both layouts, and takes a nested result for no record', async () => {
    const { assets, findings } = await parse(
      result(
        '<severity>9.8</severity><detection><result/></detection>',
        '<refs><ref type="cve" id="CVE-2024-0001"/></refs>',
      ) +
        result(undefined, '<cve>CVE-2024-0002, CVE-2024-0003</cve>') +
        result(undefined, '<cve>NOCVE</cve><tags>summary=a|b|solution=Upgrade.</tags>'),
    );
    assertFields(assets[0], { ipAddress: '192.0.2.1', hostname: 'a.example.com', records: 3 });
    assert.deepEqual(
      findings.map(({ flaw }) => flaw.identifier),
      ['CVE-2024-0001', 'CVE-2024-0002', 'CVE-2024-0003', 'openvas:1.2.3'],
    );
    assertFields(findings[3], {
      severity: 'critical',
      port: 443,
      protocol: 'tcp',
      fix: 'Upgrade.',
    });
  });

  it('keeps a false positive with its reason, unless the override has lapsed', async () => {
    const override = (active) =>
      `<severity>9.8</severity><overrides><override><active>${active}</active><text>Patched</text><new_severity>-1</new_severity></override></overrides>`;
    const { findings } = await parse(
      result(override(1)) + result(override(0)) + result('<severity>-1.0</severity>'),
    );
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['false_positive', 'open', 'false_positive'],
    );
    assert.equal(findings[0].justification, 'Patched');
    assert.equal(findings[2].severity, 'critical');
  });

  it('gives hosts without results, and trusts each as far as its scan went', async () => {
    const hosts = [
      host('192.0.2.1', login('Success')),
      host('192.0.2.2', login('Failure')),
      host('192.0.2.3', '<end/>'),
      host('192.0.2.4'),
    ];
    const errors =
      '<errors><error><host>192.0.2.4</host><description>Timed out</description></error></errors>';
    assert.deepEqual(await coverages('', hosts.join('') + errors), [
      'full',
      'no-login',
      'incomplete',
      'incomplete',
    ]);
  });

  it('closes nothing from an unfinished, paged or filtered report', async () => {
    assert.deepEqual(await coverages(result(), '', 'Stopped'), ['incomplete']);
    for (const rest of [
      '<result_count><filtered>2</filtered></result_count>',
      '<filters><term>levels=h</term></filters>',
    ])
      assert.deepEqual(await coverages(result(), rest), ['incomplete']);
  });

  it('refuses a report cut off anywhere', async () => {
    const whole = report(result());
    for (let end = 1; end < whole.length; end += 5)
      await assert.rejects(parseReport(openvasXml, whole.slice(0, end)), /cut off/);
  });
});
