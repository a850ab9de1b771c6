import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, newEmail } from '../support/api.ts';
import { newSettings, newTeam, startServer } from '../support/server.ts';

const [ASSETS, ME] = [`${GUARDIAN}/assets/`, `${IDENTITY}/users/me`];

const remaining = async (caller, target = ME) =>
  Number((await caller.send('GET', target)).headers['x-ratelimit-remaining']);

async function withServer(settings, work) {
  const server = await startServer(await newSettings(settings));
  await work(server);
  await server.stop();
}

describe("a team's budget", () => {
  it('is 100,000 an hour, told on every authenticated reply', async () => {
    const [viewer, now] = [await (await newTeam()).newMember('viewer'), Date.now() / 1000];
    const replies = [
      await viewer.send('GET', ME),
      await viewer.send('POST', ASSETS, { json: {} }),
      await viewer.send('GET', `${ASSETS}?limit=x`),
      await viewer.with({ 'X-Team-ID': 'other' }).send('GET', ASSETS),
      await viewer.send('POST', '/auth/logout'),
    ];
    const [first] = replies.map(({ headers }) => headers);
    assert.deepEqual(
      replies.map(({ status }) => status),
      [200, 403, 400, 404, 200],
    );
    assert.ok(Math.abs(first['x-ratelimit-reset'] - now - 3600) < 60);
    for (const [n, { headers }] of replies.entries()) {
      assertFields(headers, {
        'x-ratelimit-limit': '100000',
        'x-ratelimit-remaining': String(first['x-ratelimit-remaining'] - n),
        'x-ratelimit-reset': first['x-ratelimit-reset'],
      });
    }
  });

  it('cannot be spent by an outsider', async () => {
    const [owner, outsider] = [await newTeam(), await newTeam()];
    const before = await remaining(owner);
    await outsider.with({ 'X-Team-ID': owner.teamId }).expect(404, 'GET', ASSETS);
    assert.equal(await remaining(owner), before - 1);
  });

  it('is shared by tokens and keys, and when spent still lets a key be revoked', () =>
    withServer({ RATE_LIMIT_PER_HOUR: '10' }, async ({ anonymous }) => {
      const [owner, other] = [await anonymous.newTeam(), await anonymous.newTeam()];
      const key = await owner.newKey(); // with the list of teams, two are spent
      const replies = await Promise.all(Array.from({ length: 20 }, () => key.send('GET', ASSETS)));
      assert.equal(replies.filter(({ status }) => status === 200).length, 8);

      const { status, headers, body } = await owner.send('GET', ASSETS);
      const wait = headers['retry-after'];
      assert.deepEqual(
        [status, headers['x-ratelimit-remaining'], headers['x-ratelimit-retry-after']],
        [429, '0', wait],
      );
      assertFields(body, {
        retry_after: Number(wait),
        message: `Rate limit exceeded. Try again after ${wait} seconds.`,
      });
      await owner.expect(429, 'GET', `${DATA}/sources`);
      await other.assets();
      const members = `${IDENTITY}/admin/teams/${owner.teamId}/members`;
      await owner.get(members);
      await key.expect(429, 'GET', members);
      await owner.expect(
        200,
        'DELETE',
        `${IDENTITY}/api-keys/${(await owner.get(`${IDENTITY}/api-keys`))[0].prefix}`,
      );
      await owner.expect(200, 'POST', '/auth/logout');
    }));
});

describe("the services' own limits", () => {
  it('apply with SERVICE_RATE_LIMITS, to each credential apart', () =>
    withServer({ SERVICE_RATE_LIMITS: 'true' }, async ({ local }) => {
      const owner = await local.newTeam();
      const key = await owner.newKey();
      const limitOf = async (caller, target) =>
        (await caller.send('GET', target)).headers['x-ratelimit-limit'];
      assert.deepEqual(
        [
          await limitOf(owner, `${ASSETS}x/`),
          await limitOf(key, `${ASSETS}x/`),
          await limitOf(key, `${DATA}/sources`),
          await limitOf(local, `${DATA}/health`),
          await limitOf(key, ME),
        ],
        ['1000', '5000', '1000', '100', '100000'],
      );
      for (let n = 0; n < 100; n++) await owner.get(ASSETS);
      await (await owner.logIn(owner.email)).expect(429, 'GET', ASSETS);
      await key.get(ASSETS);
    }));
});

describe('the login throttle', () => {
  const PATHS = [
    '/auth/jwt/login',
    '/auth/register',
    `${IDENTITY}/auth/forgot-password`,
    '/auth/reset-password',
    '/auth/verify',
    '/auth/second-factor',
  ];
  const from = (api, address, path = PATHS[0]) =>
    api.send('POST', path, { json: {}, headers: { 'X-Forwarded-For': address } });
  const burst = async (api, addressOf) => {
    const replies = await Promise.all(
      Array.from({ length: 24 }, (_, n) => from(api, addressOf(n), PATHS[n % PATHS.length])),
    );
    return replies.filter(({ status }) => status === 429);
  };

  it('is shared by the public routes, sends no Retry-After, and believes no forwarded address', () =>
    withServer({ LOGIN_RATE_PER_SECOND: undefined }, async ({ local }) => {
      const refused = await burst(local, (n) => `192.0.2.${n}`);
      assert.ok(refused.length > 0 && refused.length <= 20, `${refused.length} refused`);
      assert.ok(refused.every(({ headers }) => !headers['retry-after']));
      await local.get('/health');
      await sleep(250);
      assert.equal((await local.tryLogIn(newEmail())).status, 400);
    }));

  it('counts the address that a trusted proxy saw, and not one that the client put before it', () =>
    withServer(
      { LOGIN_RATE_PER_SECOND: '1', TRUSTED_PROXIES: '127.0.0.1, 198.51.100.0/24' },
      async ({ local }) => {
        assert.equal((await burst(local, (n) => `192.0.2.${n}:4711, 198.51.100.7`)).length, 0);
        assert.ok((await burst(local, (n) => `192.0.2.${100 + n}, 203.0.113.5`)).length > 0);
        assert.ok(
          (await burst(local, (n) => `2001:db8::${n + 1}`)).length > 0,
          'one /64 is one subscriber',
        );
        const user = await local
          .with({ 'X-Forwarded-For': '[2001:db8:1::7]:443' })
          .logIn('admin@example.com');
        assert.equal((await user.get(`${ME}/logins`))[0].address, '2001:db8:1::7');
      },
    ));
});

describe('CORS', () => {
  const preflight = (api, Origin) =>
    api.send('OPTIONS', ASSETS, {
      headers: { Origin, 'Access-Control-Request-Method': 'POST' },
      isChecked: false,
    });

  it('allows no origin by default', async () => {
    const user = await newTeam();
    assert.equal((await preflight(user, 'https://app.example')).status, 403);
    const { headers } = await user.send('GET', ME, { headers: { Origin: 'https://app.example' } });
    assert.equal(headers['access-control-allow-origin'], undefined);
  });

  it('allows exactly the listed origins, errors included, and never cookies', () =>
    withServer(
      { CORS_ORIGINS: '["https://App.example/", "http://localhost:5173"]' },
      async ({ anonymous }) => {
        const { status, headers } = await preflight(anonymous, 'https://app.example');
        assert.equal(status, 204);
        assertFields(headers, {
          'access-control-allow-origin': 'https://app.example',
          'access-control-allow-methods': 'GET, POST',
          'access-control-allow-credentials': undefined,
        });
        assert.match(
          headers['access-control-allow-headers'],
          /Authorization.*X-API-Key.*X-Team-ID/,
        );

        const headersFor = async (Origin) =>
          (await anonymous.send('GET', ME, { headers: { Origin } })).headers;
        assert.match(
          (await headersFor('http://localhost:5173'))['access-control-expose-headers'],
          /X-RateLimit-Remaining/,
        );
        for (const origin of ['https://app.example.evil.example', 'http://app.example', 'null']) {
          assertFields(await headersFor(origin), {
            'access-control-allow-origin': undefined,
            vary: 'Origin',
          });
        }
      },
    ));
});
