import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { freePort } from '../../scripts/free-port.ts';
import { atEnd } from '../../test-support/cleanup.ts';
import { eventually } from '../../test-support/suites.ts';
import { IDENTITY, PASSWORD } from '../support/api.ts';
import { codeFor, enrol } from '../support/second-factor.ts';
import { newTeam } from '../support/server.ts';
import { assertEnds, assertOneLine, caFileOf, job, shell } from './shell.ts';

/** Something that is not Merlon, and notes the credentials that it is sent. */
async function stranger(answer) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.headers.authorization);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

describe('merlon login', () => {
  const keysOf = (team) => team.get(`${IDENTITY}/api-keys`);

  it('stores a key for one server and team, replaces it, and revokes it at logout', async () => {
    const [owner, run, other] = [await newTeam(), shell(), await stranger((reply) => reply.end())];
    const blue = await owner.post(`${IDENTITY}/teams`, { name: 'Blue' });
    const { secret, recoveryCodes } = await enrol(owner);
    const logIn = `login --email ${owner.email} --password-stdin`;
    const first = `${logIn} ${owner.connection.url} --ca-file ${caFileOf(owner)}`;
    assertEnds(await run(first, `${PASSWORD}\n${codeFor(secret, 1)}\n`), 0);
    assertEnds(await run(`${logIn} --team Blue`, `${PASSWORD}\r\n${recoveryCodes[0]}\r\n`), 0);

    const stored = JSON.parse(readFileSync(run.loginFile, 'utf8'));
    const active = (await keysOf(owner)).filter((key) => key.is_active);
    assert.deepEqual(
      active.map(({ prefix, team_id, scopes }) => [prefix, team_id, scopes]),
      [[stored.key.slice(0, 16), blue.id, ['write']]],
    );
    assert.equal(statSync(run.loginFile).mode & 0o777, 0o600);
    assert.equal((await owner.get(`${IDENTITY}/users/me/logins`)).length, 1);

    const [listed, elsewhere, refused] = await Promise.all([
      run('vulns'),
      run('vulns', '', { MERLON_URL: other.url }),
      run('logout --password-stdin', PASSWORD),
    ]);
    assert.equal(listed.stdout, '0 vulnerabilities.\n');
    assertOneLine(elsewhere, 2, /Your login is for https:\/\/localhost/);
    assert.deepEqual(other.seen, []);
    assertOneLine(refused, 4, /has a second factor.*still logged in/);

    const { json } = await run(
      'logout --password-stdin --json',
      `${PASSWORD}\n${recoveryCodes[1]}`,
    );
    assert.deepEqual([json.revoked, existsSync(run.loginFile)], [true, false]);
    assert.deepEqual(
      (await keysOf(owner)).filter((key) => key.is_active),
      [],
    );
  });

  it('takes a narrow key from standard input, and says what to do once it is revoked', async () => {
    const [owner, run] = [await newTeam(), shell()];
    const { record } = await owner.newKey({ scopes: ['guardian:read'] });
    const url = `http://localhost:${owner.connection.settings.LOCAL_PORT}`;
    assertEnds(await run(`login ${url} --key`, `${record.key}\n`), 0);
    await owner.expect(200, 'DELETE', `${IDENTITY}/api-keys/${record.prefix}`);
    assertOneLine(await run('vulns --fail-on low'), 4, /revoked.* Run "merlon login" again/);
    assert.match((await run('logout')).stdout, /forgotten here, but works until it is revoked/);
  });

  it('says in one line why it cannot talk to a server', async () => {
    const owner = await newTeam();
    const run = await job(owner);
    const expires_at = new Date(Date.now() + 1000).toISOString();
    const { record: brief } = await owner.newKey({ expires_at });
    const beyond = await stranger((reply) => reply.end());
    const proxy = await stranger((reply) => reply.writeHead(302, { Location: beyond.url }).end());
    const cases = [
      [{ MERLON_URL: `http://127.0.0.1:${await freePort()}` }, 4, /nothing listens.*merlon serve/],
      [{ MERLON_URL: owner.connection.url }, 4, /not trusted.*--ca-file/],
      [{ MERLON_URL: proxy.url }, 4, /answers 302, and not as Merlon does/],
      [{ MERLON_URL: '' }, 2, /set MERLON_URL/],
    ];
    const results = await Promise.all(cases.map(([env]) => run('vulns --fail-on low', '', env)));
    cases.forEach(([, code, pattern], n) => assertOneLine(results[n], code, pattern));
    assert.deepEqual(beyond.seen, []);

    await eventually(() => Date.now() > Date.parse(expires_at));
    const expired = await run('vulns', '', { MERLON_API_KEY: brief.key });
    assertOneLine(expired, 4, /has expired\. Set MERLON_API_KEY to a new key/);
  });
});
