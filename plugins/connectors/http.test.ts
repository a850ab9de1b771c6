import assert from 'node:assert/strict';
import { assertFails, connectionTo } from '../../test-support/stand-ins/connection.ts';
import { serve } from '../../test-support/stand-ins/server.ts';
import { assertFields } from '../../test-support/suites.ts';
import { http, request } from './http.ts';

const JSON_TYPE = { 'content-type': 'application/json' };

function startApi({ tls } = {}) {
  const state = { credentials: { token: 'stand-in/token' }, config: {} };
  return serve(state, () => [200, { ok: true }], { tls, path: '/api/v1' });
}

describe('the HTTP connector', () => {
  let server, connection;
  const call = (given, changes) =>
    request({ ...connection, ...changes }, { method: 'GET', ...given }, 'key-1');
  const sent = async (given, changes) => {
    await call(given, changes);
    return server.requests.at(-1);
  };
  const answered = (status, body, headers, given) => {
    server.failNext(status, { body, headers });
    return call(given);
  };
  const assertRefused = async (given, message, changes) => {
    await assertFails(call(given, changes), message, { isPassing: false, mayHaveActed: false });
    assert.equal(server.requests.length, 0);
  };

  beforeEach(async () => {
    server = await startApi();
    connection = connectionTo(server);
  });

  it('answers to each of its names', () => {
    for (const name of ['HTTP', 'REST', 'HTTP API', 'rest_api']) assert.match(name, http.answersTo);
    assert.doesNotMatch('Splunk HTTP Event Collector', http.answersTo);
  });

  it('tests with a GET of api_url or of config.test_path', async () => {
    const test = (config) => http.test({ ...connection, config });
    await test({});
    await test({ test_path: 'me' });
    await assertFails(test({ test_path: '../admin' }), /^config.test_path must stay under/);
    assert.deepEqual(
      server.requests.map(({ line }) => line),
      ['GET /api/v1', 'GET /api/v1/me'],
    );
  });

  it('sends each kind of credential, or none', async () => {
    for (const [credentials, config, expected] of [
      [{}, {}, { authorization: undefined, 'x-api-key': undefined }],
      [{ token: 'abc' }, {}, { authorization: 'Bearer abc' }],
      // The example of RFC 7617.
      [
        { username: 'Aladdin', password: 'open sesame' },
        {},
        { authorization: 'Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==' },
      ],
      [{ api_key: 'abc' }, {}, { 'x-api-key': 'abc' }],
      [{ api_key: 'abc' }, { api_key_header: 'Key' }, { key: 'abc', 'x-api-key': undefined }],
    ]) {
      assertFields((await sent({}, { credentials, config })).headers, expected);
    }
  });

  it('refuses credentials that are incomplete or at odds', async () => {
    for (const [credentials, message, api_key_header] of [
      [{ username: 'a' }, /password is missing/],
      [{ username: 'a:b', password: 'c' }, /colon/],
      [{ username: 'a', password: 'b', token: 'c' }, /not both/],
      [{ api_key: 'a' }, /api_key_header/, 'Host'],
      [{ api_key: 'a', token: 'b' }, /api_key_header/, 'Authorization'],
    ]) {
      await assertRefused({}, message, { credentials, config: { api_key_header } });
    }
  });

  it('appends a path, and encodes each segment of a list', async () => {
    for (const [path, expected] of [
      ['users/7/', '/users/7/'],
      ['/a b/group%2Fname/..x', '/a%20b/group%2Fname/..x'],
      [['users', 0, 'a/b?c#d\\é%'], '/users/0/a%2Fb%3Fc%23d%5C%C3%A9%25'],
    ]) {
      for (const url of [server.url, `${server.url}/`]) {
        assert.equal((await sent({ path }, { url })).path, `/api/v1${expected}`);
      }
    }
  });

  it('refuses every path that could lead out from under api_url', async () => {
    const { host } = new URL(server.url);
    const dots = ['..', 'a/../../b', './a', '%2e%2E/a', '.%2e', '%252e%252e', '%25%32%65%25%32%65'];
    const disguised = ['..%2fa', '..%5ca', '..;/a', '..%00', '.\t./a', '..\\a', '.. '];
    const others = [`//${host}/a`, `http://${host}/a`, 'a?b', 'a#b', 'a'.repeat(8001)];
    const lists = [['..'], ['.'], ['a', ''], ['a/../../b'], ['%2e%2e']];
    for (const path of [...dots, ...disguised, ...others, ...lists]) {
      await assertRefused({ path }, /^path /);
    }
  });

  it('adds to the query of api_url, and replaces none of it', async () => {
    const url = `${server.url}?key=abc`;
    await assertRefused({ query: { key: 'other' } }, /cannot replace/, { url });
    const { query } = await sent({ path: 'a', query: { q: 'a+b &c=#', n: 0, on: false } }, { url });
    assert.deepEqual(query, { key: 'abc', q: 'a+b &c=#', n: '0', on: 'false' });
  });

  it('refuses reserved headers and line breaks', async () => {
    for (const name of ['Host', 'Content-Length', 'transfer-encoding', 'AUTHORIZATION']) {
      await assertRefused({ headers: { [name]: '1' } }, /cannot be set/);
    }
    const credentials = { api_key: 'abc' };
    await assertRefused({ headers: { 'X-Api-Key': 'b' } }, /carries the credentials/, {
      credentials,
    });
    for (const headers of [{ a: 'b\r\nc: d' }, { 'a\nb': 'c' }]) {
      await assertRefused({ headers }, /line break/);
    }
  });

  it('sends one body with its type, and an idempotency key with all but a GET', async () => {
    await assertRefused({ method: 'POST', json: null, text: '' }, /at most one/);
    await assertRefused({ json: {} }, /A GET cannot/);
    for (const [given, type, expected] of [
      [{ method: 'POST', json: null }, 'application/json', 'null'],
      [
        { method: 'PUT', form: { a: 'b &', n: 1 } },
        'application/x-www-form-urlencoded',
        'a=b+%26&n=1',
      ],
      [{ method: 'PATCH', text: 'é' }, 'text/plain; charset=utf-8', 'é'],
      [{ method: 'POST', text: 'a,b', headers: { 'Content-Type': 'text/csv' } }, 'text/csv', 'a,b'],
      [{ method: 'DELETE' }, undefined, ''],
    ]) {
      const { method, headers, body } = await sent(given);
      assert.deepEqual([method, body], [given.method, expected]);
      assertFields(headers, { 'content-type': type, 'idempotency-key': 'key-1' });
    }
    assert.equal((await sent({})).headers['idempotency-key'], undefined);
  });

  it('reads a body as its type says', async () => {
    for (const [type, body, expected] of [
      ['application/problem+json; charset=utf-8', '\ufeff{"a":1}', { a: 1 }],
      ['application/json', '', null],
      ['application/x-ndjson', '1\n2', '1\n2'],
      ['text/plain; charset=unknown', '{"a":1}', '{"a":1}'],
      ['text/plain; charset=iso-8859-1', Buffer.from([0xe9]), 'é'],
    ]) {
      assert.deepEqual((await answered(200, body, { 'content-type': type })).body, expected);
    }
  });

  it('joins repeated headers, and leaves out cookies', async () => {
    const { headers } = await answered(200, '', { 'Set-Cookie': 'id=1', Link: ['<a>', '<b>'] });
    assertFields(headers, { 'set-cookie': undefined, link: '<a>, <b>' });
  });

  it('fails on malformed JSON, an unasked web page, or more than 512 KB', async () => {
    const [post, page, outlook] = [{ method: 'POST' }, '<html></html>', { mayHaveActed: true }];
    await assertFails(answered(200, '{', JSON_TYPE, post), /malformed JSON/, outlook);
    await assertFails(answered(200, page, {}, post), /a web page/, outlook);
    assert.equal((await answered(200, page, {}, { headers: { Accept: 'text/html' } })).body, page);
    await answered(200, 'a'.repeat(524_288));
    await assertFails(answered(200, 'a'.repeat(524_289), {}, post), /more than/, {
      ...outlook,
      isPassing: false,
    });
  });

  it('fails on any status that is not accepted, and follows no redirect', async () => {
    const post = { method: 'POST', accept_statuses: [404] };
    assertFields(await answered(404, {}, {}, post), { status: 404, body: {} });
    await assertFails(answered(409, '', {}, post), /409/, {
      isPassing: false,
      mayHaveActed: false,
    });
    await assertFails(answered(503, '', {}, post), /503/, { isPassing: true, mayHaveActed: true });
    await assertFails(answered(302, '', { location: '/other' }), /Redirects are not followed/);
    assert.equal(server.requests.length, 4);
  });

  it('repeats no credential in an error', async () => {
    const message = 'stand-in/token or stand-in%2Ftoken';
    await assertFails(answered(401, { message }), /\(\[hidden\] or \[hidden\]\)/);
  });

  it('stops when its signal says so', async () => {
    const stop = new AbortController();
    server.beforeNext(/POST/, () => stop.abort());
    await assertFails(call({ method: 'POST' }, { signal: stop.signal }), /stopped/, {
      isPassing: true,
      mayHaveActed: true,
    });
  });

  it('trusts a private authority only when it is configured', async () => {
    const secure = await startApi({ tls: true });
    await http.test(connectionTo(secure));
    await assertFails(http.test(connectionTo(secure, { config: {} })), /ca_certificate/);
  });
});
