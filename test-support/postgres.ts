// Throwaway PostgreSQL servers on loopback.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { freePort } from '../scripts/free-port.ts';
import { atEnd, scratchFolder } from './cleanup.ts';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((v) => join(DEBIAN, v, 'bin'))
  : [];
const programs = [...debianFolders, ...process.env.PATH.split(delimiter)].find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

export const hasPostgres = programs !== undefined;

/** PostgreSQL refuses to run as root. */
function account() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function startPostgres() {
  if (!programs) throw new Error("PostgreSQL's server programs are not installed.");
  const [folder, port, owner] = [scratchFolder(), await freePort(), account()];
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const run = (name, ...args) =>
    execFileSync(join(programs, name), ['-D', folder, ...args], {
      ...owner,
      cwd: folder,
      stdio: 'pipe',
    });
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off -c max_connections=300`;
  const urlOf = (name) => `postgres://merlon@127.0.0.1:${port}/${name}`;
  let databases = 0;

  const server = {
    start: () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start'),
    stop: () => run('pg_ctl', '-w', '-m', 'immediate', 'stop'),
    async newDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
  };
  run('initdb', '-U', 'merlon', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  server.start();
  atEnd(() => existsSync(join(folder, 'postmaster.pid')) && server.stop());
  return server;
}
