import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { Database } from '../../db/database.ts';
import { trivyReport } from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN } from '../support/api.ts';
import { newSettings, startServer } from '../support/server.ts';

const COUNT = 40_000;
const numbers = Array.from({ length: COUNT }, (_, n) => n);
const FEED = numbers.map((n) => `host-${n}.example`).join('\n');
const REPORT = trivyReport(
  'shop',
  numbers.map((n) => `CVE-2024-${10_000 + n}`),
);

function jobProcessesOf({ child }) {
  return execFileSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map(Number);
}

describe('an interrupted import', () => {
  let settings, server, team, database;
  before(async () => {
    settings = await newSettings();
    server = await startServer(settings);
    database = await Database.connect(settings, []);
  });
  beforeEach(async () => (team = await server.anonymous.newTeam()));
  after(async () => {
    await server.stop();
    await database.close();
  });

  // The API does not show staged rows, so the moment to strike is found in the database.
  const rowsIn = (table) => {
    const db = database.team(team.teamId);
    return db.count(db.from(table));
  };
  const ended = (target) =>
    eventually(
      () => team.get(target),
      (record) => record.completed_at,
    );
  const total = async (target) => (await team.get(`${target}?limit=1`)).count;

  for (const [kind, imports, raw, staging, list] of [
    [
      'report',
      `${GUARDIAN}/imports/`,
      REPORT,
      'staged_vulnerabilities',
      `${GUARDIAN}/vulnerabilities/`,
    ],
    ['feed', `${DATA}/imports`, FEED, 'listings', `${DATA}/indicators/search`],
  ]) {
    it(`of a ${kind} finishes after kill -9 and a restart, and is never seen in part`, async () => {
      const { id } = await team.expect(202, 'POST', imports, { raw });
      const record = kind === 'report' ? `${imports}${id}/` : `${imports}/${id}`;
      const workers = await eventually(() => rowsIn(staging)).then(() => jobProcessesOf(server));
      for (const pid of [server.child.pid, ...workers]) process.kill(pid, 'SIGKILL');
      await server.exited;
      const db = database.team(team.teamId);
      assert.equal((await db.one(db.from('imports'))).status, 'running');

      server = await startServer(settings);
      await eventually(async () => {
        const seen = await total(list);
        assert.ok(seen === 0 || seen === COUNT, `${seen} are visible`);
        return seen;
      });
      assertFields(await ended(record), { status: 'completed', created: COUNT, unchanged: 0 });
      await eventually(
        async () => (await rowsIn('upload_chunks')) + (await rowsIn('staged_occurrences')) === 0,
      );
    });
  }

  it('finishes when only the server is killed, and its job process lingers', async () => {
    const { id } = await team.expect(202, 'POST', `${DATA}/imports`, { raw: FEED });
    await eventually(() => rowsIn('listings'));
    await server.stop('SIGKILL');
    server = await startServer(settings);
    assertFields(await ended(`${DATA}/imports/${id}`), { status: 'completed', created: COUNT });
    assert.equal(await rowsIn('listings'), COUNT);
  });

  it('finishes when only its job process is killed', async () => {
    const { id } = await team.expect(202, 'POST', `${DATA}/imports`, { raw: FEED });
    await eventually(() => rowsIn('listings'));
    for (const pid of jobProcessesOf(server)) process.kill(pid, 'SIGKILL');
    assertFields(await ended(`${DATA}/imports/${id}`), { status: 'completed', created: COUNT });
  });

  it('leaves nothing when its upload breaks off', async () => {
    const request = http.request(`${server.localUrl}${DATA}/imports`, {
      method: 'POST',
      headers: team.headers,
    });
    request.on('error', () => undefined).write(Buffer.alloc(3 * 2 ** 20, 'a.example\n'));
    await eventually(() => rowsIn('upload_chunks'));
    request.destroy();
    await eventually(async () => (await rowsIn('upload_chunks')) === 0);
    assert.equal(await rowsIn('imports'), 0);
  });

  it('is accepted during a graceful stop, and runs after the next start', async () => {
    const target = `${server.localUrl}${DATA}/imports?wait=true`;
    const request = http.request(target, { method: 'POST', headers: team.headers });
    request.write(Buffer.alloc(2 * 2 ** 20, 'a.example\n').subarray(0, 2_000_000));
    await eventually(() => rowsIn('upload_chunks'));
    const exited = server.stop('SIGTERM');
    await server.printed(/"stopping"/);
    const [response] = await once(request.end('b.example\n'), 'response');
    assert.deepEqual([response.statusCode, response.headers.connection], [202, 'close']);
    response.resume();
    assert.equal(await exited, 0);

    server = await startServer(settings);
    await eventually(async () => (await team.lookUp('b.example'))[0].found);
  });
});
