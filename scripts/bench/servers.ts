import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../client/index.ts';
import { Database } from '../../db/database.ts';
import { MINUTE } from '../../platform/clock.ts';
import { freePort } from '../free-port.ts';
import { projectPath } from '../project.ts';
import { launch } from '../server-process.ts';

type Given = Record<string, string | undefined>;

export const PASSWORD = randomBytes(12).toString('hex');
const JWT_SECRET_KEY = randomBytes(32).toString('hex');

// Every limit counts every request, and is set too high to refuse one.
const LIMITS = {
  RATE_LIMIT_PER_HOUR: '1000000000',
  SERVICE_RATE_LIMITS: 'true',
  SERVICE_RATE_FACTOR: '1000000',
};

/** Starts one of the built programs on the folder's data, and waits until it listens. */
export async function startProgram(
  folder: string,
  [module = '', ...args]: string[],
  more: Given = {},
  wrapper: string[] = [],
) {
  const { PORT = String(await freePort()), LOCAL_PORT = String(await freePort()) } = more;
  const settings = { DATA_DIR: join(folder, 'data'), PORT, LOCAL_PORT, JWT_SECRET_KEY };
  const command = [...wrapper, process.execPath, projectPath('dist', module), ...args];
  const server = launch(command, folder, {
    ...settings,
    ...LIMITS,
    ...more,
    ADMIN_PASSWORD: PASSWORD,
  });
  await server.printed(/is ready/);
  return {
    ...server,
    ports: { PORT, LOCAL_PORT },
    url: `https://127.0.0.1:${PORT}`,
    localUrl: `http://127.0.0.1:${LOCAL_PORT}`,
  };
}

/** At its default log level, so every request is logged. `wrapper` is a command that runs it. */
export function startMerlon(folder: string, settings: Given = {}, wrapper?: string[]) {
  return startProgram(folder, ['cli/main.js', 'serve'], settings, wrapper);
}

export function startStock(folder: string) {
  return startProgram(folder, ['scripts/bench/stock-server.js']);
}

export function startBare(folder: string, body: string) {
  return startProgram(folder, ['scripts/bench/bare-server.js', body]);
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
  const deadline = Date.now() + 10 * MINUTE;
  try {
    while (await db.one(db.from('jobs').whereIn('state', ['queued', 'running']))) {
      if (Date.now() > deadline) throw new Error('A job does not end.');
      await sleep(100);
    }
  } finally {
    await database.close();
  }
}
