import assert from 'node:assert/strict';
import { serverAt } from './server.ts';

describe("the command's server", () => {
  it('is reached in plain HTTP on loopback only', async () => {
    for (const url of ['http://localhost:8080', 'http://127.0.0.1', 'http://[::1]:8080'])
      assert.equal((await serverAt(`${url}/`)).url, url);
    for (const url of [
      'http://example.com',
      'http://localhost.example.com',
      'http://127.0.0.1.example.com',
    ])
      await assert.rejects(serverAt(url), /Use https/);
  });

  it('gets a stored authority only at the stored address', async () => {
    const stored = { url: 'https://a.example.com', ca: 'PEM' };
    assert.equal((await serverAt('https://A.example.com:443/', undefined, stored)).ca, 'PEM');
    assert.equal((await serverAt('https://a.example.com:8443', undefined, stored)).ca, undefined);
  });

  it('does not repeat a secret that was given as its address', async () => {
    for (const written of ['mrl_secret', 'https://jo:secret@example.com'])
      await assert.rejects(serverAt(written), ({ message }) => !message.includes('secret'));
  });
});
