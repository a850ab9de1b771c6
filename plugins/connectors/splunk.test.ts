import assert from 'node:assert/strict';
import { assertFails, connectionTo, noticeOf } from '../../test-support/stand-ins/connection.ts';
import { startSplunk } from '../../test-support/stand-ins/splunk.ts';
import { splunk } from './splunk.ts';

describe('the Splunk connector', () => {
  it('sends an event timed in seconds, whichever address of the collector is given', async () => {
    const server = Object.assign(await startSplunk(), { needsChannel: true });
    for (const path of ['', '/', '/services/collector', '/services/collector/event']) {
      await splunk.notify(connectionTo(server, { url: server.url + path }), noticeOf());
      const { time, event } = server.events.pop();
      assert.deepEqual([time, event.data], [1704067200.5, { count: 3 }]);
    }
  });

  it('fails its test for a missing or wrong token, or a wrong index', async () => {
    const server = await startSplunk();
    const test = (changes) => splunk.test(connectionTo(server, changes));
    await assertFails(test({ credentials: {} }), /credentials.token is missing/);
    await assertFails(test({ credentials: { token: 'wrong' } }), /Invalid token/, {
      isPassing: false,
    });
    await assertFails(test({ config: { index: 'other' } }), /Incorrect index/);
  });
});
