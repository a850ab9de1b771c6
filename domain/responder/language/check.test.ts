import assert from 'node:assert/strict';
import { starters } from '../starters.ts';
import { checkPlaybook } from './check.ts';

const HEAD = 'id: test\nname: Test\ncategory: malware\n';
const faultsOf = (text) =>
  checkPlaybook(text).faults.map(({ line, path, message }) => `${line} ${path} ${message}`);
/** The first step is on line 5. */
const inSteps = (...lines) =>
  faultsOf(`${HEAD}steps:\n${lines.map((line) => `  ${line}\n`).join('')}`);
/** The trigger is on line 6. */
const inTrigger = (trigger, more = '') =>
  faultsOf(`${HEAD}steps: [{ id: a, action: set }]\ntriggers:\n  - ${trigger}\n${more}`);

function assertOnly(faults, pattern) {
  assert.equal(faults.length, 1, faults.join('\n'));
  assert.match(faults[0], pattern);
}

describe("a playbook's text", () => {
  it('is accepted for each starter', async () => {
    const all = [...(await starters()).values()];
    assert.ok(all.length > 0);
    for (const { source, playbook } of all)
      assert.deepEqual(checkPlaybook(source), { playbook, faults: [] });
  });

  it('has every fault told, in order, each with its line', () => {
    const faults = inSteps(
      '- id: first',
      '  action: slack.send_mesage',
      '- id: second',
      '  action: data.add_indicator',
      '  parameters:',
      '    value: ${{ steps.third.result.value }}',
      '    confidense: 1',
      '    tlp: purple',
      '- { id: third, action: tools.decoder, parameters: { text: 5 } }',
    );
    assert.deepEqual(faults, [
      '6 steps.0.action names no action. Did you mean slack.send_message?',
      '10 steps.1.parameters.value reads the step third, which comes later, or is in another branch or inside a loop.',
      '11 steps.1.parameters.confidense is not known. Did you mean confidence?',
      '12 steps.1.parameters.tlp must be one of clear, green, amber, amber+strict, red.',
      '13 steps.2.parameters.text must be string.',
    ]);
  });

  it("may not read what a run lacks, or work out a connector's name", () => {
    assertOnly(inSteps('- { id: a, action: set, if: run.idd == 1 }'), /reads run\.idd/);
    assertOnly(
      inSteps("- { id: a, action: http.request, connector: '${{ run.id }}' }"),
      /takes no expression/,
    );
  });

  it('has its lines told in JSON too, with tabs', () => {
    const playbook = {
      id: 'a',
      name: 'A',
      category: 'malware',
      steps: [{ id: 'a', action: 'wait' }],
    };
    assertOnly(
      faultsOf(JSON.stringify(playbook, null, '\t')),
      /^6 steps.0.parameters must not have fewer than 1/,
    );
  });

  for (const [what, lines, pattern] of [
    [
      'a repeated id',
      ['- { id: a, action: set }', '- { id: a, action: set }'],
      /^6 .*another step/,
    ],
    [
      'a misspelled field',
      ['- id: a', '  action: set', '  retries: 3'],
      /^7 steps.0.retries is not known/,
    ],
    ['a missing parameter', ['- { id: a, action: fail }'], /^5 .*message is required/],
    [
      'a step that reads itself',
      ['- { id: a, action: set, if: steps.a.status == "x" }'],
      /comes later/,
    ],
    [
      'a step that does not exist',
      ['- { id: a, action: set, if: "has(steps.b.result)" }'],
      /does not exist/,
    ],
    [
      'a step chosen at run time',
      ['- { id: a, action: set, if: "steps[trigger.x].ok" }'],
      /must name the step/,
    ],
    [
      'an item outside a loop',
      ['- { id: a, action: set, if: item > 1 }'],
      /reads item, which is not known/,
    ],
    ['a broken expression', ['- { id: a, action: set, if: 1 + }'], /is not valid/],
    ['an unknown function', ['- { id: a, action: set, if: "eval(1)" }'], /eval/],
    ['an open expression', ['- { id: a, action: set, parameters: { a: "${{ 1" } }'], /closing/],
    [
      'text for a number',
      ['- { id: a, action: wait, parameters: { seconds: "${{ 1 }}0" } }'],
      /must be number/,
    ],
    [
      'a loop with no steps',
      ['- { id: a, action: loop, parameters: { items: [] } }'],
      /steps is required/,
    ],
    [
      'a retried wait',
      ['- { id: a, action: wait, parameters: { seconds: 1 }, retry_count: 1 }'],
      /not for wait/,
    ],
    [
      'an expiry with no undo',
      ['- { id: a, action: data.list_sensors, undo_after_seconds: 5 }'],
      /needs an undo/,
    ],
    [
      'a wrong undo',
      ['- { id: a, action: data.list_sensors, undo: { action: data.disallow_value } }'],
      /undo.parameters.id is required/,
    ],
    [
      'a step of another branch',
      [
        '- id: a',
        '  action: parallel',
        '  branches:',
        '    x: [{ id: b, action: set }]',
        '    y: [{ id: c, action: set, if: steps.b.result.ok }]',
      ],
      /^9 .*another branch/,
    ],
    [
      'a step inside an earlier loop',
      [
        '- { id: a, action: loop, parameters: { items: [] }, steps: [{ id: b, action: set }] }',
        '- { id: c, action: set, if: steps.b.result.ok }',
      ],
      /^6 .*inside a loop/,
    ],
    ['a repeated key', ['- id: a', '  action: set', '  action: fail'], /^7 .*action twice/],
    [
      'an alias that holds itself',
      ['- &a { id: a, action: group, steps: [*a] }'],
      /^5 .*holds itself/,
    ],
    [
      'a number that would be rounded',
      ['- { id: a, action: set, parameters: { channel: 1234567890123456789 } }'],
      /^5 .*1234567890123456789.*quotes/,
    ],
    [
      'a number that JSON lacks',
      ['- { id: a, action: set, parameters: { a: .inf } }'],
      /^5 .*quotes/,
    ],
    [
      'a number that would lose its leading zero',
      ['- { id: a, action: set, parameters: { account: 012345678901 } }'],
      /^5 .*012345678901.*quotes/,
    ],
    ['a tag', ['- { id: a, action: !!js/function "f" }'], /^5 .*not valid YAML/],
  ]) {
    it(`is refused for ${what}`, () => assertOnly(inSteps(...lines), pattern));
  }

  for (const [trigger, pattern] of [
    ['{ type: event, source: data.sighting.create }', /Did you mean data.sighting.created/],
    ['{ type: event, source: cspm.scan.failed, severity: high }', /has none/],
    ['{ type: event, source: cspm.scan.failed, filter: trigger.x }', /reads trigger/],
    ['{ type: cron, cron: "* * * * * *" }', /five fields/],
    ['{ type: cron, cron: "61 * * * *" }', /not valid/],
    ['{ type: cron, cron: "0 0 30 2 *" }', /never comes due/],
    ['{ type: cron, cron: "0 8 * * *", time_zone: Mars/Olympus }', /must be a time zone/],
    ['{ type: webhook }', /webhook's name/],
  ]) {
    it(`is refused for the trigger ${trigger}`, () => assertOnly(inTrigger(trigger), pattern));
  }

  it('is read under any line ending, and told what was pasted along with it', () => {
    const text = `${HEAD}steps:\n  - id: a\n    action: set\n`;
    assert.deepEqual(checkPlaybook(text.replaceAll('\n', '\r')), checkPlaybook(text));
    assertOnly(faultsOf(`\`\`\`yaml\n${text}\`\`\`\n`), /^1 .*Markdown/);
    assertOnly(faultsOf(text.replace('name: ', 'name:\u00a0')), /^2 .*no-break space/);
    assertOnly(faultsOf('\n'), /is empty/);
  });

  it('is held to its own inputs', () => {
    const inputs = 'inputs: { host: { type: string, required: true } }\n';
    assertOnly(inTrigger('{ type: cron, cron: "0 8 * * *" }', inputs), /lacks the input host/);
    assertOnly(
      inTrigger('{ type: manual }', `${inputs}summary: { a: '\${{ trigger.hots }}' }`),
      /^8 .*trigger.hots/,
    );
    assertOnly(
      inTrigger('{ type: manual }', 'inputs: { n: { type: number, default: x } }'),
      /must be a number/,
    );
  });

  it('is refused when it is no playbook at all, or would blow up', () => {
    const bomb = Array.from(
      { length: 9 },
      (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`,
    );
    for (const text of [
      '',
      '[]',
      'just words',
      `${HEAD}---\n${HEAD}`,
      '['.repeat(50_000),
      `a0: &a0 x\n${bomb.join('\n')}`,
    ])
      assert.ok(faultsOf(text).length > 0);
  });
});
