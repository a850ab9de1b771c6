// A throwaway PostgreSQL server on loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port.ts';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
  : [];
const programs = [...debianFolders, ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

export const hasPostgres = programs !== undefined;

export type Postgres = Awaited<ReturnType<typeof launchPostgres>>;

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** The folder must be empty, and reachable by any user. Without `isDurable`, no commit waits for the disk. */
export async function launchPostgres(folder: string, { isDurable = false } = {}) {
  if (!programs) throw new Error("PostgreSQL's server programs are not installed.");
  const [port, owner, pidFile] = [await freePort(), account(), join(folder, 'postmaster.pid')];
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (name: string, ...args: string[]) =>
    execFileSync(join(programs, name), ['-D', folder, ...args], {
      ...owner,
      cwd: folder,
      stdio: 'pipe',
    });
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=${isDurable ? 'on' : 'off'} -c max_connections=300`;
  const urlOf = (name: string) => `postgres://merlon@127.0.0.1:${port}/${name}`;
  let databases = 0;

  const server = {
    start: () => void run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start'),
    /** As in a crash. */
    stop(): void {
      if (existsSync(pidFile)) run('pg_ctl', '-w', '-m', 'immediate', 'stop');
    },
    /** To the server and each of its processes. */
    signal(name: 'SIGSTOP' | 'SIGCONT'): void {
      const pid = parseInt(readFileSync(pidFile, 'utf8'));
      process.kill(pid, name);
      spawnSync('pkill', ['--signal', name, '--parent', String(pid)]);
    },
    async newDatabase(): Promise<string> {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
  };
  run('initdb', '-U', 'merlon', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  server.start();
  return server;
}
