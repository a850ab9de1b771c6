import assert from 'node:assert/strict';
import fc from 'fast-check';
import { inPieces } from '../../test-support/files.ts';
import { hasCsvHeader, readCsv } from './csv.ts';

const isHeader = (has) => has('Host Name');

async function rowsOf(text, pieceSize = 7) {
  const rows = [];
  for await (const row of readCsv(inPieces(text, pieceSize), { isHeader, expected: 'Host Name' }))
    rows.push(row);
  return rows;
}

const read = async (text, pieceSize) =>
  (await rowsOf(text, pieceSize)).map((row) => [row.line, row.text('Host Name'), row.text('Note')]);

describe('the CSV reader', () => {
  it('finds the header under a title, and numbers rows by the line on which they start', async () => {
    const text = 'The "March export\r\n\r\nHOST_NAME;note\r\na;"x\r\ny"\r\n;\r\n\r\nb;z';
    assert.deepEqual(await read(text), [
      [4, 'a', 'x\ny'],
      [8, 'b', 'z'],
    ]);
  });

  it('obeys a sep line, keeps empty cells between tabs, and skips a repeated header', async () => {
    assert.deepEqual(await read('sep=|\nHost Name|Note\na,b|c\n'), [[3, 'a,b', 'c']]);
    assert.deepEqual(await read('Host Name\tNote\n\tc\nHost Name\tNote\n'), [[2, undefined, 'c']]);
  });

  it('refuses a file that is cut off, within quotes or between cells', async () => {
    await assert.rejects(read('Host Name,Note\na,b\nc,"d\ne'), /cut off.*line 3/);
    await assert.rejects(read('Host Name,Note\na,b\nc'), /cut off at line 3/);
    assert.deepEqual(await read('Host Name,Note\nc\n'), [[2, 'c', undefined]]);
  });

  it('takes a stray quote as text, unless it would swallow rows', async () => {
    assert.deepEqual(await read('Host Name,Note\na,5" disk\n'), [[2, 'a', '5" disk']]);
    await assert.rejects(read('Host Name,Note\na,"open\nb,"c"\n'), /line 2 has a quote/);
  });

  it('tells a row with more cells than the header', async () => {
    const rows = await rowsOf('Host Name,Note\na,b,c\na,b,,\n');
    assert.deepEqual(
      rows.map((row) => row.isShifted),
      [true, false],
    );
  });

  it('names the header that it misses, and sees none inside JSON or XML', async () => {
    await assert.rejects(read('a,b\n1,2\n'), /header with Host Name/);
    assert.equal(hasCsvHeader('[\n"Host Name","Note"\n]', isHeader), false);
    assert.equal(hasCsvHeader('<a>\nHost Name,Note\n</a>', isHeader), false);
  });

  it('gives back any cells, under any delimiter, line ending and size of pieces', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a",;\t\n é') })
      .map((text) => `${text}.`.trim());
    const property = fc.asyncProperty(
      fc.array(fc.tuple(cell, cell)),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 40 }),
      async (rows, delimiter, ending, size) => {
        const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
        const lines = [['Host Name', 'Note'], ...rows].map((row) =>
          row.map(quoted).join(delimiter),
        );
        const found = await read(lines.join('\n').replaceAll('\n', ending), size);
        assert.deepEqual(
          found.map(([, ...cells]) => cells),
          rows.map((row) => [...row]),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
