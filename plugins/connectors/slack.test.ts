import assert from 'node:assert/strict';
import {
  assertFails,
  connectionTo,
  HOSTILE,
  noticeOf,
} from '../../test-support/stand-ins/connection.ts';
import { startSlack } from '../../test-support/stand-ins/slack.ts';
import { slack } from './slack.ts';

describe('the Slack connector', () => {
  it('posts hostile text with no mention, markup or link', async () => {
    const server = await startSlack();
    await slack.notify(connectionTo(server), noticeOf({ title: HOSTILE, text: HOSTILE }));
    const [{ text, mrkdwn, blocks }] = server.messages;
    assert.deepEqual(
      [mrkdwn, ...blocks.map((block) => block.text.type)],
      [false, 'plain_text', 'plain_text'],
    );
    for (const shown of [text, ...blocks.map((block) => block.text.text)]) {
      assert.match(shown, /^&lt;!channel&gt; /);
      assert.doesNotMatch(shown, /[<>]|@\w|https:|evil\.example/);
    }
  });

  it('fits empty and very long text to the limits', async () => {
    const server = await startSlack();
    for (const text of ['', '&'.repeat(5000), '😀'.repeat(5000)]) {
      await slack.notify(connectionTo(server), noticeOf({ title: text, text }));
    }
    assert.match(server.messages[1].blocks[1].text.text, /^(&amp;)+…$/);
    assert.ok(server.messages[2].blocks[1].text.text.isWellFormed());
  });

  it('takes only "ok" for success, and passes on Slack’s reason', async () => {
    const server = await startSlack();
    const test = () => slack.test(connectionTo(server));
    server.failNext(200, { body: 'welcome' });
    await assertFails(test(), /other than "ok"/);
    server.throttleNext(7);
    await assertFails(test(), /rate_limited/, { retryAfterMs: 7000 });
    server.isArchived = true;
    await assertFails(test(), /channel_is_archived/, { isPassing: false });
  });
});
