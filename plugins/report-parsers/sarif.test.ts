import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { sarif } from './sarif.ts';

const at = (uri, startLine, region = {}) => [
  { physicalLocation: { artifactLocation: { uri }, region: { startLine, ...region } } },
];
const result = (fields = {}) => ({
  ruleId: 'R1',
  message: { text: 'Found.' },
  locations: at('a.ts', 3),
  ...fields,
});
// The tool stands after the results, as some writers have it.
const run = (results, { rules = [], name = 'Linter', ...rest } = {}) => ({
  results,
  tool: { driver: { name, rules } },
  ...rest,
});
const parseRuns = (...runs) => parseReport(sarif, { version: '2.1.0', runs });
const parse = (results, rest) => parseRuns(run(results, rest));
const valuesOf = async (key, results, rest) =>
  (await parse(results, rest)).findings.map((each) => each[key]);

describe('the SARIF parser', () => {
  it('makes two findings of one rule at two lines', async () => {
    const rules = [
      {
        id: 'R1',
        shortDescription: { text: 'No eval' },
        properties: { tags: ['external/cwe/cwe-095'] },
      },
    ];
    const { assets, findings } = await parse([result(), result({ locations: at('a.ts', 9) })], {
      rules,
    });
    assertFields(assets[0], {
      name: undefined,
      scanner: 'sarif:linter',
      coverage: 'full',
      records: 2,
    });
    assert.deepEqual(
      findings.map(({ location }) => location),
      ['a.ts:3', 'a.ts:9'],
    );
    assertFields(findings[0].flaw, {
      identifier: 'sarif:linter:R1',
      title: 'No eval',
      cweIds: ['CWE-95'],
    });
  });

  it('gives each run its own scanner, and names a repository without its token', async () => {
    const versionControlProvenance = [{ repositoryUri: 'https://ci:hunter2@git.example/shop.git' }];
    const { assets } = await parseRuns(
      run([]),
      run([], { name: 'Other', versionControlProvenance }),
    );
    assertFields(assets[1], { scanner: 'sarif:other', name: 'https://git.example/shop' });
  });

  it('follows indexes to rules, files and messages', async () => {
    const rule = { id: 'X', messageStrings: { m: { text: 'Bad {0}.' } } };
    const { findings } = await parseRuns({
      results: [
        {
          rule: { index: 0, toolComponent: { index: 0 } },
          message: { id: 'm', arguments: ['call'] },
          locations: [{ physicalLocation: { artifactLocation: { index: 0 } } }],
        },
      ],
      artifacts: [{ location: { uri: 'my%20file.c' } }],
      tool: { driver: { name: 'T', rules: [{ id: 'Y' }] }, extensions: [{ rules: [rule] }] },
    });
    assert.equal(findings[0].flaw.identifier, 'sarif:t:X');
    assertFields(findings[0], { location: 'my file.c', evidence: 'Bad call.' });
  });

  it('keeps passed, suppressed and vanished results, but not as open', async () => {
    const results = [
      { kind: 'pass' },
      { baselineState: 'absent' },
      { kind: 'notApplicable' },
      { suppressions: [{ kind: 'inSource', justification: 'Constant input' }] },
      { suppressions: [{ status: 'rejected' }, { status: 'underReview' }] },
      { suppressions: [] },
    ].map(result);
    assert.deepEqual(await valuesOf('status', results), [
      'resolved',
      'resolved',
      'false_positive',
      'false_positive',
      'open',
      'open',
    ]);
    assert.equal((await valuesOf('justification', results))[3], 'Constant input');
  });

  it('rates by score, then by level, and never takes the undecided for info', async () => {
    const rules = [
      { id: 'scored', properties: { 'security-severity': '9.1' } },
      {
        id: 'zero',
        properties: { 'security-severity': '0.0' },
        defaultConfiguration: { level: 'note' },
      },
    ];
    const results = [
      { ruleId: 'scored', level: 'note' },
      { ruleId: 'zero' },
      { level: 'error' },
      {},
      { level: 'dire' },
      { kind: 'review', level: 'none' },
      { kind: 'informational' },
    ].map(result);
    assert.deepEqual(await valuesOf('severity', results, { rules }), [
      'critical',
      'low',
      'high',
      'medium',
      'medium',
      'medium',
      'info',
    ]);
  });

  it('finds the CVE and the package of a dependency scanner', async () => {
    const { findings } = await parse([
      result({ ruleId: 'CVE-2024-0001-left-pad' }),
      result({ ruleId: 'CVE-2024-0001', message: { text: 'Package: zlib\nFixed Version: 2' } }),
    ]);
    assert.deepEqual(
      findings.map((each) => [each.flaw.identifier, each.package, each.fixedVersion]),
      [
        ['CVE-2024-0001', 'left-pad', undefined],
        ['CVE-2024-0001', 'zlib', '2'],
      ],
    );
  });

  it('stores no snippet, and no text that quotes a secret', async () => {
    const rules = [
      {
        id: 'github-pat',
        help: { text: 'Secret\nMatch: hunter2' },
        fullDescription: { text: 'hunter2' },
        properties: { tags: ['secret'] },
      },
    ];
    const parsed = await parse(
      [
        result({ locations: at('a.ts', 1, { snippet: { text: 'hunter2' } }) }),
        result({ message: { text: 'Hardcoded password: hunter2' } }),
        result({ ruleId: 'github-pat', message: { text: 'Saw hunter2' } }),
      ],
      { rules },
    );
    assert.equal(parsed.findings.length, 3);
    assert.doesNotMatch(JSON.stringify(parsed), /hunter2/);
  });

  it('trusts no run that failed, lacks its results or has an unreadable one', async () => {
    const { assets, warnings } = await parseRuns(
      run([], { invocations: [{ executionSuccessful: false }] }),
      run([], {
        invocations: [
          { executionSuccessful: true, toolExecutionNotifications: [{ level: 'error' }] },
        ],
      }),
      run(null),
      run([], { externalPropertyFileReferences: { results: [{}] } }),
      run([{}]),
    );
    assert.deepEqual(
      assets.map(({ coverage }) => coverage),
      Array(5).fill('incomplete'),
    );
    assert.match(warnings[4], /^runs\[4\].results\[0\]: left out/);
  });

  it('refuses a log without runs, of another version, or with a re-cased list', async () => {
    await assert.rejects(parseRuns(), /no runs/);
    await assert.rejects(parseReport(sarif, { version: '1.0.0', runs: [] }), /reads SARIF 2.1.0/);
    await assert.rejects(parseRuns({ Results: [result()] }), /must be spelled results/);
  });
});
