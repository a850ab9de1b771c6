import assert from 'node:assert/strict';
import {
  assertFails,
  connectionTo,
  HOSTILE,
  noticeOf,
} from '../../test-support/stand-ins/connection.ts';
import { startTeams } from '../../test-support/stand-ins/teams.ts';
import { send } from '../outside-request.ts';
import { teams } from './teams.ts';

describe('the Teams connector', () => {
  it('answers to each of its names', () => {
    for (const name of ['Teams', 'Microsoft Teams', 'MS Teams', 'msteams', 'ms_teams']) {
      assert.match(name, teams.answersTo);
    }
    assert.doesNotMatch('TeamSpeak', teams.answersTo);
  });

  it('posts the title and each line of the text', async () => {
    const server = await startTeams();
    await teams.notify(connectionTo(server), noticeOf({ text: 'One\r\nTwo\n\n \nThree\n' }));
    assert.deepEqual(server.messages[0].lines, ['Upgrade OpenSSL', 'One', 'Two', 'Three']);
  });

  it('posts hostile text with no Markdown, link, mention or function', async () => {
    const server = await startTeams();
    const text = `${HOSTILE} <at>Everyone</at> {{DATE(2024-01-01T00:00:00Z)}} evil.example/login`;
    await teams.notify(connectionTo(server), noticeOf({ title: text, text }));
    const [{ card, lines }] = server.messages;
    assert.deepEqual(
      card.body.map(({ type }) => type),
      ['RichTextBlock', 'RichTextBlock'],
    );
    for (const line of lines) {
      assert.match(line, /evil\[\.\]example\/login$/);
      assert.doesNotMatch(line, /<\/?at|@\w|https:|evil\.example|\{\{DATE/);
    }
  });

  it('delivers empty text, and long text of any width in bytes', async () => {
    const server = await startTeams();
    for (const piece of ['', 'a', '"', '漢', '😀', 'a\n', '@']) {
      const text = piece.repeat(40_000);
      await teams.notify(connectionTo(server), noticeOf({ title: text, text }));
    }
    assert.deepEqual(server.undelivered, []);
    const [empty, ...long] = server.messages;
    assert.deepEqual(empty.lines, ['Untitled']);
    for (const { lines } of long)
      assert.ok(lines.at(-1).endsWith('…') && lines.at(-1).isWellFormed());
    for (const { body } of server.requests.slice(1)) {
      assert.ok(Buffer.byteLength(body) > 19_800 && Buffer.byteLength(body) <= 20_000);
    }
  });

  it('says in its test that acceptance is not delivery, as a wrong shape shows', async () => {
    const server = await startTeams();
    const connection = connectionTo(server);
    await send(connection, { service: 'Teams', method: 'POST', body: { text: 'Hello' } });
    assert.deepEqual([server.messages.length, server.undelivered.length], [0, 1]);
    assert.match((await teams.test(connection)).message, /Check that it reached the channel/);
    assert.equal(server.messages.length, 1);
  });

  it('refuses the URL of a retired connector without a request', async () => {
    const net = { request: () => assert.fail('A request was made.') };
    const url = 'https://example.webhook.office.com/webhookb2/secret';
    await assertFails(teams.test(connectionTo({ url }, { net })), /retired.*Workflows/, {
      isPassing: false,
      mayHaveActed: false,
    });
  });

  it('explains a cut URL, throttling and a deleted workflow, and repeats no signature', async () => {
    const server = await startTeams();
    const test = (changes) => teams.test(connectionTo(server, changes));
    await assertFails(test({ url: server.url.split('&sig')[0] }), /401.*whole URL/, {
      isPassing: false,
    });
    server.failNext(400, { body: { message: `Bad ${server.url.split('sig=')[1]}` } });
    await assertFails(test(), /\(Bad \[hidden\]\)/);
    server.throttleNext(7);
    await assertFails(test(), /limiting/, { isPassing: true, retryAfterMs: 7000 });
    server.isDeleted = true;
    await assertFails(test(), /no longer exists/, { isPassing: false });
  });
});
