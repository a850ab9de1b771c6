import assert from 'node:assert/strict';
import { holds, render } from './templates.ts';

const valueOf = (expression, trigger = {}) =>
  render({ value: `\${{ ${expression} }}` }, { variables: { trigger } }).value;
const numbers = (count) => Array.from({ length: count }, (_, index) => index);

describe('expressions', () => {
  it('keep the type of what is the whole text, and write out what is part of one', () => {
    const trigger = { count: 3, score: 7.5, hosts: ['a', 'b'], owner: null, flags: { on: true } };
    const written = Object.fromEntries(
      Object.keys(trigger).map((name) => [name, `\${{ trigger.${name} }}\n`]),
    );
    assert.deepEqual(render(written, { variables: { trigger } }), trigger);
    assert.deepEqual(
      render(
        { list: ['${{ trigger.count + 1 }} of ${{ trigger.hosts }}', 5] },
        { variables: { trigger } },
      ),
      {
        list: ['4 of ["a","b"]', 5],
      },
    );
  });

  it('never evaluate what they put in', () => {
    assert.equal(valueOf('trigger.text', { text: '${{ 1 + 1 }}' }), '${{ 1 + 1 }}');
    assert.equal(valueOf("'${{'"), '${{');
  });

  it('end at the braces that close them', () => {
    assert.deepEqual(valueOf("{'a': {'b': '}}'}}"), { a: { b: '}}' } });
  });

  it('reckon with whole numbers and fractions together', () => {
    assert.equal(valueOf('trigger.score * 0.5', { score: 7 }), 3.5);
    assert.equal(valueOf('trigger.score * 2', { score: 7.25 }), 14.5);
    assert.equal(
      valueOf('trigger.score >= 7 && trigger.whole == 1.0', { score: 7.25, whole: 1 }),
      true,
    );
    assert.throws(() => valueOf('1.0 / 0.0'), /JSON cannot hold the number Infinity/);
    assert.throws(() => valueOf('9007199254740993'), /JSON cannot hold/);
  });

  it('have functions for lists, text and time', () => {
    assert.deepEqual(valueOf('[[1, 2], [2, 3]].flatten().distinct().take(2)'), [1, 2]);
    assert.equal(valueOf("['a', 1].join(', ') + text([true]) + 'abcdef'.clip(3)"), 'a, 1[true]ab…');
    assert.equal(valueOf("defang('https://a.example/')"), 'hxxps://a[.]example/');
    assert.equal(
      valueOf("timestamp('2026-03-01T00:00:00Z') + duration('36h')"),
      '2026-03-02T12:00:00.000Z',
    );
    assert.equal(valueOf("trigger.?owner.orValue('nobody')"), 'nobody');
    assert.equal(valueOf("'Web-01'.matches('(?i)^web-\\\\d+$')"), true);
    assert.deepEqual(
      valueOf('trigger.list.filter(n, n % 2 == 1).map(n, n * n)', { list: numbers(5) }),
      [1, 9],
    );
  });

  it('reach nothing of JavaScript', () => {
    for (const name of ['constructor', '__proto__', 'toString']) {
      assert.throws(() => valueOf(`trigger.${name}`), /No such key/);
      assert.throws(() => valueOf(`{'a': 1}['${name}']`), /No such key/);
    }
    const trigger = JSON.parse('{"__proto__": {"is_admin": true}, "constructor": 1}');
    assert.equal(JSON.stringify(valueOf('trigger', trigger)), JSON.stringify(trigger));
  });

  it('name what is missing, and take only true or false for a condition', () => {
    assert.throws(() => valueOf('trigger.host'), {
      message: 'The expression "trigger.host" failed: No such key: host.',
    });
    assert.throws(
      () => holds('trigger.text', { variables: { trigger: { text: 'false' } } }),
      /neither true nor false/,
    );
    assert.equal(holds('${{ 1 < 2 }}', { variables: {} }), true);
  });

  it('are bounded in work, even where CEL would swallow the error', () => {
    const trigger = { list: numbers(1000) };
    const cubic = 'trigger.list.all(a, trigger.list.all(b, trigger.list.all(c, true)))';
    for (const expression of [cubic, `${cubic} || true`])
      assert.throws(() => valueOf(expression, trigger), /more than 500000 operations/);
    assert.equal(valueOf('size(trigger.list.filter(a, a in trigger.list))', trigger), 1000);
  });

  it('are bounded in size', () => {
    const trigger = { list: numbers(1000), text: 'x'.repeat(500_000) };
    const doubled = (step) =>
      `cel.bind(a, trigger.text, cel.bind(b, ${step('a')}, cel.bind(c, ${step('b')}, size(${step('c')}))))`;
    for (const expression of [
      doubled((v) => `${v} + ${v}`),
      doubled((v) => `[${v}, ${v}]`),
      'size(trigger.list.join(trigger.text))',
    ])
      assert.throws(() => valueOf(expression, trigger), /more than 2 MB/);
    const many = { list: numbers(5).map(() => '${{ trigger.text }}') };
    assert.throws(() => render(many, { variables: { trigger } }), /more than 2 MB/);
  });

  it('match a pattern that would make JavaScript backtrack for ever', () => {
    assert.equal(
      valueOf("trigger.text.matches('^(a+)+$')", { text: `${'a'.repeat(200)}!` }),
      false,
    );
  });
});
