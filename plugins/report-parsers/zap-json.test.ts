import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { zapJson } from './zap-json.ts';

const alert = (fields = {}) => ({
  pluginid: '40012',
  name: 'Cross-site scripting',
  riskcode: '3',
  confidence: '2',
  instances: [{ uri: 'https://a.example.com/find?q=1', method: 'GET', param: 'q' }],
  ...fields,
});
const site = (alerts, port = 443) => ({ '@host': 'a.example.com', '@port': String(port), alerts });
const parse = (site, rest = {}) => parseReport(zapJson, { site, ...rest });

describe('the ZAP JSON parser', () => {
  it('makes a finding of each instance, and counts alerts as records', async () => {
    const instances = ['a', 'b'].map((page) => ({
      uri: `https://a.example.com/${page}?k=secret`,
      method: 'GET',
      'request-header': 'Cookie: secret',
    }));
    const read = await parse(site([alert({ instances })]), {
      '@generated': 'Mon, 2 Mar 2026 09:00:00',
    });
    assertFields(read.assets[0], {
      hostname: 'a.example.com',
      records: 1,
      completedAt: '2026-03-02T09:00:00.000Z',
    });
    assert.deepEqual(
      read.findings.map(({ location }) => location),
      ['GET https://a.example.com/a?k', 'GET https://a.example.com/b?k'],
    );
    assert.doesNotMatch(JSON.stringify(read), /secret/);
  });

  it('takes a site without alerts for a clean scan of that port alone', async () => {
    const { assets } = await parse([site([], 8443)]);
    assertFields(assets[0], {
      coverage: 'full',
      scannedPorts: [{ protocol: 'tcp', from: 8443, to: 8443 }],
    });
  });

  it('opens no false positive, and ranks an unknown risk as medium', async () => {
    const { findings } = await parse([site([alert({ confidence: '0' }), alert({ riskcode: '' })])]);
    assert.deepEqual([findings[0].status, findings[1].severity], ['false_positive', 'medium']);
  });

  it('puts an alert whose instances are a sample on the whole site', async () => {
    const { findings } = await parse([site([alert({ systemic: true }), alert({ count: '40' })])]);
    assert.deepEqual(
      findings.map(({ location }) => location),
      [undefined, undefined],
    );
  });

  it('closes nothing after a failed scan, an unreadable alert or a missing list', async () => {
    for (const report of [
      [[site([])], { afPlanErrors: ['Login failed'] }],
      [[site([{}])]],
      [[site()]],
    ])
      assert.equal((await parse(...report)).assets[0].coverage, 'incomplete');
  });
});
