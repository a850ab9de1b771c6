import assert from 'node:assert/strict';
import { text as readAll } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { inPieces, zip } from '../../test-support/files.ts';
import { eachLine, openText } from './text.ts';

const TEXT = 'id,Zürich 警告 🙂\n';

async function read(bytes, size = 1000) {
  let all = '';
  for await (const piece of (await openText(inPieces(bytes, size))).text) all += piece;
  return all;
}

describe('opening a file as text', () => {
  it('reads each encoding and packing alike, wherever its chunks end', async () => {
    for (const bytes of [
      Buffer.from(TEXT),
      Buffer.from(`\ufeff${TEXT}`),
      Buffer.from(TEXT, 'utf16le'),
      Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
      Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
      gzipSync(TEXT),
      zip({ 'a.txt': TEXT }),
    ]) {
      for (const size of [1, 2, 3, 5, 1000]) assert.equal(await read(bytes, size), TEXT);
    }
  });

  it('takes what is not UTF-8 for Windows-1252', async () => {
    assert.equal(await read(Buffer.from('Z\xfcrich \x80', 'latin1')), 'Zürich €');
  });

  it('refuses binary files, damaged archives and bombs', async () => {
    const damaged = zip({ 'a.txt': TEXT });
    damaged[damaged.indexOf('PK\x01\x02') + 16] ^= 1;
    for (const [bytes, message] of [
      [Buffer.from('%PDF-1.7\n'), /a PDF document/],
      [Buffer.alloc(100, 1), /binary/],
      [damaged, /checksum of a.txt/],
      [zip({ 'a.txt': TEXT }).subarray(0, 60), /zip archive is cut off/],
      [zip({}), /holds 0/],
    ]) {
      await assert.rejects(read(bytes), message);
    }
    const bomb = await openText(inPieces(gzipSync(Buffer.alloc(2 ** 26, 'a'))));
    await assert.rejects(readAll(bomb.text), /more than 500 times its size/);
  });

  it('numbers lines under any line ending, and refuses an endless one', async () => {
    for (const size of [1, 2, 100]) {
      const lines = [];
      await eachLine(inPieces('a\r\nb\rc\n\ne', size), (line, number) =>
        lines.push(`${number}${line}`),
      );
      assert.deepEqual(lines, ['1a', '2b', '3c', '4', '5e']);
    }
    await assert.rejects(
      eachLine(inPieces(`a\n${'b'.repeat(2 ** 21)}`, 2 ** 18), String),
      /Line 2 is longer/,
    );
  });
});
