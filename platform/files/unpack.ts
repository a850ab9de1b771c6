import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createGunzip } from 'node:zlib';
import yauzl from 'yauzl';
import { codeOf, invalid, messageOf, Refusal } from '../errors.ts';
import { peek } from './peek.ts';

type Bytes = AsyncIterable<Buffer>;

const MAX_UNPACKED_BYTES = 2 ** 30;
const MAX_EXPANSION = 500;
const SMALL_FILE_BYTES = 2 ** 25;
const MAX_ZIP_ENTRIES = 100;

/** The bytes of a plain file, a gzipped one, or the one file in a zip archive. */
export async function* unpack(file: Bytes): AsyncGenerator<Buffer> {
  const { head, all } = await peek(file, 4);
  const magic = Buffer.concat(head).toString('hex', 0, 4);
  if (magic.startsWith('1f8b')) yield* expand('gzip file', all, gunzip);
  else if (magic === '504b0304' || magic === '504b0506') yield* expand('zip archive', all, unzip);
  else yield* all;
}

async function* expand(kind: string, packed: Bytes, open: (packed: Bytes) => Bytes) {
  let [read, written] = [0, 0];
  let sourceFault: unknown;
  async function* counted() {
    try {
      for await (const chunk of packed) {
        read += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw (sourceFault = error);
    }
  }
  try {
    for await (const chunk of open(counted())) {
      written += chunk.length;
      refuseBomb(kind, read, written);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Refusal || error === sourceFault) throw error;
    const fault = codeOf(error) === 'Z_BUF_ERROR' ? 'is cut off' : 'is cut off or damaged';
    throw invalid(`The ${kind} ${fault} within its ${read} bytes: ${messageOf(error)}`);
  }
}

function refuseBomb(kind: string, read: number, written: number): void {
  if (written > MAX_UNPACKED_BYTES) throw invalid(`The ${kind} unpacks to more than 1,024 MB.`);
  if (written > SMALL_FILE_BYTES && written > read * MAX_EXPANSION) {
    throw invalid(`The ${kind} unpacks to more than ${MAX_EXPANSION} times its size.`);
  }
}

/** A fault anywhere in the pipeline reaches whoever reads its last stream. */
function gunzip(packed: Bytes): Bytes {
  return pipeline(Readable.from(packed), createGunzip({ chunkSize: 2 ** 18 }), () => undefined);
}

/** A zip archive's table of contents is at its end, so the archive is held whole. */
async function* unzip(packed: Bytes): AsyncGenerator<Buffer> {
  const archive = await yauzl.fromBufferPromise(await buffer(packed));
  const entry = await onlyFileIn(archive);
  if (entry.isEncrypted()) throw invalid(`${entry.fileName} in the zip archive has a password.`);
  let checksum = 0;
  for await (const chunk of (await archive.openReadStreamPromise(entry)) as Bytes) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`the checksum of ${entry.fileName} is wrong`);
}

async function onlyFileIn(archive: yauzl.ZipFile): Promise<yauzl.Entry> {
  if (archive.entryCount > MAX_ZIP_ENTRIES) {
    throw invalid(`The zip archive must hold one file, but it has ${archive.entryCount} entries.`);
  }
  const files: yauzl.Entry[] = [];
  for await (const entry of archive.eachEntry()) {
    // Folders, and what macOS adds to an archive.
    if (!/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(entry.fileName)) files.push(entry);
  }
  if (files[0] && files.length === 1) return files[0];
  const names = files.slice(0, 5).map((entry) => entry.fileName);
  throw invalid(
    `The zip archive must hold one file, but it holds ${files.length}: ${names.join(', ') || 'none'}.`,
  );
}
