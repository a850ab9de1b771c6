// `npm run store-format [-- BUILT_CHECKOUT]` stores a database that this version, or that one, has filled.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backUp } from '../../app/backups.ts';
import { projectPath } from '../../scripts/project.ts';
import { cleanUp } from '../../test-support/cleanup.ts';
import { newSettings, startPlainServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';
import { fillAllServices } from './scene.ts';
import { STORED, STORED_SETTINGS } from './stored.ts';

const FIRST_WITH_RESPONDER = 13;

try {
  const settings = await newSettings(STORED_SETTINGS);
  const program = [join(process.argv[2] ?? projectPath(), 'dist', 'cli', 'main.js'), 'serve'];
  const server = await startPlainServer(settings, { program });
  const team = await server.anonymous.newTeam();
  const format = await withStore(team, (db) => db.count(db.from('knex_migrations')));
  const facts = await fillAllServices(team, { hasResponder: format >= FIRST_WITH_RESPONDER });
  await server.stop();

  const folder = join(STORED, `format-${format}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'merlon.db.gz'),
    gzipSync(readFileSync(join(settings.DATA_DIR, 'merlon.db'))),
  );
  writeFileSync(join(folder, 'facts.json'), `${JSON.stringify({ email: team.email, facts })}\n`);
  await backUp(settings, join(folder, 'backup.gz'), { withKeys: false });
  console.log(`Stored ${folder}.`);
} finally {
  await cleanUp();
}
