import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, newEmail, PASSWORD } from '../support/api.ts';
import { newSettings, newTeam, sharedServer, startServer } from '../support/server.ts';

const UNCHECKED = { isChecked: false };

describe('the gateway', () => {
  let server, anonymous, team;
  before(async () => {
    server = await sharedServer();
    [anonymous, team] = [server.anonymous, await newTeam()];
  });

  it('gives each request an id of its own, whatever the client suggests', async () => {
    const idOf = async () =>
      (await anonymous.send('GET', '/health', { headers: { 'X-Request-ID': 'mine' } })).headers[
        'x-request-id'
      ];
    assert.equal(new Set([await idOf(), await idOf(), 'mine']).size, 3);
  });

  it('sends security headers with successes and errors, and HSTS only over TLS', async () => {
    for (const target of ['/health', '/nowhere', `${IDENTITY}/users/me`]) {
      const { headers } = await anonymous.send('GET', target, UNCHECKED);
      assertFields(headers, {
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'cache-control': 'no-store',
        'strict-transport-security': 'max-age=31536000',
        'x-powered-by': undefined,
      });
      assert.match(headers['content-security-policy'], /^default-src 'none'/);
    }
    const { headers } = await server.local.send('GET', '/health');
    assert.equal(headers['strict-transport-security'], undefined);
  });

  it('nests errors everywhere but under guardian, where they are flat', async () => {
    const nested = await anonymous.send('GET', `${DATA}/sources`);
    assertFields(nested.body.error, { code: 401, request_id: nested.headers['x-request-id'] });
    assert.equal(nested.headers['www-authenticate'], 'Bearer');
    const flat = await anonymous.send('GET', `${GUARDIAN}/assets/`);
    assertFields(flat.body, {
      code: 401,
      status: 'error',
      request_id: flat.headers['x-request-id'],
    });
  });

  it('answers unknown paths, wrong methods and broken escapes in those formats', async () => {
    assert.equal((await team.expect(404, 'GET', '/nowhere', UNCHECKED)).error.type, 'NotFound');
    assert.equal(
      (await team.expect(404, 'GET', `${GUARDIAN}/nowhere/`, UNCHECKED)).error,
      'NotFound',
    );
    assert.equal((await team.expect(400, 'GET', `${GUARDIAN}/assets/%zz/`, UNCHECKED)).code, 400);
    const wrongMethod = await team.send('PATCH', `${GUARDIAN}/assets/`, UNCHECKED);
    assert.deepEqual([wrongMethod.status, wrongMethod.headers.allow], [405, 'GET, POST']);
  });

  it('takes a guardian path without its trailing slash, with no redirect', async () => {
    assert.equal((await team.expect(200, 'GET', `${GUARDIAN}/assets`, UNCHECKED)).count, 0);
  });

  it('lists each invalid field, as 422 on identity and 400 elsewhere', async () => {
    const { error } = await anonymous.expect(422, 'POST', '/auth/register', { json: { email: 5 } });
    assert.deepEqual(error.details, [
      { type: 'required', loc: ['body', 'password'], msg: 'is required' },
      { type: 'type', loc: ['body', 'email'], msg: 'must be string' },
    ]);
    const json = { indicators: ['a.example', 7] };
    const lookup = await team.expect(400, 'POST', `${DATA}/indicators/bulk-lookup`, { json });
    assert.deepEqual(lookup.error.details[0].loc, ['body', 'indicators', 1]);
    for (const query of [
      'limit=0',
      'limit=x',
      'offset=-1',
      'offset=1e30',
      'status=x',
      'limit=1&limit=2',
    ]) {
      assert.equal(
        (await team.expect(400, 'GET', `${GUARDIAN}/assets/?${query}`)).details[0].loc[0],
        'query',
      );
    }
  });

  it('names the cause when a body is not JSON, without quoting it', async () => {
    const headers = { 'Content-Type': 'application/json' };
    for (const raw of ['', 'null', '[]', '{"password": hunter2}']) {
      const { error } = await anonymous.expect(422, 'POST', '/auth/register', { raw, headers });
      assert.doesNotMatch(JSON.stringify(error), /hunter2/);
    }
    const { error } = await anonymous.expect(422, 'POST', '/auth/register', { raw: '{}' });
    assert.match(error.message, /Content-Type: application\/json/);
  });

  it('authenticates before it reads or validates a body', async () => {
    await anonymous.expect(401, 'POST', `${GUARDIAN}/assets/`, { raw: Buffer.alloc(3 * 2 ** 20) });
  });

  it('refuses a body over its cap, whether or not its size is declared', async () => {
    const json = { name: 'x'.repeat(2 ** 20), asset_type: 'server' };
    for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
      const { message } = await team.expect(413, 'POST', `${GUARDIAN}/assets/`, { json, headers });
      assert.match(message, /limit of 1 MB/);
    }
  });

  it('refuses a declared size before the body has been sent', async () => {
    const headers = { ...team.headers, 'Content-Length': 2 ** 30 };
    const request = http.request(`${server.localUrl}${DATA}/imports`, { method: 'POST', headers });
    request.flushHeaders();
    const [response] = await once(request, 'response');
    assert.match(await text(response), /limit of 4 MB \(MAX_UPLOAD_MB\)/);
    request.destroy();
  });

  it('refuses foreign Host names on the plain port', async () => {
    for (const Host of ['localhost', 'LOCALHOST:9', '127.0.0.1:8080']) {
      await server.local.expect(200, 'GET', '/health', { headers: { Host } });
    }
    for (const Host of ['rebound.example', 'localhost.example:8080']) {
      await server.local.expect(421, 'GET', '/health', { headers: { Host } });
    }
  });

  it('logs each request as JSON, with no password, token or query', async () => {
    const user = await anonymous.signUp(newEmail());
    const { headers } = await user.send('GET', `${DATA}/indicators/search?q=what-we-suspect`);
    const line = await eventually(() =>
      server
        .output()
        .split('\n')
        .slice(0, -1)
        .find((each) => each.includes(headers['x-request-id'])),
    );
    assertFields(JSON.parse(line), { level: 'info', operation: 'searchIndicators', status: 200 });
    for (const secret of [PASSWORD, user.token, 'what-we-suspect']) {
      assert.ok(!server.output().includes(secret), secret);
    }
  });

  it('serves the API reference from its own files alone', async () => {
    const { body: page, headers } = await anonymous.send('GET', '/docs');
    assert.match(headers['content-security-policy'], /script-src 'self';.*connect-src 'self'$/);
    const files = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map((match) => match[1]);
    assert.equal(files.length, 3);
    for (const file of files) assert.ok((await anonymous.get(file)).length > 0);
    await anonymous.expect(404, 'GET', '/docs/..%2Fpackage.json');
  });

  it('reads True, 1, False and 0 as flags', async () => {
    // The server-side checker knows only true and false.
    const plain = await startServer(await newSettings(), { isChecked: false });
    const user = await plain.anonymous.newTeam();
    for (const [wait, status] of [
      ['True', 201],
      ['1', 201],
      ['False', 202],
      ['0', 202],
      ['maybe', 400],
    ]) {
      await user.expect(status, 'POST', `${DATA}/imports?wait=${wait}`, { raw: 'a.example' });
    }
    await plain.stop();
  });
});
