import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { openvasCsv } from './openvas-csv.ts';

const HEADER = 'IP,Hostname,Port,Port Protocol,CVSS,Severity,QoD,NVT Name,NVT OID,CVEs';
const parse = (...rows) => parseReport(openvasCsv, `${[HEADER, ...rows].join('\n')}\n`);

describe('the OpenVAS CSV parser', () => {
  it('takes CVEs from their column, and from the OID of a CVE scan', async () => {
    const { assets, findings } = await parse(
      '192.0.2.1,a.example.com,22,tcp,5.0,Medium,80,a,1.2.3,"CVE-2024-0001,CVE-2024-0002"',
      '192.0.2.1,,,,7.5,High,75,,CVE-2024-0003,',
      '192.0.2.1,,80,tcp,0.0,Log,80,Services,1.2.4,',
    );
    assertFields(assets[0], { ipAddress: '192.0.2.1', hostname: 'a.example.com', records: 3 });
    assert.deepEqual(
      findings.map(({ flaw, severity }) => `${flaw.identifier} ${severity}`),
      ['CVE-2024-0001 medium', 'CVE-2024-0002 medium', 'CVE-2024-0003 high', 'openvas:1.2.4 info'],
    );
  });

  it('never opens a false positive, and never takes an unrated result for harmless', async () => {
    const { findings } = await parse(
      '192.0.2.1,,,,-1.0,False Positive,80,a,1.2.3,',
      '192.0.2.1,,,,,,80,b,1.2.4,',
    );
    assert.equal(findings[0].status, 'false_positive');
    assertFields(findings[1], { status: 'open', severity: 'medium' });
  });

  it('counts a login only where the results show one', async () => {
    const { assets } = await parse(
      '192.0.2.1,,,,5.0,Medium,97,a,1.2.3,',
      '192.0.2.2,,22,tcp,5.0,Medium,80,b,1.2.4,',
    );
    assert.deepEqual(
      assets.map(({ coverage, findings }) => [coverage, findings[0].needsLogin]),
      [
        ['full', true],
        ['no-login', false],
      ],
    );
  });
});
