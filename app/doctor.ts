// Looks an installation over, and changes nothing.
import { X509Certificate } from 'node:crypto';
import { accessSync, constants, existsSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '../db/database.ts';
import { FORMAT } from '../db/migrate.ts';
import {
  checkAuditLogs,
  checkClock,
  checkJobs,
  checkProcesses,
  checkSecrets,
  failed,
  type Finding,
  passed,
  warned,
} from '../domain/operations/checkups.ts';
import { DAY } from '../platform/clock.ts';
import { messageOf } from '../platform/errors.ts';
import { loadKeyring } from '../platform/keyring.ts';
import { createLog, redactText } from '../platform/log.ts';
import { findPeers } from '../platform/redis/index.ts';
import { SECRET_FILE } from '../platform/secret-file.ts';
import { loadSettings, type Settings } from '../platform/settings.ts';
import { loadCertificate } from '../platform/tls.ts';

export type Checkup = Finding & { check: string };

const GIGABYTE = 2 ** 30;

export async function* examine(): AsyncGenerator<Checkup> {
  const found: { settings?: Settings; database?: Database } = {};
  yield await attempt('settings', () => {
    found.settings = loadSettings();
    return passed('They are valid.');
  });
  const { settings } = found;
  if (!settings) return;
  yield await attempt('data folder', () => checkFolder(settings));
  yield await attempt('certificate', () => checkCertificate(settings));
  if (settings.REDIS_URL) yield await attempt('redis', () => checkRedis(settings));
  yield await attempt('database', async () =>
    checkDatabase((found.database = await Database.visit(settings))),
  );
  const { database } = found;
  if (!database) return;
  try {
    yield* examineContents(database, settings);
  } finally {
    await database.close();
  }
}

async function* examineContents(database: Database, settings: Settings): AsyncGenerator<Checkup> {
  const db = database.system();
  // Loading the keyring would generate a secret where there is none.
  const hasSecret = settings.SECRET_KEY ?? existsSync(join(settings.DATA_DIR, SECRET_FILE));
  yield await attempt('secrets', () =>
    hasSecret
      ? checkSecrets(db, loadKeyring(settings), settings)
      : failed(`SECRET_KEY is not set, and DATA_DIR has no ${SECRET_FILE}.`),
  );
  if (database.isShared) {
    yield await attempt('clock', () => checkClock(database));
    yield await attempt('processes', () => checkProcesses(db));
  }
  yield await attempt('jobs', () => checkJobs(db));
  yield await attempt('audit logs', () => checkAuditLogs(database));
}

/** What cannot be checked has failed. */
async function attempt(check: string, run: () => Finding | Promise<Finding>): Promise<Checkup> {
  try {
    return { check, ...(await run()) };
  } catch (error) {
    return { check, ...failed(redactText(messageOf(error))) };
  }
}

function checkFolder({ DATA_DIR }: Settings): Finding {
  if (!existsSync(DATA_DIR)) return warned(`${DATA_DIR} does not exist yet.`);
  accessSync(DATA_DIR, constants.W_OK);
  const { bavail, bsize } = statfsSync(DATA_DIR);
  const free = (bavail * bsize) / GIGABYTE;
  const room = `${DATA_DIR} has ${free.toFixed(1)} GB free.`;
  if (free < 0.05) return failed(room);
  const exposed = [SECRET_FILE, 'merlon.db', 'tls/ca.key', 'tls/server.key'].filter(
    (name) => (statSync(join(DATA_DIR, name), { throwIfNoEntry: false })?.mode ?? 0) & 0o077,
  );
  if (exposed.length > 0 && process.platform !== 'win32')
    return warned(`Other users can read ${exposed.join(', ')}. Set the mode to 600.`);
  return free < 1 ? warned(room) : passed(room);
}

async function checkCertificate(settings: Settings): Promise<Finding> {
  const own = join(settings.DATA_DIR, 'tls', 'server.pem');
  if (!settings.TLS_CERT_FILE && !existsSync(own)) return passed('The next start makes one.');
  const pem = settings.TLS_CERT_FILE ? (await loadCertificate(settings)).cert : readFileSync(own);
  const days = Math.floor((Date.parse(new X509Certificate(pem).validTo) - Date.now()) / DAY);
  const remedy = settings.TLS_CERT_FILE ? 'Replace it, and restart.' : 'A restart renews it.';
  if (days < 0) return failed(`It has expired. ${remedy}`);
  return days < 30
    ? warned(`It expires in ${days} days. ${remedy}`)
    : passed(`It has ${days} days left.`);
}

async function checkRedis(settings: Settings): Promise<Finding> {
  const peers = await findPeers(settings, createLog('silent'));
  const answer = await peers?.check().catch(() => undefined);
  await peers?.close();
  return answer ? passed('It answers.') : failed('Nothing answers at REDIS_URL.');
}

async function checkDatabase(database: Database): Promise<Finding> {
  const damage = await database.findDamage();
  if (damage.length > 0) return failed(`It is damaged (${damage.join('; ')}). Restore a backup.`);
  const megabytes = Math.ceil((await database.sizeInBytes()) / 2 ** 20);
  return passed(
    `${database.isShared ? 'PostgreSQL' : 'SQLite'}, format ${FORMAT}, ${megabytes} MB.`,
  );
}
