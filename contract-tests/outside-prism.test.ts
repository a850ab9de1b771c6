import assert from 'node:assert/strict';
import { sendExample } from './support/examples.ts';
import { startProxy } from './support/prism.ts';
import { newTeam, sharedServer } from './support/server.ts';
import { specOperations } from './support/spec.ts';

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
