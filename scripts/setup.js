// Installing and building on demand. Plain JavaScript, because it runs before either has happened.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const INSTALL_STAMP = join(ROOT, 'node_modules', '.merlon-installed');
const COMPILER = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
const JOINER = join(ROOT, 'scripts', 'join-programs.js');
const BUNDLER = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');
const CONSOLE = join(ROOT, 'console');
/** Where the paths start of what the console is made from. */
const IN_CONSOLE = [
  'console',
  'client',
  'generated',
  'kernel',
  'examples',
  'package-lock.json',
].map((name) => join(ROOT, name));
const NOT_SOURCE = new Set(['node_modules', 'dist', 'merlon-data']);

export function ensureInstalled() {
  if (readStamp(INSTALL_STAMP) === installState()) return;
  console.error('Installing dependencies. The first time, this can take a few minutes.');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
  noteInstalled();
}

export function noteInstalled() {
  if (existsSync(COMPILER)) writeFileSync(INSTALL_STAMP, installState());
}

export function ensureBuilt() {
  const sources = filesIn(ROOT);
  const compiled = sources.filter(
    (file) =>
      /\.c?ts$|(tsconfig[.\w]*|package-lock\.)json$/.test(file) && !file.startsWith(CONSOLE),
  );
  build(ROOT, [...compiled, JOINER], [COMPILER, '--project', 'tsconfig.build.json'], [JOINER]);
  const bundled = sources.filter((file) => IN_CONSOLE.some((start) => file.startsWith(start)));
  build(CONSOLE, bundled, [BUNDLER, 'build', '--config', join(CONSOLE, 'vite.config.js')]);
}

/** Makes the folder's `dist` anew, if one of the files has changed. */
function build(folder, files, ...steps) {
  const stamp = join(folder, 'dist', '.merlon-built');
  const state = stateOf(files);
  if (readStamp(stamp) === state) return;
  console.error(folder === ROOT ? 'Building.' : 'Building the console.');
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  for (const args of steps) run(process.execPath, args);
  writeFileSync(stamp, state);
}

/** Only the package needs these, for those who import `merlon/client`. */
export function declareClientTypes() {
  run(process.execPath, [COMPILER, '--project', 'client/tsconfig.json']);
}

/** Native modules are built for one version of Node, so that counts too. */
function installState() {
  return digest([process.versions.modules, readFileSync(join(ROOT, 'package-lock.json'), 'utf8')]);
}

function stateOf(files) {
  return digest(
    files.map((file) => {
      const { size, mtimeMs } = statSync(file);
      return `${file} ${size} ${mtimeMs}`;
    }),
  );
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !NOT_SOURCE.has(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

function digest(parts) {
  return createHash('sha256').update(parts.join('\n')).digest('hex');
}

function readStamp(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

function run(command, args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(
    `merlon: set-up failed at "${command} ${args[0]}": ${error?.message ?? 'see above'}`,
  );
  process.exit(1);
}
