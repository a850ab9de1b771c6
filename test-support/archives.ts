import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';

/** The files of a zip archive, as bytes by name. */
export async function unzip(bytes) {
  const [archive, files] = [await yauzl.fromBufferPromise(bytes), {}];
  for await (const entry of archive.eachEntry())
    files[entry.fileName] = await buffer(await archive.openReadStreamPromise(entry));
  return files;
}
