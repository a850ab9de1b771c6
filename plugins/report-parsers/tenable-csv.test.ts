import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { nessusHost, nessusItem, nessusReport } from '../../test-support/files.ts';
import { nessusXml } from './nessus-xml.ts';
import { tenableCsv } from './tenable-csv.ts';

const NESSUS = 'Plugin ID,CVE,Risk,Host,Protocol,Port,Name,Description,Plugin Output';
const parse = (...lines) => parseReport(tenableCsv, `${lines.join('\n')}\n`);

describe('the Tenable CSV parser', () => {
  it('gives the identifiers and places that the XML gives', async () => {
    const items = [
      nessusItem(7),
      nessusItem(8, { port: 0, cve: ['CVE-2024-0001', 'CVE-2024-0002'] }),
    ];
    const xml = await parseReport(nessusXml, nessusReport(nessusHost('192.0.2.1', items)));
    const csv = await parse(
      NESSUS,
      '7,,Medium,192.0.2.1,TCP,443,a,,',
      '8,"CVE-2024-0001,CVE-2024-0002",Medium,192.0.2.1,tcp,0,b,,',
    );
    const keys = ({ findings }) =>
      findings.map((each) => [each.flaw.identifier, each.port, each.protocol, each.location]);
    assert.deepEqual(keys(csv), keys(xml));
    assertFields(csv.assets[0], { ipAddress: '192.0.2.1', records: 2, coverage: 'full' });
  });

  it('reads the columns of Tenable.sc', async () => {
    const { assets, findings } = await parse(
      'Plugin;Plugin Name;Severity;IP Address;DNS Name;CVSS V3 Base Score;CVSS V3 Vector;Check Type;Last Observed',
      '7;Weak cipher;High;192.0.2.1;WWW.example.com;7,5;AV:N/AC:L;remote;Mar 2, 2026 09:00:00 UTC',
    );
    assertFields(assets[0], {
      hostname: 'www.example.com',
      completedAt: '2026-03-02T09:00:00.000Z',
    });
    assertFields(findings[0], {
      cvss: { score: 7.5, vector: 'CVSS:3.0/AV:N/AC:L' },
      needsLogin: false,
    });
  });

  it('reads the columns of Tenable.io, where a fixed finding is not open', async () => {
    const { assets, findings } = await parse(
      'asset.name,asset.display_ipv4_address,definition.id,definition.name,severity,state',
      'web,192.0.2.1,7,a,Critical,ACTIVE',
      'web,192.0.2.1,8,b,Low,FIXED',
    );
    assert.equal(assets[0].ipAddress, '192.0.2.1');
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['open', 'resolved'],
    );
  });

  it('knows a failed login and a dead host, wherever their rows stand', async () => {
    const { assets } = await parse(
      NESSUS,
      '7,,High,192.0.2.1,tcp,0,a,,',
      '10180,,None,192.0.2.2,tcp,0,Ping,,The host is considered as dead',
      '7,,High,192.0.2.3,tcp,0,a,,',
      '"19,506",,None,192.0.2.3,tcp,0,Information,,Credentialed checks : yes',
      '21745,,None,192.0.2.1,tcp,0,Login,,',
    );
    assert.deepEqual(
      assets.map(({ coverage }) => coverage),
      ['no-login', 'incomplete', 'full'],
    );
    assert.equal(assets[2].findings[0].needsLogin, true);
  });

  it('reads a plugin id that a spreadsheet has formatted', async () => {
    const { findings } = await parse(NESSUS, '"57,608",,Low,a,,,,,', '57608.0,,Low,a,,,,,');
    assert.deepEqual(
      findings.map(({ flaw }) => flaw.identifier),
      ['nessus:57608', 'nessus:57608'],
    );
  });

  it('tells the checks of an audit apart', async () => {
    const check = (name, result) =>
      `21157,,${result},192.0.2.1,,0,Audit,"""${name}"" : [${result}]",`;
    const { findings } = await parse(NESSUS, check('One', 'PASSED'), check('Two', 'FAILED'));
    assert.deepEqual(
      findings.map(({ flaw, status }) => [flaw.identifier, status]),
      [
        ['nessus:21157:One', 'resolved'],
        ['nessus:21157:Two', 'open'],
      ],
    );
  });

  it('keeps or reports every odd row, and then closes nothing', async () => {
    const { assets, findings, warnings } = await parse(
      NESSUS,
      '7,,?,192.0.2.1,,,,,',
      ',,High,192.0.2.1,,,,,',
      '8,,Low,,,,,,',
    );
    assert.deepEqual(
      findings.map(({ severity }) => severity),
      ['medium', 'low'],
    );
    assert.deepEqual(
      assets.map(({ name, records, coverage }) => [name, records, coverage]),
      [
        ['192.0.2.1', 2, 'incomplete'],
        ['Unnamed host', 1, 'incomplete'],
      ],
    );
    assert.deepEqual(
      warnings.map((text) => text.split(':')[0]),
      ['Line 2', 'Line 3', 'Line 4'],
    );
  });
});
