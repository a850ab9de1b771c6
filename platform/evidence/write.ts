import { createHash, type KeyObject, sign } from 'node:crypto';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { NAMES, publicPartOf } from './format.ts';

type Pieces = AsyncIterable<string | Buffer> | Iterable<string | Buffer>;

/** By name. Each is read when its turn comes, and so may tell of those before it. */
export type Files = Record<string, () => Pieces>;

/** The files, and after them the public key, the sums and their signature. */
export function signedArchive(files: Files, key: KeyObject): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream;
  if (!(output instanceof Readable)) throw new Error('The archive cannot be read as a stream.');
  const fail = (error: Error) => output.destroy(error);
  const add = (name: string, read: () => Pieces) =>
    zip.addReadStreamLazy(name, (take) => {
      const input = Readable.from(read(), { objectMode: false }).on('error', fail);
      output.once('close', () => input.destroy());
      take(null, input);
    });
  let sums = '';
  async function* summed(name: string, read: () => Pieces) {
    const digest = createHash('sha256');
    for await (const piece of read()) {
      digest.update(piece);
      yield piece;
    }
    sums += `${digest.digest('hex')}  ${name}\n`;
  }

  zip.on('error', fail);
  output.setMaxListeners(0);
  for (const [name, read] of Object.entries({
    ...files,
    [NAMES.key]: () => [publicPartOf(key).public_key],
  }))
    add(name, () => summed(name, read));
  add(NAMES.sums, () => [sums]);
  add(NAMES.signature, () => [sign(null, Buffer.from(sums), key)]);
  zip.end();
  return output;
}
