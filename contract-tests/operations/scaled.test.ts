import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { WakeUps } from '../../platform/redis/wake-ups.ts';
import { freePort } from '../../scripts/free-port.ts';
import { example } from '../../test-support/files.ts';
import { newPostgresDatabase } from '../../test-support/postgres.ts';
import { startRedis } from '../../test-support/redis.ts';
import { says, startModel } from '../../test-support/stand-ins/model.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { finished, startAnalysis } from '../support/analyses.ts';
import { AGENTS, Api, DATA, IDENTITY } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { addPlaybook, triggeredRuns } from '../support/playbooks.ts';
import { launchServer, newSettings, startServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';
import { describeWithStores, seriesIn } from './stores.ts';

const SECRET_KEY = 'one secret that all of the processes have';
const ME = `${IDENTITY}/users/me`;

describeWithStores('two api processes and two workers', () => {
  let shared, redis, model, apis, workers, team;
  const start = async (MERLON_ROLE, more = {}) =>
    startServer(await newSettings({ ...shared, MERLON_ROLE, ...more }));
  const remainingAt = async (user, { anonymous }) =>
    Number((await user.at(anonymous).send('GET', ME)).headers['x-ratelimit-remaining']);
  const readiness = () => apis[0].anonymous.get('/health/ready');

  before(async () => {
    [redis, model] = [await startRedis(), await startModel()];
    const DATABASE_URL = await newPostgresDatabase();
    shared = { DATABASE_URL, REDIS_URL: redis.url, SECRET_KEY, ...model.settings };
    apis = await Promise.all([start('api'), start('api')]);
    team = await apis[0].anonymous.newTeam();
  });
  after(() => Promise.all([...apis, ...workers].map((each) => each.stop())));

  it('migrate once and make one administrator when they start together', () => {
    assert.equal(apis.filter((each) => each.output().includes('Administrator')).length, 1);
  });

  it('say that no worker runs, and keep the work until one does', async () => {
    assertFields(await readiness(), {
      status: 'degraded',
      parts: { database: 'healthy', redis: 'healthy', worker: 'unhealthy' },
    });
    assert.equal((await team.get(`${AGENTS}/health`)).status, 'degraded');
    assert.match(
      (await merlon(apis[0].settings, ['doctor'])).stdout,
      /FAILED +processes +No worker/,
    );
    const reply = await team.send('POST', `${DATA}/imports`, { raw: 'a.example' });

    const startWorker = async () => start('worker', { INTERNAL_PORT: String(await freePort()) });
    workers = await Promise.all([startWorker(), startWorker()]);
    await eventually(async () => (await team.lookUp('a.example'))[0].found);
    assert.equal((await readiness()).status, 'ready');
    const line = new RegExp(`"request_id":"${reply.headers['x-request-id']}".*"job completed"`);
    await eventually(() => workers.some((each) => line.test(each.output())));
  });

  it("serve a worker's probes and metrics on its internal port, and no API", async () => {
    const totals = [];
    for (const { settings, anonymous } of workers) {
      const probe = new Api({ url: `http://127.0.0.1:${settings.INTERNAL_PORT}` });
      assert.equal((await probe.get('/health/ready')).status, 'ready');
      await probe.expect(404, 'GET', ME);
      await assert.rejects(anonymous.get('/health'), { code: 'ECONNREFUSED' });
      const name = 'merlon_job_attempt_seconds_count{name="data.import",outcome="completed"}';
      totals.push(seriesIn(await probe.get('/metrics'), name) ?? 0);
    }
    assert.deepEqual(totals.sort(), [0, 1]);
  });

  it('import one report once, though it is sent to both', async () => {
    const results = await Promise.all(
      apis.map(({ anonymous }) => team.at(anonymous).importReport(example('office.nessus'))),
    );
    assert.deepEqual(results.map(({ created }) => created).sort(), [0, 3]);
  });

  it('run five analyses at once between them', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    model.answer = () => released.then(() => says('Nothing to add.'));
    const tasks = [];
    for (let n = 0; n < 8; n++) tasks.push(await startAnalysis(team, 'domain', `${n}.example`));
    await eventually(() => model.requests.length >= 5);
    // A job that was queued later has run, so the workers have passed these over.
    await team.importFeed('b.example');
    assertFields(await team.get(`${AGENTS}/stats`), { running_tasks: 5, pending_tasks: 3 });
    release();
    for (const task of tasks) assert.equal((await finished(team, task)).status, 'completed');
  });

  it('fire a schedule once', async () => {
    const id = await addPlaybook(team, { triggers: [{ type: 'cron', cron: '0 0 1 1 *' }] });
    const due = { next_run_at: '2020-01-01T00:00:00.000Z' };
    await withStore(team, (db) =>
      db.change(db.from('schedules').whereLike('id', `%${id}%`).update(due)),
    );
    await triggeredRuns(team, id, 1);
  });

  it('share a budget and logouts, count alone while Redis is away, and share again', async () => {
    const user = await team.logIn(team.email);
    const gap = async () => (await remainingAt(user, apis[0])) - (await remainingAt(user, apis[1]));
    assert.equal(await gap(), 1);
    await redis.stop();
    await eventually(async () => (await readiness()).parts.redis === 'unhealthy');
    assert.ok((await remainingAt(user, apis[1])) >= 99_998);
    assert.equal((await team.importFeed('c.example')).created, 1);
    await redis.start();
    await eventually(async () => (await gap()) === 1 && redis.command('keys', '*budgets*'));
    await user.expect(200, 'POST', '/auth/logout');
    await user.at(apis[1].anonymous).expect(401, 'GET', ME);
  });

  it('wake all workers through Redis, after a restart of it too', async () => {
    const heard = new Set();
    const open = (onWake) => new WakeUps(redis.url, 'apart', onWake);
    const all = [open(), open(() => heard.add(1)), open(() => heard.add(2))];
    const untilHeard = () => eventually(() => all[0].send() ?? heard.size === 2);
    await untilHeard();
    await redis.stop();
    await redis.start();
    heard.clear();
    await untilHeard();
    await Promise.all(all.map((each) => each.close()));
  });

  for (const [name, other, message] of [
    ['a generated secret', { SECRET_KEY: undefined }, /set up with another master secret/],
    ['another JWT_SECRET_KEY', { JWT_SECRET_KEY: 'j'.repeat(32) }, /JWT_SECRET_KEY differs/],
    [
      'a new SECRET_KEY that the others lack',
      { SECRET_KEY: 'n'.repeat(32), PREVIOUS_SECRET_KEYS: SECRET_KEY },
      /SECRET_KEY differs from that of the running/,
    ],
  ]) {
    it(`refuse a process with ${name}`, async () => {
      const settings = await newSettings({ ...shared, MERLON_ROLE: 'worker', ...other });
      const server = launchServer(settings);
      assert.equal(await server.exited, 1);
      assert.match(server.output(), message);
      assert.deepEqual(readdirSync(settings.DATA_DIR), []);
    });
  }
});
