// Finding and loading a thousand modules is most of a start. So after compiling, each program's
// modules are joined into a few files, and the program's own file only points there.
import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './setup.js';

const DIST = join(ROOT, 'dist');

/** By the folder of `dist` that they are joined in. */
const PROGRAMS = {
  programs: ['cli/main', 'app/job-process', 'app/scan-process', 'app/tool-process'],
  'test-programs': [
    'contract-tests/support/quick-server',
    'contract-tests/support/checked-server',
    'scripts/soak/trapped-server',
  ],
};

/** Those with many files that every start loads. Other packages stay where npm put them. */
const JOINED_PACKAGES = ['express', 'jsonwebtoken', 'knex', 'prom-client', 'zod'];
/** Knex names the driver of each database that it knows. */
const DRIVERS = /^(better-sqlite3|mariadb|mysql2?|oracledb|pg(-[\w-]+)?|sqlite3|tedious)(\/|$)/;

function staysOutside(name, importer = '') {
  if (name.startsWith('.') || isAbsolute(name)) return false;
  if (isBuiltin(name) || DRIVERS.test(name)) return true;
  return !isInPackage(importer) && !JOINED_PACKAGES.includes(name);
}

const isInPackage = (file) => relative(ROOT, file).startsWith('node_modules');
const linkTo = (file, folder) => JSON.stringify(relative(folder, file).replaceAll('\\', '/'));

/** A module that looks for files beside itself still finds them. */
function keepingPlaces(folder) {
  return {
    name: 'keep-places',
    transform: {
      filter: { code: 'import.meta.url' },
      handler: (code, file) =>
        code.replaceAll(
          'import.meta.url',
          `new URL(${linkTo(file, folder)}, import.meta.url).href`,
        ),
    },
  };
}

for (const [name, programs] of Object.entries(PROGRAMS)) {
  const folder = join(DIST, name);
  const files = programs.map((program) => join(DIST, `${program}.js`));
  await build({
    input: files,
    platform: 'node',
    external: staysOutside,
    treeshake: false,
    plugins: [keepingPlaces(folder)],
    output: { dir: folder, keepNames: true },
  });
  for (const file of files) {
    const [shebang = ''] = /^#!.*\n/.exec(readFileSync(file, 'utf8')) ?? [];
    const joined = linkTo(join(folder, basename(file)), dirname(file));
    writeFileSync(file, `${shebang}import ${joined};\n`);
  }
}
