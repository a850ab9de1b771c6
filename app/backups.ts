import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Dump, type Rows, withDump } from '../db/backup/dump.ts';
import { readBackup, writeBackup } from '../db/backup/file.ts';
import { loadDump } from '../db/backup/load.ts';
import type { Engine } from '../db/engines/engine.ts';
import { type Location, prepareEngine, requireDatabase } from '../db/engines/index.ts';
import { formatOf } from '../db/migrate.ts';
import { now } from '../platform/clock.ts';
import { prepareDataFolder, writeWhole } from '../platform/data-folder.ts';
import { conflict, invalid } from '../platform/errors.ts';
import { fingerprintOf } from '../platform/keyring.ts';
import { VERSION } from '../platform/package.ts';
import { SECRET_FILE } from '../platform/secret-file.ts';

/** What a backup's secret.key is to its rows. */
type SecretHeld = 'current' | 'other' | 'none' | 'unknown';

/** With the authority, clients go on trusting a restored Merlon. */
const KEY_FILES = [SECRET_FILE, 'tls/ca.pem', 'tls/ca.key'];

/** The file appears only once it has been read back whole. */
export async function backUp(
  location: Location,
  path: string,
  { withKeys }: { withKeys: boolean },
) {
  if (existsSync(path)) throw conflict(`${path} exists already. Name a new file.`);
  if (!existsSync(dirname(path))) throw invalid(`There is no folder ${dirname(path)}.`);
  requireDatabase(location);
  const files = withKeys ? keyFilesIn(location.DATA_DIR) : {};
  const [about, draft] = [
    { version: VERSION, created_at: now(), files },
    `${path}.${process.pid}.tmp`,
  ];
  const removeDraft = () => rmSync(draft, { force: true });
  process.once('exit', removeDraft);
  try {
    await using(location, (engine) => withDump(engine, (dump) => writeBackup(draft, about, dump)));
    const checked = await checkBackup(draft);
    renameSync(draft, path);
    return checked;
  } finally {
    process.off('exit', removeDraft);
    removeDraft();
  }
}

export async function checkBackup(path: string) {
  const { parts, version, created_at, files } = await readBackup(path);
  let [rows, keyId]: [number, string?] = [0];
  for await (const part of parts) {
    rows += part.rows.length;
    keyId ??= keyIdIn(part);
  }
  return { rows, version, created_at, files, secret: secretIn(files, keyId) };
}

function keyIdIn({ table, columns, rows }: Rows): string | undefined {
  if (table !== 'installation') return undefined;
  const row = rows.find((each) => each[columns.indexOf('name')] === 'key');
  return row?.[columns.indexOf('value')] as string | undefined;
}

/** A data folder can hold a secret from before a rotation, or one that a refused start made. */
function secretIn(files: Record<string, string>, keyId: string | undefined): SecretHeld {
  const secrets = files[SECRET_FILE]?.trim().split(/\r?\n/);
  if (!secrets) return 'none';
  if (!keyId) return 'unknown';
  return secrets.map(fingerprintOf).includes(keyId) ? 'current' : 'other';
}

export async function restore(location: Location, path: string) {
  const { DATA_DIR } = location;
  const checked = await checkBackup(path);
  const [present, wanted] = [keyFilesIn(DATA_DIR), checked.files];
  if (
    SECRET_FILE in present &&
    SECRET_FILE in wanted &&
    present[SECRET_FILE] !== wanted[SECRET_FILE]
  )
    throw conflict(
      `${DATA_DIR} holds another ${SECRET_FILE} than the backup. Name a new DATA_DIR.`,
    );
  prepareDataFolder(DATA_DIR);
  const { format, parts } = await readBackup(path);
  // Before the commit, so that no crash leaves the rows without their secret.
  async function* thenKeys() {
    yield* parts;
    addKeyFiles(DATA_DIR, wanted);
  }
  await fill(location, { format, parts: thenKeys() });
  return checked;
}

function addKeyFiles(folder: string, files: Record<string, string>): void {
  for (const name of KEY_FILES) {
    const [file, content] = [join(folder, name), files[name]];
    if (content === undefined || existsSync(file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, content, name.endsWith('.pem') ? 0o644 : 0o600);
  }
}

/** Resolves to the number of rows. The SQLite file is left as it is. */
export function moveToPostgres(location: Location): Promise<number> {
  if (!location.DATABASE_URL) throw invalid('Set DATABASE_URL to an empty PostgreSQL database.');
  const source = { DATA_DIR: location.DATA_DIR };
  requireDatabase(source);
  return using(source, (engine) => {
    requireStopped(engine, 'what it writes from now on would be left behind');
    return withDump(engine, (dump) => fill(location, dump));
  });
}

function fill(location: Location, dump: Dump): Promise<number> {
  return using(location, (engine) => {
    requireStopped(engine, 'its database would be written over');
    return loadDump(engine, dump);
  });
}

function requireStopped(engine: Engine, otherwise: string): void {
  if (!engine.tryToServe())
    throw conflict(`Stop the Merlon that runs on DATA_DIR, or ${otherwise}.`);
}

async function using<T>(location: Location, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await prepareEngine(location, (opened) => opened.withSchemaAccess(formatOf));
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

function keyFilesIn(folder: string): Record<string, string> {
  const present = KEY_FILES.filter((name) => existsSync(join(folder, name)));
  return Object.fromEntries(
    present.map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}
