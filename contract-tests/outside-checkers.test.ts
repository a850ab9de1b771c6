import assert from 'node:assert/strict';
import { runDredd } from './support/dredd.ts';
import { exampleRequest, sendExample } from './support/examples.ts';
import { startProxy } from './support/prism.ts';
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

describe("Prism's validating proxy", () => {
  let proxy, team;
  before(async () => {
    team = await newTeam();
    proxy = await startProxy((await sharedServer()).localUrl);
  });
  after(() => proxy.stop());

  // The proxy follows a redirect itself, and so never sees one.
  for (const operation of specOperations.filter((each) => !each.responses[302])) {
    it(`passes ${operation.operationId}`, async () => {
      const reply = await sendExample(operation, team, undefined, (sender) => sender.at(proxy));
      assert.ok(reply.status < 400, JSON.stringify(reply.body));
      assert.equal(reply.headers['sl-violations'], undefined);
    });
  }
});
