import assert from 'node:assert/strict';
import { runDredd } from './support/dredd.ts';
import { exampleRequest } from './support/examples.ts';
import { newTeam, sharedServer } from './support/server.ts';
import { specOperations } from './support/spec.ts';

describe('Dredd', () => {
  it('finds that the examples of every operation work as documented', async () => {
    const team = await newTeam();
    const { localUrl } = await sharedServer();
    const verdicts = await runDredd(localUrl, specOperations, async (operation, transaction) => {
      const { sender, target, options } = await exampleRequest(operation, team);
      const { json, form, raw } = options;
      transaction.fullPath = target;
      Object.assign(transaction.request.headers, sender.headers);
      transaction.request.body =
        raw ?? (form ? String(new URLSearchParams(form)) : JSON.stringify(json)) ?? '';
    });
    assert.deepEqual(verdicts, { passed: specOperations.length, failures: [] });
  });
});
