import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { zapJson } from './zap-json.ts';
import { zapXml } from './zap-xml.ts';

const elements = (fields) =>
  Object.entries(fields)
    .map(([name, text]) => `<${name}>${text}</${name}>`)
    .join('');
const ALERT = { pluginid: '10038', alertRef: '10038-1', name: 'No policy', riskcode: '2' };
const INSTANCE = { uri: 'http://192.0.2.1:8080/', method: 'GET' };
const parse = (body) => parseReport(zapXml, `<OWASPZAPReport>${body}</OWASPZAPReport>`);
const site = (port, alerts) =>
  `<site name="http://192.0.2.1:${port}"><alerts>${alerts}</alerts></site>`;

describe('the ZAP XML parser', () => {
  it('gives what the JSON gives', async () => {
    const item = `<alertitem>${elements(ALERT)}<instances><instance>${elements(INSTANCE)}</instance></instances></alertitem>`;
    const xml = await parse(
      `<insights><insight><site>x</site></insight></insights>${site(8080, item)}${site(80, '')}`,
    );
    const json = await parseReport(zapJson, {
      site: [
        { '@name': 'http://192.0.2.1:8080', alerts: [{ ...ALERT, instances: [INSTANCE] }] },
        { '@name': 'http://192.0.2.1:80', alerts: [] },
      ],
    });
    assert.deepEqual(xml, json);
    assert.equal(xml.findings[0].flaw.identifier, 'zap:10038-1');
    assertFields(xml.assets[1], { ipAddress: '192.0.2.1', coverage: 'full', records: 0 });
  });

  it('reads the older layout, which has no instances', async () => {
    const { findings } = await parse(
      site(8080, `<alertitem>${elements({ ...ALERT, ...INSTANCE })}</alertitem>`),
    );
    assertFields(findings[0], { port: 8080, location: 'GET http://192.0.2.1:8080/' });
  });

  it('closes nothing when ZAP stopped itself', async () => {
    const { assets } = await parse(
      `${site(80, '')}<stoppingInsight><key>memory</key></stoppingInsight>`,
    );
    assert.equal(assets[0].coverage, 'incomplete');
  });
});
