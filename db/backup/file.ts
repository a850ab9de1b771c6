// A backup is gzipped lines of JSON: a head, the parts of a dump, and an end that counts the rows.
// Bytes are `{"base64": ...}`. Gzip's checksum shows damage, and a missing end a file that was cut off.
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { codeOf, invalid, messageOf, type Refusal } from '../../platform/errors.ts';
import type { Value } from '../engines/engine.ts';
import { FORMAT } from '../migrate.ts';
import type { Dump, Rows } from './dump.ts';

export interface Head {
  merlon_backup: number;
  version: string;
  created_at: string;
  format: number;
  /** Files of the data folder, by their paths in it. */
  files: Record<string, string>;
}

type Written = Exclude<Value, Buffer> | { base64: string };
type Line = Head | (Omit<Rows, 'rows'> & { rows: Written[][] }) | { total_rows: number };

const LAYOUT = 1;

/** Resolves to the number of rows. */
export async function writeBackup(
  path: string,
  about: Pick<Head, 'version' | 'created_at' | 'files'>,
  { format, parts }: Dump,
): Promise<number> {
  let total_rows = 0;
  const toText = (line: Line) => `${JSON.stringify(line)}\n`;
  async function* lines() {
    yield toText({ merlon_backup: LAYOUT, format, ...about });
    for await (const part of parts) {
      total_rows += part.rows.length;
      yield toText({ ...part, rows: part.rows.map((row) => row.map(toWritten)) });
    }
    yield toText({ total_rows });
  }
  const file = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
  await pipeline(lines(), createGzip({ level: 3 }), file);
  return total_rows;
}

/** Its parts end in an error, unless the file is whole. */
export async function readBackup(path: string): Promise<Head & Dump> {
  const lines = linesOf(path);
  const head = (await lines.next()).value;
  if (!head || !('merlon_backup' in head)) throw invalid(`${path} is not a backup of Merlon.`);
  if (head.merlon_backup > LAYOUT || head.format > FORMAT)
    throw invalid(`${path} is from a newer version of Merlon.`);

  async function* parts(): AsyncGenerator<Rows> {
    let [read, stated] = [0, -1];
    for await (const line of lines) {
      if ('total_rows' in line) stated = line.total_rows;
      if (!('rows' in line)) continue;
      read += line.rows.length;
      yield { ...line, rows: line.rows.map((row) => row.map(fromWritten)) };
    }
    if (read !== stated) throw invalid(`${path} is cut off or damaged after ${read} rows.`);
  }
  return { ...head, parts: parts() };
}

async function* linesOf(path: string): AsyncGenerator<Line, undefined> {
  const [file, input] = [createReadStream(path), createGunzip()];
  file.on('error', (error) => input.destroy(error)).pipe(input);
  let [number, unfinished] = [1, ''];
  try {
    // Not readline, which reads a thousand lines ahead, each of up to a megabyte.
    for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split('\n');
      unfinished += first;
      for (const next of others) {
        yield { ...(JSON.parse(unfinished) as Line) };
        [number, unfinished] = [number + 1, next];
      }
    }
  } catch (error) {
    throw faultOf(error, path, number);
  } finally {
    file.destroy();
  }
}

function faultOf(error: unknown, path: string, line: number): Refusal {
  if (/^E[A-Z]+$/.test(codeOf(error)))
    return invalid(`${path} cannot be read (${messageOf(error)}).`);
  // The parser's own message can quote the file.
  const cause = error instanceof SyntaxError ? `line ${line} is not JSON` : messageOf(error);
  return invalid(`${path} is cut off, damaged or not a backup of Merlon (${cause}).`);
}

function toWritten(value: Value): Written {
  return Buffer.isBuffer(value) ? { base64: value.toString('base64') } : value;
}

function fromWritten(value: Written): Value {
  return typeof value === 'object' && value ? Buffer.from(value.base64, 'base64') : value;
}
