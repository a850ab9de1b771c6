import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { nucleiJson } from './nuclei-json.ts';

const result = (fields = {}, info = {}) => ({
  'template-id': 'open-panel',
  info: { name: 'Open panel', severity: 'high', ...info },
  type: 'http',
  host: 'https://A.example.com:8443',
  'matched-at': 'https://a.example.com:8443/admin?id=r4nd0m',
  ip: '192.0.2.1',
  ...fields,
});
const lines = (...results) => results.map((each) => JSON.stringify(each)).join('\n');
const parse = (text) => parseReport(nucleiJson, text);

describe('the Nuclei parser', () => {
  it('reads lines, an array and indented objects alike', async () => {
    const results = [
      result({ type: 'dns', ip: undefined, 'matched-at': 'a.example.com' }),
      result(),
    ];
    const read = await parse(lines(...results));
    assert.equal(read.assets.length, 1);
    assertFields(read.assets[0], { hostname: 'a.example.com', ipAddress: '192.0.2.1', records: 2 });
    assertFields(read.findings[1], { port: 8443, location: 'https://a.example.com:8443/admin?id' });
    assert.deepEqual(await parse(results), read);
    assert.deepEqual(
      await parse(results.map((each) => JSON.stringify(each, null, 2)).join('\n')),
      read,
    );
  });

  it('takes CVEs from the template and its classification', async () => {
    const classification = { 'cve-id': ['cve-2024-0001', 'cve-2024-0002'] };
    const { findings } = await parse(
      lines(result({ 'template-id': 'CVE-2024-0001' }, { classification })),
    );
    assert.deepEqual(
      findings.map(({ flaw }) => flaw.identifier),
      ['CVE-2024-0001', 'CVE-2024-0002'],
    );
  });

  it('stores no request, response or extracted secret, however long the line', async () => {
    const secrets = {
      request: 'hunter2',
      response: 'hunter2'.repeat(300_000),
      'curl-command': 'hunter2',
      'extracted-results': ['hunter2'],
    };
    assert.doesNotMatch(JSON.stringify(await parse(lines(result(secrets)))), /hunter2/);
  });

  it('opens nothing that did not match, and ranks an unknown severity as medium', async () => {
    const unknown = { severity: 'unknown', classification: { 'cvss-score': 0 } };
    const { findings } = await parse(
      lines(result({ 'matcher-status': false }), result({}, unknown)),
    );
    assert.deepEqual([findings[0].status, findings[1].severity], ['resolved', 'medium']);
  });

  it('closes nothing after a failed template or an unreadable result', async () => {
    for (const odd of [result({ 'matcher-status': false, error: 'timeout' }), { host: 'a' }, 7]) {
      const { assets, warnings } = await parse(lines(result(), odd));
      assertFields(assets[0], { coverage: 'incomplete', records: 2 });
      assert.match(warnings[0], /^Line 2/);
    }
  });

  it('refuses a line that is cut off', async () => {
    await assert.rejects(parse(lines(result(), result()).slice(0, -9)), /line 2 is cut off/);
  });
});
