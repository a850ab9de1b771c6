import assert from 'node:assert/strict';
import { ApiError, connect } from '../../client/index.ts';
import { example } from '../../test-support/files.ts';
import { newEmail, PASSWORD } from '../support/api.ts';
import { sharedServer } from '../support/server.ts';

describe('the typed client', () => {
  it('sends forms, JSON, uploads, paths and queries, and throws what Merlon refuses', async () => {
    const [{ localUrl: url }, email] = [await sharedServer(), newEmail()];
    await connect({ url }).register({ body: { email, password: PASSWORD } });
    const login = await connect({ url }).login({ body: { username: email, password: PASSWORD } });
    const client = connect({ url, token: login.body.access_token });

    const imported = await client.importReport({
      query: { wait: true },
      body: example('office.nessus'),
    });
    assert.deepEqual([imported.status, imported.body.records], [201, 3]);
    const { body: page } = await client.listAssets({
      query: { severity: 'high', limit: undefined },
    });
    const path = { id: page.results[0].id };
    assert.equal((await client.getAsset({ path })).body.hostname, 'web-01.example.com');
    assert.equal((await client.deleteAsset({ path })).status, 204);
    await assert.rejects(client.getAsset({ path }), ApiError);
    await assert.rejects(client.getAsset({ path }), {
      message: '404: There is no asset with that id.',
    });
  });
});
