import type { Knex } from 'knex';
import * as identity from './migrations/001-identity.ts';
import * as jobs from './migrations/002-jobs.ts';
import * as imports from './migrations/003-imports.ts';
import * as guardian from './migrations/004-guardian.ts';
import * as data from './migrations/005-data.ts';
import * as access from './migrations/006-access.ts';
import * as guardianWork from './migrations/007-guardian-work.ts';
import * as intelligence from './migrations/008-intelligence.ts';
import * as telemetry from './migrations/009-telemetry.ts';
import * as tools from './migrations/010-tools.ts';
import * as cspm from './migrations/011-cspm.ts';
import * as agents from './migrations/012-agents.ts';
import * as responder from './migrations/013-responder.ts';
import * as operations from './migrations/014-operations.ts';
import * as proof from './migrations/015-proof.ts';

/** In order. A released migration is never edited, renamed or removed. */
const MIGRATIONS = new Map([
  ['001-identity', identity],
  ['002-jobs', jobs],
  ['003-imports', imports],
  ['004-guardian', guardian],
  ['005-data', data],
  ['006-access', access],
  ['007-guardian-work', guardianWork],
  ['008-intelligence', intelligence],
  ['009-telemetry', telemetry],
  ['010-tools', tools],
  ['011-cspm', cspm],
  ['012-agents', agents],
  ['013-responder', responder],
  ['014-operations', operations],
  ['015-proof', proof],
]);

/** A database's format is the number of migrations that it has had. */
export const FORMAT = MIGRATIONS.size;

export async function formatOf(knex: Knex): Promise<number> {
  const applied = (await knex.schema.hasTable('knex_migrations'))
    ? await knex('knex_migrations').pluck<string[]>('name')
    : [];
  if (applied.some((name) => !MIGRATIONS.has(name))) {
    throw new Error('a newer version of Merlon has written to it');
  }
  return applied.length;
}

/** Applies what is missing of the first `count`, in one transaction. */
export async function migrate(knex: Knex, count = FORMAT): Promise<void> {
  if ((await formatOf(knex)) >= count) return;
  await knex.migrate.latest({
    migrationSource: {
      getMigrations: () => Promise.resolve([...MIGRATIONS].slice(0, count)),
      getMigrationName: ([name]: [string, Knex.Migration]) => name,
      getMigration: ([, { up }]: [string, Knex.Migration]) => Promise.resolve({ up, down }),
    },
  });
}

function down(): Promise<never> {
  return Promise.reject(new Error('Migrations only go forward. Restore a backup instead.'));
}
