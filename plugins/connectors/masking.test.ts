import assert from 'node:assert/strict';
import { masked } from './masking.ts';

const url = 'https://api.example/v1';
const mask = (value, credentials) => masked(value, { url, credentials }, false);

describe('masking a connection’s secrets', () => {
  it('hides them in strings and keys, and leaves the rest and the original alone', () => {
    const value = { list: [1, null, true, { 'a s3cret!': 's3cret! s3cret!' }], by: 'merlon-bot' };
    const before = structuredClone(value);
    assert.deepEqual(
      mask(value, { username: 'merlon-bot', password: ' s3cret!\n', token: undefined }),
      {
        list: [1, null, true, { 'a [hidden]': '[hidden] [hidden]' }],
        by: 'merlon-bot',
      },
    );
    assert.deepEqual(value, before);
  });

  it('hides the Basic form, as in the example of RFC 7617', () => {
    for (const credentials of [
      { username: 'Aladdin', password: 'open sesame' },
      { email: 'Aladdin', token: 'open sesame' },
      { email: 'Aladdin', api_token: 'open sesame' },
    ]) {
      assert.equal(mask('Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==', credentials), 'Basic [hidden]');
    }
  });

  it('hides percent-encoded and JSON-escaped spellings', () => {
    for (const spelling of [
      'a%2Fb%20%22%C3%A9%26!',
      'a%2fb%20%22%c3%a9%26!',
      'a%2Fb+%22%C3%A9%26%21',
      'a/b%20%22%C3%A9%26%21',
      String.raw`a/b \"é&!`,
      String.raw`a\/b \"\u00e9&!`,
      String.raw`a/b \"é\u0026!`,
    ]) {
      assert.equal(mask(spelling, { token: 'a/b "é&!' }), '[hidden]', spelling);
    }
  });

  it('hides the values of the query, and the path only of a secret URL', () => {
    const connection = {
      url: 'https://hook.example/T1/abcdef?v=1&sig=ab%2Bcd%3Def',
      credentials: {},
    };
    const said = [connection.url, 'ab+cd=ef'];
    assert.deepEqual(masked(said, connection, false), [
      'https://hook.example/T1/abcdef?v=1&sig=[hidden]',
      '[hidden]',
    ]);
    assert.equal(
      masked(said, connection, true)[0],
      'https://hook.example[hidden]?v=1&sig=[hidden]',
    );
    assert.equal(masked('text', { url: '', credentials: {} }, true), 'text');
  });

  it('garbles nothing for a very short credential, but hides its Basic form', () => {
    const credentials = { username: 'user', password: 'a', token: '' };
    assert.deepEqual(mask({ name: 'banana dXNlcjph' }, credentials), { name: 'banana [hidden]' });
  });

  it('leaves no piece of a secret that holds another', () => {
    assert.equal(mask('abcdef-ghi', { api_key: 'abcdef', token: 'abcdef-ghi' }), '[hidden]');
  });

  it('copes with any depth, and with a key named __proto__', () => {
    const depth = 50_000;
    const json = `${'['.repeat(depth)}{"__proto__":"s3cret!"}${']'.repeat(depth)}`;
    let value = mask(JSON.parse(json), { token: 's3cret!' });
    while (Array.isArray(value)) [value] = value;
    assert.deepEqual(Object.entries(value), [['__proto__', '[hidden]']]);
  });
});
