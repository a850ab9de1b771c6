import assert from 'node:assert/strict';
import { withoutCredentials, withoutValues } from './credentials.ts';

describe('credentials in reports', () => {
  it('are taken out of quoted headers and URLs', () => {
    assert.equal(
      withoutCredentials(
        'GET https://me:pw@a.example/\nCookie: id=1\n  authorization: Basic eA==\nAccept: */*',
      ),
      'GET https://a.example/\nCookie: [removed]\n  authorization: [removed]\nAccept: */*',
    );
  });

  it('are no part of a place', () => {
    assert.equal(
      withoutValues('https://me:pw@a.example/x;jsessionid=1?token=2&a=3#4'),
      'https://a.example/x?a&token',
    );
  });
});
