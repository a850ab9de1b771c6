import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { cyclonedxJson } from './cyclonedx-json.ts';

const PURL = 'pkg:npm/%40shop/cart@1.0.0';
const components = [
  { name: 'outer', version: '2', components: [{ 'bom-ref': 'cart', name: 'cart', purl: PURL }] },
];
const entry = (fields = {}) => ({
  id: 'CVE-2024-0001',
  ratings: [{ severity: 'high' }],
  affects: [{ ref: 'cart' }],
  ...fields,
});
const judged = (state, rest = {}) => entry({ analysis: { state, ...rest } });
const parse = (fields) => parseReport(cyclonedxJson, { ...fields, bomFormat: 'CycloneDX' });
const coverageOf = async (fields) => (await parse(fields)).assets[0].coverage;

describe('the CycloneDX JSON parser', () => {
  it('finds the nested component of a vulnerability that stands before it', async () => {
    const { assets, findings } = await parse({
      vulnerabilities: [
        entry({ id: 'GHSA-aaaa-bbbb-cccc', references: [{ id: 'CVE-2024-0001' }] }),
      ],
      components,
      metadata: { component: { name: 'shop', type: 'container' } },
    });
    assertFields(assets[0], { name: 'shop', type: 'container', coverage: 'full', records: 1 });
    assert.deepEqual(
      assets[0].components.map(({ name }) => name),
      ['outer', '@shop/cart'],
    );
    assertFields(findings[0], { package: '@shop/cart', installedVersion: '1.0.0', status: 'open' });
    assertFields(findings[0].flaw, {
      identifier: 'CVE-2024-0001',
      aliases: ['GHSA-aaaa-bbbb-cccc'],
    });
  });

  it('keeps VEX statements with their justification', async () => {
    const { findings } = await parse({
      vulnerabilities: [
        judged('not_affected', { justification: 'code_not_reachable', detail: 'Never called.' }),
        ...['false_positive', 'resolved', 'resolved_with_pedigree', 'exploitable', 'in_triage'].map(
          (state) => judged(state),
        ),
      ],
    });
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['false_positive', 'false_positive', 'resolved', 'resolved', 'open', 'open'],
    );
    assert.equal(findings[0].justification, 'code_not_reachable: Never called.');
  });

  it('names the same package from a link into another document, and none for the product', async () => {
    const affects = [{ ref: `urn:cdx:1234/1#${encodeURIComponent(PURL)}` }, { ref: 'product' }];
    const { findings } = await parse({
      metadata: { component: { name: 'shop', 'bom-ref': 'product' } },
      vulnerabilities: [entry({ affects })],
    });
    assert.deepEqual(
      findings.map((each) => each.package),
      ['@shop/cart', undefined],
    );
  });

  it('spares only the very version that is said to be unaffected', async () => {
    const vulnerabilities = ['1.0.0', '1.0.1'].map((version) =>
      entry({ affects: [{ ref: 'cart', versions: [{ version, status: 'unaffected' }] }] }),
    );
    const { findings } = await parse({ components, vulnerabilities });
    assert.deepEqual(
      findings.map(({ status }) => status),
      ['false_positive', 'open'],
    );
  });

  it('takes neither an inventory nor VEX for a scan', async () => {
    const documents = [
      { components },
      { components, vulnerabilities: [] },
      { vulnerabilities: [entry()] },
      { components, vulnerabilities: [judged('not_affected'), judged('exploitable')] },
    ];
    for (const each of documents) assert.equal(await coverageOf(each), 'not-a-scan');
    assert.equal((await parse(documents[2])).assets[0].components, undefined);
  });

  it("takes Grype's document without vulnerabilities for a clean scan", async () => {
    const metadata = { tools: { components: [{ name: 'grype' }] } };
    assert.equal(await coverageOf({ metadata, components }), 'full');
  });

  it('takes the worst rating, and never rates the unknown as info', async () => {
    const vulnerabilities = [
      [{ severity: 'low' }, { severity: 'critical' }],
      [{ method: 'CVSSv31', vector: 'AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:H' }],
      [
        { severity: 'unknown', score: 0 },
        { method: 'OWASP', score: 9 },
      ],
    ].map((ratings) => entry({ ratings }));
    const { findings } = await parse({ vulnerabilities });
    assert.deepEqual(
      findings.map(({ severity }) => severity),
      ['critical', 'high', 'medium'],
    );
  });

  it('closes nothing after an entry without an id, and refuses a re-cased list', async () => {
    assert.equal(await coverageOf({ components, vulnerabilities: [entry(), {}] }), 'incomplete');
    await assert.rejects(parse({ Vulnerabilities: [entry()] }), /must be spelled vulnerabilities/);
    await assert.rejects(parseReport(cyclonedxJson, { components }), /no CycloneDX document/);
  });

  it('refuses a small file that multiplies into over a million findings', async () => {
    const references = Array.from({ length: 1000 }, (_, n) => ({ id: `CVE-2023-${1000 + n}` }));
    const affects = Array(1000).fill({ ref: 'cart' });
    await assert.rejects(
      parse({ vulnerabilities: [entry({ references, affects })] }),
      /more than 1,000,000/,
    );
  }).timeout(60_000);
});
