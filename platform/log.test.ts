import assert from 'node:assert/strict';
import { createLog } from './log.ts';

describe('the log', () => {
  function logged(fields) {
    let line = '';
    createLog('info', { write: (text) => (line += text) }).info(fields, 'a message');
    return line;
  }

  it('hides secrets by the name of their field, at any depth', () => {
    const line = logged({
      user: 'jo',
      new_password: 'hunter2',
      list: [{ headers: { 'X-API-Key': 'hunter2' } }],
    });
    assert.doesNotMatch(line, /hunter2/);
    assert.equal(JSON.parse(line).user, 'jo');
  });

  it('hides secrets inside text and errors, and keeps the rest', () => {
    const cause = new Error('postgres://merlon:hunter2@db/x refused Bearer hunter2');
    const error = Object.assign(new Error('GET /feed?api_key=hunter2&page=2', { cause }), {
      row: 'hunter2',
    });
    const line = logged({ error, note: 'eyJhbGci.hunter2.c2ln' });
    assert.doesNotMatch(line, /hunter2/);
    assert.equal(JSON.parse(line).error.message, 'GET /feed?api_key=[redacted]&page=2');
  });
});
