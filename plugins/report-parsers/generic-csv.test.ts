import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { example } from '../../test-support/files.ts';
import { genericCsv } from './generic-csv.ts';

const parse = (text) => parseReport(genericCsv, String(text));

describe('the generic CSV parser', () => {
  it('reads the example findings, with a host that was found clean', async () => {
    const { assets, findings, warnings } = await parse(example('findings.csv'));
    assert.deepEqual(
      findings.map(({ flaw, status }) => `${flaw.identifier} ${status}`),
      [
        'CVE-2021-44228 open',
        'generic:pentest:order-access open',
        'generic:pentest:open-relay resolved',
      ],
    );
    assertFields(assets[2], {
      ipAddress: '192.0.2.30',
      coverage: 'full',
      scanner: 'generic:pentest',
      findings: [],
    });
    assert.deepEqual(warnings, []);
  });

  it('reads the example assets as no scan', async () => {
    const { assets, warnings } = await parse(example('assets.csv'));
    assertFields(assets[2], {
      name: 'Orders database',
      type: 'database',
      hostname: 'db.example.com',
      coverage: 'not-a-scan',
    });
    assertFields(assets[0].details, {
      tags: ['production', 'payments'],
      criticality: 'critical',
      exposure: 'internet',
    });
    assert.deepEqual(warnings, []);
  });

  it('takes other names for columns, and says what it does not understand', async () => {
    const { findings, warnings } = await parse(
      'Host;Name;Risk;State;Colour\n192.0.2.1;Leak;severe;done?;red\n',
    );
    assertFields(findings[0], { status: 'open', severity: 'medium' });
    assert.match(warnings.join('\n'), /"Colour".*\n.*"done\?".*\n.*ranked as medium/);
  });

  it('does not take a row that names only an asset for a clean scan', async () => {
    const { assets } = await parse('asset,title,severity\na,Leak,low\nb,,\n');
    assert.deepEqual(
      assets.map(({ name, coverage }) => [name, coverage]),
      [['a', 'incomplete']],
    );
  });

  it("leaves other tools' tables alone", () => {
    for (const header of [
      'Plugin ID,CVE,Risk,Host',
      'IP,Severity,NVT Name,CVEs',
      'cve,epss,percentile',
    ])
      assert.equal(genericCsv.recognises(`${header}\n`), false);
  });
});
