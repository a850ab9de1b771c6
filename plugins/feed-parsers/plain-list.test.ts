import assert from 'node:assert/strict';
import { parseFeed } from '../../test-support/parsing.ts';
import { plainList } from './plain-list.ts';

describe('the plain-list parser', () => {
  for (const [line, ...values] of [
    ['# see https://a.example/'],
    ['; a.example'],
    ['192.0.2.0/24 ; SBL1', '192.0.2.0/24'],
    ['a.example\t# seen at b.example', 'a.example'],
    ['"a.example",,', 'a.example'],
    ['192.0.2.0/25,spam', '192.0.2.0/25'],
    ['192.0.2.0/26;SBL1', '192.0.2.0/26'],
    ['192.0.2.0/27#x', '192.0.2.0/27'],
    ['192.0.2.1 ## x', '192.0.2.1'],
    ['192.0.2.1\t7', '192.0.2.1'],
    ['http://a.example/x\t2026-01-01', 'http://a.example/x'],
    ['"http://a.example/x,y","phishing"', 'http://a.example/x,y'],
    ['a.example;;', 'a.example'],
    ['a.example, 192.0.2.1', 'a.example', '192.0.2.1'],
    ['a [.] example', 'a.example'],
    ['http://a.example/x;y,b.example#z', 'http://a.example/x;y,b.example#z'],
    ['http://a.example/go?to=x,http://b.example/', 'http://a.example/go?to=x,http://b.example/'],
    ['http://a.example/ http://b.example/', 'http://a.example/', 'http://b.example/'],
  ]) {
    it(`reads ${JSON.stringify(line)}`, async () => {
      const feed = await parseFeed(plainList, line);
      assert.deepEqual([feed.values, feed.skippedLines, feed.warnings], [values, [], []]);
    });
  }

  it('skips a line that is partly something else, rather than guess', async () => {
    const { values, skippedLines } = await parseFeed(
      plainList,
      'Indicator\n192.0.2.1 - 192.0.2.9\na.example',
    );
    assert.deepEqual([values, skippedLines], [['a.example'], [1, 2]]);
  });

  it('warns when it takes words after a URL as part of it', async () => {
    assert.match(
      (await parseFeed(plainList, 'http://a.example/x phishing kit')).warnings[0],
      /has a space/,
    );
  });

  it('knows a list from markup and from a table', () => {
    const known = ['[2001:db8::1]:80', 'Blocked, March\na.example\nb.example'];
    const others = [
      '<html>',
      '["a.example"]',
      '{"a": 1}',
      'ip;port\n192.0.2.1;443',
      'http://a.example/,kit\nhttp://b.example/,kit',
    ];
    assert.deepEqual([...known, ...others].filter(plainList.recognises), known);
  });
});
