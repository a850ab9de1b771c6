import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../client/index.ts';
import { Database } from '../../db/database.ts';
import { freePort } from '../free-port.ts';
import { projectPath } from '../project.ts';
import { launch } from '../server-process.ts';

export const PASSWORD = randomBytes(12).toString('hex');
const JWT_SECRET_KEY = randomBytes(32).toString('hex');

// Every limit counts every request, and is set too high to refuse one.
const LIMITS = {
  RATE_LIMIT_PER_HOUR: '1000000000',
  SERVICE_RATE_LIMITS: 'true',
  SERVICE_RATE_FACTOR: '1000000',
};

/** Starts one of the built programs on the folder's data, and waits until it listens. */
async function start(folder: string, [module = '', ...args]: string[], more = {}) {
  const [PORT, LOCAL_PORT] = [String(await freePort()), String(await freePort())];
  const settings = { DATA_DIR: join(folder, 'data'), PORT, LOCAL_PORT, JWT_SECRET_KEY };
  const command = [process.execPath, projectPath('dist', module), ...args];
  const server = launch(command, folder, {
    ...settings,
    ...LIMITS,
    ...more,
    ADMIN_PASSWORD: PASSWORD,
  });
  await server.printed(/is ready/);
  return {
    ...server,
    url: `https://127.0.0.1:${PORT}`,
    localUrl: `http://127.0.0.1:${LOCAL_PORT}`,
  };
}

/** At its default log level, so every request is logged. */
export function startMerlon(folder: string, settings: Record<string, string> = {}) {
  return start(folder, ['cli/main.js', 'serve'], settings);
}

export function startStock(folder: string) {
  return start(folder, ['scripts/bench/stock-server.js']);
}

export function startBare(folder: string, body: string) {
  return start(folder, ['scripts/bench/bare-server.js', body]);
}

export async function logIn({ localUrl: url }: { localUrl: string }) {
  const body = { username: 'admin@example.com', password: PASSWORD };
  const token = (await connect({ url }).login({ body })).body.access_token;
  return { token, client: connect({ url, token }) };
}

export async function untilNoJobs(
  DATA_DIR: string,
  DATABASE_URL: string | undefined,
): Promise<void> {
  const database = await Database.connect({ DATA_DIR, DATABASE_URL }, []);
  const db = database.system();
  while (await db.one(db.from('jobs').whereIn('state', ['queued', 'running']))) await sleep(100);
  await database.close();
}
