import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { genericJson } from './generic-json.ts';

const parse = (report) => parseReport(genericJson, report);
const FINDING = {
  asset: 'shop',
  cve: ['CVE-2024-0001', 'CVE-2024-0002'],
  cvssScore: 9.1,
  port: 443,
};

describe('the generic JSON parser', () => {
  it('reads a bare list, with lists and numbers as values', async () => {
    const { findings } = await parse([FINDING]);
    assert.equal(findings.length, 2);
    assertFields(findings[1], { severity: 'critical', port: 443, protocol: 'tcp' });
  });

  it('reads assets beside findings, without weakening the scan', async () => {
    const { assets } = await parse({
      scanner: 'Audit',
      Findings: [FINDING],
      assets: [{ name: 'shop', tags: ['a b', 'c'] }],
    });
    assertFields(assets[0], { coverage: 'not-a-scan', scanner: 'generic-assets' });
    assert.deepEqual(assets[0].details.tags, ['a b', 'c']);
    assertFields(assets[1], { coverage: 'full', scanner: 'generic:audit' });
  });

  it('reports an entry that is no object, and refuses a document without lists', async () => {
    const { assets, warnings } = await parse({ findings: [FINDING, null] });
    assertFields(assets[0], { coverage: 'incomplete', records: 2 });
    assert.match(warnings[0], /^findings\[1\]/);
    await assert.rejects(parse({ results: [] }), /no list named findings or assets/);
  });

  it('is told by the keys of its records, not by keys anywhere', () => {
    assert.equal(
      genericJson.recognises(JSON.stringify({ findings: [FINDING] }).slice(0, -8)),
      true,
    );
    assert.equal(genericJson.recognises(JSON.stringify({ matches: [FINDING] })), false);
    assert.equal(genericJson.recognises('['.repeat(60_000)), false);
  });
});
