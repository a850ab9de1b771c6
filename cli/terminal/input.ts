// Files, standard input and questions. The path `-` is standard input.
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { codeOf, messageOf } from '../../platform/errors.ts';
import { EXIT, misuse, Stop } from '../exit.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

let isStdinRead = false;

export async function readBytes(path: string): Promise<Buffer> {
  if (path === '-') {
    if (isStdinRead) throw misuse('Standard input can be read only once. Give "-" in one place.');
    isStdinRead = true;
    return buffer(process.stdin);
  }
  return readFile(path).catch((error: unknown) => {
    throw misuse(`Cannot read ${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
  });
}

export async function readText(path: string): Promise<string> {
  return textOf(await readBytes(path));
}

/** TextDecoder drops the byte-order mark that PowerShell and Windows editors write. */
export function textOf(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

export async function readLines(path: string): Promise<string[]> {
  return (await readText(path)).split(/\r\n?|\n/);
}

/** The arguments, with the lines of standard input in place of `-`, or of none when it is piped. */
export async function valuesOf(args: string[]): Promise<string[]> {
  const given = args.length === 0 && !process.stdin.isTTY ? ['-'] : args;
  const lists = await Promise.all(given.map(async (arg) => (arg === '-' ? listedLines() : [arg])));
  const values = lists.flat();
  if (values.length === 0)
    throw misuse('Give values as arguments, or one a line on standard input.');
  return values;
}

async function listedLines(): Promise<string[]> {
  const lines = (await readLines('-')).map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw misuse(`${what} must be JSON.`);
  }
}

export function canAsk(): boolean {
  return process.stdin.isTTY;
}

export function ask(question: string): Promise<string> {
  return answerTo(question, process.stderr).catch((error: unknown) => {
    process.stderr.write('\n');
    throw error;
  });
}

/** Readline turns the terminal's echo off, and its own echo is dropped. */
export async function askSecret(question: string): Promise<string> {
  const answer = answerTo('', new Writable({ write: (_chunk, _encoding, done) => done() }));
  process.stderr.write(question);
  return answer.finally(() => process.stderr.write('\n'));
}

function answerTo(question: string, output: NodeJS.WritableStream): Promise<string> {
  const reader = createInterface({ input: process.stdin, output, terminal: true });
  return new Promise((resolve, reject) => {
    reader.once('close', () => reject(new Stop('Interrupted.', EXIT.interrupted)));
    reader.question(question, (answer) => {
      resolve(answer);
      reader.close();
    });
  });
}
