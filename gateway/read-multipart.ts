import type { IncomingMessage } from 'node:http';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { invalid, messageOf, Refusal } from '../platform/errors.ts';

// Were these dropped like other unknown fields, the import would land in the wrong place.
const QUERY_ONLY = new Set(['target', 'source', 'format']);

/** The bytes of the field `file`. They end only when the whole body has proved sound. */
export async function* filePartOf(request: IncomingMessage, body: AsyncIterable<Buffer>) {
  const file = new PassThrough();
  const stop = new AbortController();
  const fail = (error: unknown) => {
    const message = `The multipart body is not valid: ${messageOf(error)}.`;
    file.destroy(error instanceof Refusal ? error : invalid(message));
  };
  copyFilePart(request, body, file, fail, stop.signal).then(() => file.end(), fail);
  try {
    yield* file as AsyncIterable<Buffer>;
  } finally {
    stop.abort();
  }
}

async function copyFilePart(
  request: IncomingMessage,
  body: AsyncIterable<Buffer>,
  file: PassThrough,
  fail: (error: unknown) => void,
  signal: AbortSignal,
): Promise<void> {
  // Every part is taken as a file, so that none is gathered in memory.
  const parser = new Busboy({ headers: request.headers as BusboyHeaders, isPartAFile: () => true });
  const names: string[] = [];
  parser.on('error', fail).on('file', (name, part) => {
    part.on('error', fail);
    if (QUERY_ONLY.has(name)) fail(invalid(`Send "${name}" in the query, not as a form field.`));
    else if (name !== 'file') part.resume();
    else if (names.push(name) > 1) fail(invalid('Send one file at a time.'));
    else part.pipe(file, { end: false });
  });
  await pipeline(body, parser, { signal });
  if (names.length === 0) throw invalid('The multipart body has no field named "file".');
}
