import { launchPostgres } from '../scripts/postgres-process.ts';
import { atEnd, fastScratchFolder } from './cleanup.ts';

export { hasPostgres } from '../scripts/postgres-process.ts';

async function startPostgres() {
  const server = await launchPostgres(fastScratchFolder());
  atEnd(() => server.stop());
  return server;
}

let shared;

/** An empty database on a server that no test stops. */
export async function newPostgresDatabase() {
  return (await (shared ??= startPostgres())).newDatabase();
}
