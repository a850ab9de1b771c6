import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { operations } from '../../generated/operations.ts';
import { parseSettings, serviceUrlOf } from '../../platform/settings.ts';
import { SERVICES } from '../../platform/topology.ts';
import { freePort } from '../../scripts/free-port.ts';
import { projectPath } from '../../scripts/project.ts';
import { inRole, splitSettings } from '../../scripts/topologies.ts';
import { newPostgresDatabase } from '../../test-support/postgres.ts';
import { newRedisSettings, startRedis } from '../../test-support/redis.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { Api, CSPM, DATA, GUARDIAN, IDENTITY } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { rowsOf } from '../support/data.ts';
import { launchServer, newSettings, startServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';
import { GATEWAY_INTERNAL_SECRET } from '../support/topology.ts';
import { describeWithStores } from './stores.ts';

const ASSETS = `${GUARDIAN}/assets/`;
const SECRET = { 'X-Gateway-Secret': GATEWAY_INTERNAL_SECRET };
const UNCHECKED = { isChecked: false };

const portOf = (settings, service) =>
  new Api({ url: serviceUrlOf(parseSettings(settings), service).origin });

describeWithStores('the split topology', () => {
  let settings, redis, gateway, identity, others, team;
  const start = (role, more) => startServer({ ...inRole(role, settings), ...more });
  const statusOf = async (caller) => (await caller.send('GET', ASSETS)).status;
  const revokeUnseen = ({ record: { prefix } }) =>
    withStore(team, (db) =>
      db.change(db.from('api_keys').where({ prefix }).update({ revoked_at: 'now' })),
    );
  const untilWarm = async () => {
    const key = await team.newKey();
    await eventually(async () => (await statusOf(key)) === 200 && statusOf(key));
    return key;
  };

  before(async () => {
    redis = await startRedis();
    settings = await newSettings({
      ...{ DATABASE_URL: await newPostgresDatabase(), REDIS_URL: redis.url },
      ...{ GATEWAY_INTERNAL_SECRET, IDENTITY_PAUSE_SECONDS: '3', ...(await splitSettings()) },
    });
    identity = await start('identity');
    const rest = SERVICES.filter((name) => name !== 'identity');
    [gateway, others] = await Promise.all([start('gateway'), start(`${rest.join()},worker`)]);
    team = await gateway.anonymous.newTeam();
  });
  after(() => Promise.all([gateway, identity, others].map((each) => each.stop())));

  it('lets no operation but health be called on a service past the gateway', async () => {
    for (const { service, method, path } of Object.values(operations)) {
      if (service === 'gateway' || path.includes('/health')) continue;
      const direct = portOf(settings, service).with(team.headers);
      const code = await direct.refusal(
        403,
        method.toUpperCase(),
        path.replace(/[{}]/g, ''),
        UNCHECKED,
      );
      assert.equal(code, 'GATEWAY_AUTH_REQUIRED', path);
    }
    for (const service of SERVICES)
      await portOf(settings, service).expect(200, 'GET', '/health', UNCHECKED);
  });

  it('trusts the three headers only with the secret, and only if they are well formed', async () => {
    const who = {
      'X-Merlon-User-ID': team.id,
      'X-Merlon-Team-ID': team.teamId,
      'X-Merlon-Role': 'owner',
    };
    const cspm = portOf(settings, 'cspm');
    for (const [headers, status, code] of [
      [who, 403, 'GATEWAY_SECRET_REQUIRED'],
      [{ ...who, 'X-Gateway-Secret': 'wrong' }, 403, 'GATEWAY_SECRET_REQUIRED'],
      [SECRET, 403, 'INVALID_GATEWAY_HEADERS'],
      [{ ...who, ...SECRET, 'X-Merlon-Team-ID': 'first' }, 400, 'INVALID_GATEWAY_HEADERS'],
      [{ ...who, ...SECRET, 'X-Merlon-Role': 'constructor' }, 400, 'INVALID_GATEWAY_HEADERS'],
    ])
      assert.equal(
        await cspm.with(headers).refusal(status, 'GET', `${CSPM}/scans`, UNCHECKED),
        code,
      );
    await cspm.with({ ...who, ...SECRET }).get(`${CSPM}/scans`);
    await cspm.with({ ...who, ...SECRET }).expect(200, 'GET', '/api/v1/scans', UNCHECKED);
  });

  it("ignores a client's copies of them", async () => {
    const other = await gateway.anonymous.newTeam();
    await other.post(ASSETS, { name: 'theirs', asset_type: 'server' });
    const claims = { 'X-Merlon-User-ID': other.id, 'X-Merlon-Team-ID': other.teamId, ...SECRET };
    assert.deepEqual(await team.with(claims).assets(), []);
    await gateway.anonymous.with(claims).expect(401, 'GET', ASSETS);
  });

  it('answers 503 from a service that has no secret, and starts no gateway with a wrong one', async () => {
    const SERVICE_URLS = `cspm=http://127.0.0.1:${await freePort()}`;
    const bare = await start('cspm', { GATEWAY_INTERNAL_SECRET: undefined, SERVICE_URLS });
    await portOf(bare.settings, 'cspm').with(SECRET).expect(503, 'GET', `${CSPM}/scans`);
    await bare.stop();
    const wrong = launchServer({
      ...inRole('gateway', settings),
      GATEWAY_INTERNAL_SECRET: 'w'.repeat(32),
    });
    assert.equal(await wrong.exited, 1);
    assert.match(wrong.output(), /differ in GATEWAY_INTERNAL_SECRET/);
  });

  it("has /internal/authorize on identity's port alone, for whoever has the secret", async () => {
    const ask = (api, status, json) =>
      api.expect(status, 'POST', '/internal/authorize', { json, ...UNCHECKED });
    const direct = portOf(settings, 'identity');
    await ask(gateway.anonymous.with(SECRET), 404, { token: team.token });
    await ask(direct, 403, { token: team.token });
    await ask(direct.with(SECRET), 401, { api_key: 'mrl_unknown' });
    await ask(direct.with(SECRET), 400, {});
    assertFields(await ask(direct.with(SECRET), 200, { token: team.token }), {
      user_id: team.id,
      memberships: [{ team_id: team.teamId, role: 'owner', is_barred: false }],
    });
  });

  it('caches an authorization until its listener is told, with the secret, to purge', async () => {
    const key = await untilWarm();
    const listener = new Api({ url: `http://127.0.0.1:${settings.INTERNAL_PORT}` });
    await revokeUnseen(key);
    await listener.expect(403, 'POST', '/internal/purge', UNCHECKED);
    assert.equal(await statusOf(key), 200);
    await listener.with(SECRET).expect(204, 'POST', '/internal/purge', UNCHECKED);
    assert.equal(await statusOf(key), 401);
  });

  it('passes an upload on while it is still coming, under one request id', async () => {
    const request = http.request(`${gateway.localUrl}${DATA}/imports`, {
      method: 'POST',
      headers: team.headers,
    });
    request.write(Buffer.alloc(3_000_000, 'a.example\n'));
    await eventually(async () => (await rowsOf(team, 'upload_chunks')).length > 0);
    const [response] = await once(request.end(), 'response');
    assert.equal(response.resume().statusCode, 202);
    const id = response.headers['x-request-id'];
    await others.printed(new RegExp(`"request_id":"${id}".*"job completed"`));
    assert.equal((await team.get(`${IDENTITY}/teams/${team.teamId}/audit?q=${id}`)).count, 2);
  });

  it('stops trusting its cache when it loses the purge channel', async () => {
    for (const [lose, regain] of [
      [() => redis.stop(), () => redis.start()],
      [() => redis.signal('SIGSTOP'), () => redis.signal('SIGCONT')],
    ]) {
      const key = await untilWarm();
      await revokeUnseen(key);
      await lose();
      await eventually(async () => (await statusOf(key)) === 401);
      await regain();
      await eventually(
        async () => (await gateway.anonymous.get('/health/ready')).status === 'ready',
      );
    }
  });

  it('gives up on an identity service that hangs', async () => {
    const cold = await team.newKey();
    identity.child.kill('SIGSTOP');
    await Promise.all([
      cold.expect(503, 'GET', ASSETS),
      cold.expect(503, 'GET', '/health'),
    ]).finally(() => identity.child.kill('SIGCONT'));
    assert.equal(await statusOf(cold), 200);
  });

  it('stops waiting for a service that hangs once the client has left', async () => {
    const path = `${GUARDIAN}/assets/abandoned/`;
    others.child.kill('SIGSTOP');
    try {
      const options = { headers: team.headers, signal: AbortSignal.timeout(500) };
      await once(http.get(`${gateway.localUrl}${path}`, options), 'error');
      await eventually(() => gateway.output().includes(`"path":"${path}","status":400`));
    } finally {
      others.child.kill('SIGCONT');
    }
  });

  it('serves cached callers while identity is away, still hears of revocations, and pauses after ten failures', async () => {
    const [cold, user] = [await team.newKey(), await team.logIn(team.email)];
    await eventually(() => redis.command('pubsub', 'numsub', 'merlon:purges').endsWith('1'));
    await user.assets();
    await identity.stop();
    await user.assets();
    await gateway.anonymous.expect(503, 'GET', '/health');
    assert.equal((await gateway.anonymous.get('/health/ready')).parts.identity, 'unhealthy');
    const withoutListener = { ...settings, GATEWAY_INTERNAL_URLS: undefined };
    assert.equal((await merlon(withoutListener, ['admin', 'reset-password', team.email])).code, 0);
    assert.equal(await statusOf(user), 503);

    const pauses = () =>
      gateway.output().split('"message":"The circuit breaker is open."').length - 1;
    for (let failures = 1; failures < 10; failures++) assert.equal(await statusOf(cold), 503);
    assert.equal(pauses(), 0);
    assert.equal(await statusOf(cold), 503);
    await eventually(() => pauses() === 1);
    identity = await start('identity');
    await eventually(async () => (await statusOf(cold)) === 200);
    assert.equal(await statusOf(user), 401);
  });
});

describeWithStores('merlon split', () => {
  it('starts each process, starts one again that dies, and stops them all', async () => {
    const settings = await newSettings({
      ...{ DATABASE_URL: await newPostgresDatabase(), ...(await newRedisSettings()) },
      ...(await splitSettings()),
    });
    const program = [projectPath('dist', 'cli', 'main.js'), 'split'];
    const server = launchServer(settings, { program });
    await server.printed(/All processes have started/);
    const children = (...match) =>
      execFileSync('pgrep', ['-P', String(server.child.pid), ...match])
        .toString()
        .match(/\d+/g)
        .map(Number);
    const team = await new Api({ url: `http://127.0.0.1:${settings.LOCAL_PORT}` }).newTeam();
    assert.equal((await team.importFeed('a.example')).created, 1);

    process.kill(children('-f', 'role guardian')[0], 'SIGKILL');
    await eventually(async () => (await team.send('GET', ASSETS)).status === 503);
    await eventually(async () => (await team.send('GET', ASSETS)).status === 200);
    const all = children();
    assert.deepEqual([all.length, await server.stop()], [9, 0]);
    for (const pid of all) assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
  });
});
