import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { inPieces } from '../../test-support/files.ts';
import { streamJson } from './json-stream.ts';
import { keyPaths, readJson } from './json.ts';

const SEEDED = { seed: 7, numRuns: 1500 };
const PATHS = ['runs[].results[]'];

async function read(pieces, paths = PATHS) {
  const parts = [];
  const text = typeof pieces === 'string' ? inPieces(pieces, 3) : Readable.from(pieces);
  for await (const { path, node } of streamJson(text, paths))
    parts.push([path, node.place, node.value]);
  return parts;
}

/** Puts the streamed elements back where they came from. */
function assemble(parts) {
  const [results, runs] = [[], []];
  for (const [path, , value] of parts.slice(0, -1)) {
    if (path === 'runs[].results[]') results.push(value);
    else {
      if (results.length > 0) value.results = results.splice(0);
      runs.push(value);
    }
  }
  const document = parts.at(-1)[2];
  if (runs.length > 0) document.runs = runs;
  return document;
}

function cut(text, sizes) {
  let at = 0;
  return [...sizes.map((size) => text.slice(at, (at += size))), text.slice(at)];
}

const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},: \nué😀') });
const anything = fc.oneof(fc.jsonValue({ maxDepth: 3 }), awkward, fc.dictionary(awkward, awkward));
const around = (key, list) =>
  fc
    .tuple(anything, fc.option(fc.array(list, { maxLength: 4 })), awkward, anything)
    .map(([before, items, name, after]) => ({ before, [key]: items, [name]: after }));
const documents = fc.oneof(
  around('runs', fc.oneof(around('results', anything), anything)),
  anything,
);
const texts = fc
  .tuple(documents, fc.constantFrom('', ' ', '\t', '\r\n'))
  .map(([document, indent]) => JSON.stringify(document, null, indent));
const sizes = fc.array(fc.nat(9), { maxLength: 200, size: 'max' });

describe('the streaming JSON reader', () => {
  it('yields elements with their place, then what surrounds them', async () => {
    assert.deepEqual(await read('{"runs":[{"results":[1,{"a":[2]}],"tool":"x"}],"version":2}'), [
      ['runs[].results[]', 'runs[0].results[0]', 1],
      ['runs[].results[]', 'runs[0].results[1]', { a: [2] }],
      ['runs[]', 'runs[0]', { results: [], tool: 'x' }],
      ['', '', { runs: [], version: 2 }],
    ]);
  });

  it('yields an element before the rest has arrived', async () => {
    async function* text() {
      yield '[{"a":1},';
      assert.fail('read too far');
    }
    const { value } = await streamJson(text(), ['[]']).next();
    assert.deepEqual(value.node.value, { a: 1 });
  });

  it('agrees with JSON.parse however the text is cut into pieces', async () => {
    const agrees = async (text, lengths) =>
      assert.deepEqual(assemble(await read(cut(text, lengths))), JSON.parse(text));
    await fc.assert(fc.asyncProperty(texts, sizes, agrees), SEEDED);
  }).timeout(60_000);

  it('refuses, with a place, whatever JSON.parse refuses', async () => {
    const edits = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...'"\\[]{},:x1\u00a0'));
    const agrees = async (whole, [index, length, insert], lengths) => {
      const at = index % whole.length;
      const text = whole.slice(0, at) + insert + whole.slice(at + length);
      try {
        JSON.parse(text);
      } catch {
        await assert.rejects(read(cut(text, lengths)), /line \d+, column \d+|must be a list/);
      }
    };
    await fc.assert(fc.asyncProperty(texts, edits, sizes, agrees), SEEDED);
  }).timeout(60_000);

  it('names the line and column of a fault, as the whole-document reader does', async () => {
    const text = '{"runs": [\n  {"results": [{"a": 1},\n   {"a": 1 "b": 2}]}]}';
    await assert.rejects(read(text), /comma expected at line 3, column 12/);
    await assert.rejects(readJson(inPieces(text)), /comma expected at line 3, column 12/);
    await assert.rejects(read('{}\n {}'), /end of file expected at line 2, column 2/);
  });

  it('says that a document is cut off, wherever it is', async () => {
    const whole = '{"runs": [{"results": [true, -1.5e3, {"a": ["\\u00e9\\"]}", {}]}], "b": null}]}';
    for (let end = 0; end < whole.length; end++)
      await assert.rejects(read(whole.slice(0, end)), /cut off.*line 1/, whole.slice(0, end));
  });

  it('never takes a misspelled or misshapen list for an empty one', async () => {
    await assert.rejects(read('{"runs":[{"Results":[1]}]}'), /runs\[0\].Results must be spelled/);
    await assert.rejects(read('{"runs":[{"results":{}}]}'), /runs\[0\].results must be a list/);
  });

  it('keeps a key named __proto__ as data', async () => {
    const [[, , document]] = await read('{"__proto__":{"a":1}}');
    assert.deepEqual([Object.keys(document), document.a], [['__proto__'], undefined]);
  });

  it('refuses nesting over 200 deep', async () => {
    await read('['.repeat(200) + ']'.repeat(200), ['[]']);
    await assert.rejects(read('['.repeat(201), ['[]']), /nests over 200 deep.*line 1, column 2/);
  });

  it('limits one record to 100 MB, but not the document', async () => {
    const pieces = (piece) => Array(101).fill(piece);
    const megabyte = 'x'.repeat(2 ** 20);
    await assert.rejects(read(['["', ...pieces(megabyte)], ['[]']), /more than 100 MB/);
    const text = Readable.from(['[', ...pieces(`"${megabyte}",`), '1]']);
    let count = 0;
    for await (const { path } of streamJson(text, ['[]'])) if (path) count++;
    assert.equal(count, 102);
  }).timeout(60_000);
});

describe('the key paths of a JSON head', () => {
  it('come from keys alone, even where the text stops short', () => {
    const head = '{"a": [{"b": "\\"c\\": {"}, {"d": 1}], "e": {"f": "cut [ \\"g\\":';
    assert.deepEqual([...keyPaths(head)], ['a', 'a[].b', 'a[].d', 'e', 'e.f']);
    assert.equal(keyPaths('name,"a": 1').size, 0);
  });
});
