import assert from 'node:assert/strict';
import { assertFails, connectionTo, noticeOf } from '../../test-support/stand-ins/connection.ts';
import { startWebhook } from '../../test-support/stand-ins/webhook.ts';
import { webhook } from './webhook.ts';

describe('the webhook connector', () => {
  it('signs each try, under one id', async () => {
    const [server, notice] = [await startWebhook(), noticeOf({ text: 'Größe 😀' })];
    server.dropNextReply();
    await assertFails(webhook.notify(connectionTo(server), notice), /failed/, {
      mayHaveActed: true,
    });
    await webhook.notify(connectionTo(server), notice);
    const { event: type, time: timestamp, ...rest } = notice;
    assert.deepEqual(server.deliveries, [{ type, timestamp, ...rest }]);
  });

  it('fails for a missing, malformed or wrong secret', async () => {
    const server = await startWebhook();
    const test = (secret) => webhook.test(connectionTo(server, { credentials: { secret } }));
    for (const secret of [undefined, 'whsec_c2hvcnQ=', 'not base64! '.repeat(4)]) {
      await assertFails(test(secret), /credentials.secret/);
    }
    await assertFails(test(`whsec_${'A'.repeat(32)}`), /401/);
  });

  it('takes neither a login page nor a 410 for a delivery', async () => {
    const server = await startWebhook();
    server.failNext(200);
    await assertFails(webhook.test(connectionTo(server)), /web page/);
    server.isGone = true;
    await assertFails(webhook.test(connectionTo(server)), /no more deliveries/, {
      isPassing: false,
    });
  });
});
