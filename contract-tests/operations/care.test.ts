// Backups, moving, rotating keys and the doctor, on one installation.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Database } from '../../db/database.ts';
import { openEngine } from '../../db/engines/index.ts';
import { SEALED_COLUMNS } from '../../db/sealed-values.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { newPostgresDatabase } from '../../test-support/postgres.ts';
import { GUARDIAN } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { launchServer, newSettings, startServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';
import { assertShows, fillAllServices } from './scene.ts';
import { describeWithStores, seriesIn } from './stores.ts';

async function succeeds(settings, ...args) {
  const { code, stdout, stderr } = await merlon(settings, args);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

async function fails(settings, args, message) {
  const { code, stdout, stderr } = await merlon(settings, args);
  assert.equal(code, 1);
  assert.match(stdout + stderr, message);
}

/** The rows of a backup, by table, in a form that no engine's order or batching changes. */
function contentOf(file) {
  const lines = gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const named = (columns, row) =>
    columns
      .map((name, n) => `${name}=${JSON.stringify(row[n])}`)
      .sort()
      .join();
  return lines
    .flatMap(({ table, columns, rows = [] }) =>
      rows.map((row) => `${table} ${named(columns, row)}`),
    )
    .sort();
}

describeWithStores('looking after an installation', () => {
  let server, team, facts, backup;
  const newFile = () => join(scratchFolder(), 'merlon.backup');
  const onPostgres = async (more) =>
    newSettings({ DATABASE_URL: await newPostgresDatabase(), ...more });
  const restored = async (settings) => (await succeeds(settings, 'restore', backup), settings);

  /** Its first request needs the earlier secret, and the earlier authority. */
  async function assertServesAll(settings, { isLoginKept = true } = {}) {
    const later = await startServer(settings);
    const { anonymous } = later;
    if (isLoginKept) anonymous.connection.ca = server.anonymous.connection.ca;
    await assertShows(isLoginKept ? team.at(anonymous) : await anonymous.logIn(team.email), facts);
    return later;
  }

  before(async () => {
    server = await startServer(await newSettings());
    team = await server.anonymous.newTeam();
    facts = await fillAllServices(team);
    await succeeds(server.settings, 'backup', (backup = newFile()));
  });

  it('shows its metrics to a superuser', async () => {
    await team.expect(403, 'GET', '/metrics');
    const key = await (await team.superuser()).newKey();
    const name = 'merlon_http_requests_total{operation="listScanners",status="200"}';
    const before = seriesIn(await key.get('/metrics'), name);
    await team.get(`${GUARDIAN}/scanners/`);
    const text = await key.get('/metrics');
    assert.deepEqual(
      [seriesIn(text, name), seriesIn(text, 'merlon_part_up{part="database"}')],
      [before + 1, 1],
    );
    assert.ok(!text.includes(team.teamId) && !text.includes(team.id));
  });

  it('keeps a backup private, writes over nothing, and neither moves nor rotates while running', async () => {
    assert.equal(statSync(backup).mode & 0o777, 0o600);
    await fails(server.settings, ['backup', backup], /exists already/);
    await fails(server.settings, ['restore', backup], /Stop the Merlon/);
    await fails(server.settings, ['rotate-keys'], /Stop Merlon first/);
    const { DATA_DIR } = server.settings;
    await fails(await onPostgres({ DATA_DIR }), ['move-to-postgres'], /left behind/);
    await server.stop();
    await fails(server.settings, ['restore', backup], /not empty/);
  });

  it('restores each row into SQLite and into PostgreSQL, with its logins and certificates', async () => {
    for (const settings of [await newSettings(), await onPostgres()]) {
      const again = newFile();
      await succeeds(await restored(settings), 'backup', '--without-keys', again);
      assert.deepEqual(contentOf(again), contentOf(backup));
      assert.ok(!gunzipSync(readFileSync(again)).includes('secret.key'));
      await (await assertServesAll(settings)).stop();
      assert.doesNotMatch(await succeeds(settings, 'doctor'), /FAILED/);
    }
  });

  it('restores nothing of a file that is cut off, damaged, foreign or newer', async () => {
    const [bytes, settings] = [readFileSync(backup), await newSettings()];
    const text = gunzipSync(bytes).toString();
    const flipped = Buffer.from(bytes).fill(
      ~bytes[bytes.length >> 1] & 255,
      bytes.length >> 1,
      (bytes.length >> 1) + 1,
    );
    for (const [content, message] of [
      [bytes.subarray(0, -100), /cut off/],
      [flipped, /damaged/],
      [gzipSync(text.replace(/.*\n$/, '')), /cut off or damaged after \d+ rows/],
      [gzipSync(text.replace(/\n.*/, '')), /cut off or damaged after \d+ rows/],
      ['SQLite format 3', /not a backup/],
      [gzipSync('null\n'), /not a backup/],
      [gzipSync(text.replace(/"format":\d+/, '"format":999')), /newer version/],
      [gzipSync(text.replace('"table":"users"', '"table":"nowhere"')), /nowhere/],
    ]) {
      const file = newFile();
      writeFileSync(file, content);
      await fails(settings, ['restore', file], message);
    }
    await restored(settings);
  });

  it('says that a backup holds the master secret only if it is the one in use', async () => {
    const settings = await restored(await newSettings());
    const [file, stale] = [join(settings.DATA_DIR, 'secret.key'), newFile()];
    const SECRET_KEY = readFileSync(file, 'utf8').trim();
    assert.match(
      await succeeds({ ...settings, SECRET_KEY }, 'backup', newFile()),
      /holds the master secret/,
    );
    writeFileSync(file, 'c'.repeat(43));
    assert.match(await succeeds(settings, 'backup', stale), /not the master secret in use/);
    assert.match(await succeeds(await newSettings(), 'restore', stale), /that it had then/);
  });

  it('moves from SQLite to PostgreSQL', async () => {
    const settings = await onPostgres({ DATA_DIR: (await restored(await newSettings())).DATA_DIR });
    await succeeds(settings, 'move-to-postgres');
    await (await assertServesAll(settings)).stop();
  });

  it('knows each column that holds a sealed value', async () => {
    const engine = await openEngine(server.settings);
    const snapshot = await engine.openSnapshot();
    const sealed = (await snapshot.tables()).flatMap(({ name, columns }) =>
      columns.filter((column) => column.includes('sealed')).map((column) => `${name}.${column}`),
    );
    await snapshot.close().then(() => engine.close());
    const known = SEALED_COLUMNS.filter(({ within }) => !within).map(
      ({ table, column }) => `${table}.${column}`,
    );
    assert.deepEqual(known.sort(), sealed.sort());
  });

  it('rotates a generated secret, after which the old one opens nothing', async () => {
    const settings = await restored(await newSettings());
    const file = join(settings.DATA_DIR, 'secret.key');
    const old = readFileSync(file, 'utf8');
    // A second factor, a scanner, an integration, a connector, a source, a provider, an upload,
    // a cloud account, a webhook and a subscription.
    assert.match(await succeeds(settings, 'rotate-keys'), /Sealed 10 stored/);
    assert.ok(!readFileSync(file, 'utf8').includes(old));
    assert.match(await succeeds(settings, 'rotate-keys'), /Sealed 10 stored/);
    await (await assertServesAll(settings, { isLoginKept: false })).stop();
    writeFileSync(file, old);
    await fails(settings, ['doctor'], /FAILED +secrets/);
  });

  it("rotates to the operator's secret while running, and gives up a lost one only when told to", async () => {
    const settings = await restored(await onPostgres({ SECRET_KEY: 'a'.repeat(32) }));
    const running = await assertServesAll(settings, { isLoginKept: false });
    assert.match(
      await succeeds(settings, 'doctor'),
      /WARNING +secrets +10 stored secrets still need/,
    );
    await succeeds(settings, 'rotate-keys');
    rmSync(join(settings.DATA_DIR, 'secret.key'));
    assert.match(await succeeds(settings, 'doctor'), /ok +secrets +All 10 /);
    await running.stop();

    const lost = { ...settings, SECRET_KEY: 'b'.repeat(32) };
    await fails(lost, ['rotate-keys'], /1 in second_factors.*--forget-lost/);
    await succeeds(lost, 'rotate-keys', '--forget-lost');
    await (await assertServesAll(lost, { isLoginKept: false })).stop();
  });

  it('has a doctor that finds a changed audit entry, a wrong setting and a missing database', async () => {
    const settings = await restored(await newSettings());
    await withStore({ connection: { settings } }, (db) =>
      db.change(
        db
          .from('audit_entries')
          .where({ team_id: team.teamId, sequence: 2 })
          .update({ email: 'x' }),
      ),
    );
    const { code, stdout } = await merlon(settings, ['doctor', '--json']);
    const broken = JSON.parse(stdout).filter(({ status }) => status === 'failed');
    assert.deepEqual([code, broken.map(({ check }) => check)], [1, ['audit logs']]);
    await fails({ ...settings, PORT: 'x' }, ['doctor'], /FAILED +settings +PORT must/);
    const empty = await newSettings();
    await fails(empty, ['doctor'], /FAILED +database +There is no database/);
    assert.ok(!existsSync(join(empty.DATA_DIR, 'secret.key')));
  });

  it('leaves a database from a newer version untouched', async () => {
    const settings = await newSettings();
    cpSync(server.settings.DATA_DIR, settings.DATA_DIR, { recursive: true });
    const database = await Database.connect(settings, []);
    const db = database.system();
    await db.change(db.from('knex_migrations').insert({ name: '999-future', batch: 9 }));
    await database.close();
    const bytes = () => readFileSync(join(settings.DATA_DIR, 'merlon.db'));
    const before = bytes();
    assert.equal(await launchServer(settings).exited, 1);
    for (const args of [['backup', newFile()], ['rotate-keys'], ['doctor']])
      await fails(settings, args, /a newer version of Merlon/);
    assert.ok(bytes().equals(before));
  });
});
