import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { cyclonedxXml } from './cyclonedx-xml.ts';

const bom = (content) =>
  `<bom xmlns="http://cyclonedx.org/schema/bom/1.5" xmlns:v="urn:example">\n${content}\n</bom>`;
const parse = (content) => parseReport(cyclonedxXml, bom(content));
const components = (inner = '') => `<components><component type="library"><name>outer</name>
  <components><component type="library" bom-ref="c"><name>core</name><version>1.0</version>
  <purl>pkg:maven/org.example/core@1.0</purl>${inner}</component></components></component></components>`;

describe('the CycloneDX XML parser', () => {
  it('reads nested components and a VEX statement about one', async () => {
    const { assets, findings } = await parse(`
      <metadata><component type="application"><name>shop</name></component></metadata>${components()}
      <vulnerabilities><vulnerability><id>CVE-2024-0001</id><cwes><cwe>502</cwe></cwes>
        <ratings><rating><score>7.5</score><method>CVSSv31</method></rating></ratings>
        <analysis><state>not_affected</state><justification>code_not_present</justification></analysis>
        <affects><target><ref>c</ref></target></affects>
      </vulnerability></vulnerabilities>`);
    assertFields(assets[0], { name: 'shop', records: 1, coverage: 'not-a-scan' });
    assert.equal(assets[0].components.length, 2);
    assertFields(findings[0], {
      status: 'false_positive',
      justification: 'code_not_present',
      severity: 'high',
      package: 'org.example:core',
    });
    assert.deepEqual(findings[0].flaw.cweIds, ['CWE-502']);
  });

  it('reads the vulnerability extension of versions before 1.4', async () => {
    const { assets, findings } = await parse(
      components(`<v:vulnerabilities><v:vulnerability ref="c"><v:id>CVE-2024-0001</v:id>
        <v:ratings><v:rating><v:score><v:base>9.8</v:base></v:score></v:rating></v:ratings>
        </v:vulnerability></v:vulnerabilities>`),
    );
    assertFields(assets[0], { records: 1, coverage: 'full' });
    assertFields(findings[0], { status: 'open', severity: 'critical', installedVersion: '1.0' });
  });

  it('names the line of an entry without an id', async () => {
    const { assets, warnings } = await parse('<vulnerabilities><vulnerability/></vulnerabilities>');
    assert.equal(assets[0].coverage, 'incomplete');
    assert.match(warnings[0], /^line 2: left out/);
  });

  it('refuses a re-cased list, and a document that is cut off', async () => {
    assert.ok(cyclonedxXml.recognises(bom('')));
    await assert.rejects(parse('<Vulnerabilities/>'), /must be spelled <vulnerabilities>/);
    await assert.rejects(parseReport(cyclonedxXml, bom(components()).slice(0, -8)), /cut off/);
  });
});
