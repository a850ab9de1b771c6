import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { grypeJson } from './grype-json.ts';

const GHSA = 'GHSA-aaaa-bbbb-cccc';
const artifact = {
  name: 'left-pad',
  version: '1.0.0',
  type: 'npm',
  locations: [{ path: '/app/yarn.lock' }],
};
const match = (vulnerability, rest = {}) => ({
  vulnerability: { id: 'CVE-2024-0001', severity: 'High', ...vulnerability },
  artifact,
  ...rest,
});
const parse = (matches, rest = {}) =>
  parseReport(grypeJson, {
    matches,
    source: { type: 'image', target: { userInput: 'shop:1' } },
    ...rest,
  });

describe('the Grype parser', () => {
  it('files an advisory under its CVE, with the score of that CVE', async () => {
    const related = {
      id: 'CVE-2024-0002',
      cvss: [{ vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H' }],
    };
    const { assets, findings } = await parse([
      match({ id: GHSA, fix: { versions: ['1.1.0'] } }, { relatedVulnerabilities: [related] }),
    ]);
    assertFields(assets[0], { name: 'shop:1', type: 'container', coverage: 'full', records: 1 });
    assertFields(assets[0].components[0], { name: 'left-pad', version: '1.0.0', type: 'npm' });
    assertFields(findings[0].flaw, { identifier: 'CVE-2024-0002', aliases: [GHSA] });
    assertFields(findings[0], {
      severity: 'high',
      location: 'app/yarn.lock',
      fixedVersion: '1.1.0',
    });
    assert.equal(findings[0].cvss.score, 9.8);
  });

  it('makes a finding of each CVE in a bulletin, which is the alias of neither', async () => {
    const relatedVulnerabilities = [{ id: 'CVE-2024-0002' }, { id: 'CVE-2024-0003' }];
    const { findings } = await parse([
      match(
        { id: 'ALAS-2024-1' },
        { relatedVulnerabilities, artifact: { ...artifact, type: 'rpm' } },
      ),
    ]);
    assert.deepEqual(
      findings.map(({ flaw, location }) => [flaw.identifier, flaw.aliases, location]),
      [
        ['CVE-2024-0002', [], undefined],
        ['CVE-2024-0003', [], undefined],
      ],
    );
  });

  it('keeps ignored matches with their reason, but not as open', async () => {
    const ignoredMatches = [{ reason: 'Only in tests' }, { 'vex-status': 'fixed' }].map((rule) =>
      match({}, { appliedIgnoreRules: [rule] }),
    );
    const { findings } = await parse([], { ignoredMatches });
    assertFields(findings[0], { status: 'false_positive', justification: 'Only in tests' });
    assert.equal(findings[1].status, 'resolved');
  });

  it('never takes an unrated match for a harmless one', async () => {
    const { findings, warnings } = await parse([
      match({ severity: 'Unknown', cvss: [{ metrics: { baseScore: 0 } }] }),
    ]);
    assert.equal(findings[0].severity, 'medium');
    assert.match(warnings[0], /^matches\[0\]: .*no severity/);
  });

  it('reports the matches that it cannot read, and keeps the others', async () => {
    const { assets, findings, warnings } = await parse([{ artifact }, 'text', match({})]);
    assertFields(assets[0], { records: 3, coverage: 'incomplete' });
    assert.deepEqual([findings.length, warnings.length], [1, 2]);
  });

  it('trusts no scan against a broken database', async () => {
    const { assets } = await parse([], { descriptor: { db: { status: { valid: false } } } });
    assert.equal(assets[0].coverage, 'incomplete');
  });

  it('knows a folder for a local path, and that "." names nothing', async () => {
    const of = async (target) =>
      (await parse([], { source: { type: 'directory', target } })).assets[0];
    assertFields(await of('src'), { name: 'src', isLocalPath: true });
    assert.equal((await of('.')).name, undefined);
  });

  it('never reads other JSON, or a re-cased list, as a clean scan', async () => {
    await assert.rejects(parseReport(grypeJson, { source: {} }), /no Grype report/);
    await assert.rejects(
      parseReport(grypeJson, { Matches: [match({})] }),
      /must be spelled matches/,
    );
  });
});
