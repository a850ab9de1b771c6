// `node scripts/run.js MODULE [ARGUMENT...]` installs and builds what is missing, then runs the
// compiled module in this process, so that signals reach it. It needs nothing but Node.
// `npm start` calls it with `exec`, or npm's signals would stop at the shell; the second command
// there is for Windows, which has no `exec`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ensureInstalled, ROOT } from './setup.js';

ensureInstalled();
ensureBuilt();

const [module] = process.argv.splice(2, 1);
if (module) await import(pathToFileURL(join(ROOT, 'dist', `${module}.js`)).href);
