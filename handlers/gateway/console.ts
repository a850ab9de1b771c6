import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { entryIn } from '../../kernel/collections.ts';
import { Refusal } from '../../platform/errors.ts';
import { PACKAGE_ROOT } from '../../platform/package.ts';
import type { Handlers } from '../handler.ts';

const FOLDER = join(PACKAGE_ROOT, 'console', 'dist');
const TYPES = new Map([
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.md', 'text/plain'],
] as const) as ReadonlyMap<string, 'text/javascript' | 'text/css' | 'text/plain'>;

/** No inline script, and no style element but the console's own. */
function policyWith(nonce: string): string {
  const own = `script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data:; connect-src 'self'`;
  return `default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; ${own}`;
}

export function consoleHandlers() {
  const packed = new Map<string, Promise<Buffer>>();
  const read = (name: string) => readFile(join(FOLDER, name));

  return {
    async getConsole() {
      const nonce = randomBytes(16).toString('base64url');
      const body = String(await read('index.html')).replace('STYLE_NONCE', nonce);
      const headers = { 'Content-Security-Policy': policyWith(nonce) };
      return { status: 200, type: 'text/html', body, headers };
    },

    async getConsoleFile({ path: { file } }, context) {
      const type = TYPES.get(extname(file));
      if (!type || !(packed.has(file) || (await readdir(FOLDER)).includes(file)))
        throw new Refusal('NotFound', 'The console has no such file. Reload the page.');
      const headers = {
        Vary: 'Accept-Encoding',
        ...(type !== 'text/plain' && { 'Cache-Control': 'public, max-age=31536000, immutable' }),
      };
      if (!/\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(context.headers['accept-encoding'] ?? ''))
        return { status: 200, type, body: await read(file), headers };
      const body = await entryIn(packed, file, async () => promisify(gzip)(await read(file)));
      return { status: 200, type, body, headers: { ...headers, 'Content-Encoding': 'gzip' } };
    },
  } satisfies Partial<Handlers>;
}
