import type { IncomingMessage } from 'node:http';
import type { Operation } from '../generated/operations.ts';
import { invalid, invalidFields, messageOf, Refusal, tooLarge } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import { filePartOf } from './read-multipart.ts';

const MEGABYTE = 2 ** 20;
const MAX_BODY = MEGABYTE;
const MAX_STRANGERS_BODY = 64 * 1024; // anyone can send these, and many at once

type Receiver = Pick<Operation, 'body' | 'limit'>;

/** JSON and forms are read whole. An upload is handed on as a stream. */
export async function readBody(operation: Receiver, request: IncomingMessage, settings: Settings) {
  if (operation.body === null) return undefined;
  const bytes = bytesOf(operation, request, settings);
  switch (operation.body) {
    case 'json':
      return parseJson(await readText(request, bytes, 'application/json'));
    case 'form': {
      const text = await readText(request, bytes, 'application/x-www-form-urlencoded');
      return Object.fromEntries(new URLSearchParams(text));
    }
    case 'upload':
      return mediaTypeOf(request) === 'multipart/form-data' ? filePartOf(request, bytes) : bytes;
  }
}

/** The body as it was sent, under the operation's cap. */
export function bytesOf({ body, limit }: Receiver, request: IncomingMessage, settings: Settings) {
  return body === 'upload'
    ? capped(request, settings.MAX_UPLOAD_MB * MEGABYTE, ' (MAX_UPLOAD_MB). Try it gzipped')
    : capped(request, limit === 'address' ? MAX_STRANGERS_BODY : MAX_BODY);
}

export async function collect(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of bytes) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Holding to the media type also keeps other sites' forms from posting JSON here. */
async function readText(request: IncomingMessage, bytes: AsyncIterable<Buffer>, mediaType: string) {
  if (mediaTypeOf(request) !== mediaType) {
    throw bodyFault('content_type', `must be sent with "Content-Type: ${mediaType}"`);
  }
  return new TextDecoder().decode(await collect(bytes));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message can quote the body, and with it a password.
    const place = / at position \d+/.exec(messageOf(error))?.[0] ?? '';
    throw bodyFault('json_invalid', `is not valid JSON${place}`);
  }
}

/** Refuses a declared size at once, and any other as soon as it is passed. */
function capped(request: IncomingMessage, most: number, advice = ''): AsyncIterable<Buffer> {
  const check = (size: number) => {
    if (size <= most) return;
    const limit = most < MEGABYTE ? `${most / 1024} KB` : `${most / MEGABYTE} MB`;
    throw tooLarge(`The body is larger than the limit of ${limit}${advice}.`);
  };
  check(Number(request.headers['content-length'] ?? 0));
  return (async function* () {
    let size = 0;
    try {
      // The connection must outlive a refusal, in order to carry it.
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        check((size += (chunk as Buffer).length));
        yield chunk as Buffer;
      }
    } catch (error) {
      throw error instanceof Refusal ? error : invalid(`The body broke off after ${size} bytes.`);
    }
  })();
}

function mediaTypeOf(request: IncomingMessage): string | undefined {
  return request.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
}

function bodyFault(type: string, msg: string): Refusal {
  return invalidFields([{ type, loc: ['body'], msg }]);
}
