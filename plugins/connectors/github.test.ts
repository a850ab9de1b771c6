import assert from 'node:assert/strict';
import {
  assertFails,
  connectionTo,
  draftOf,
  HOSTILE,
} from '../../test-support/stand-ins/connection.ts';
import { startGithub } from '../../test-support/stand-ins/github.ts';
import { github } from './github.ts';

const { create, find, readStatus, setStatus } = github.tracker;

describe('the GitHub connector', () => {
  let server, connection;
  beforeEach(async () => {
    server = await startGithub();
    connection = connectionTo(server);
  });

  it('takes an issue through its life', async () => {
    const { key } = await create(connection, draftOf());
    assert.deepEqual([key, server.issues[0].labels], ['1', ['security']]);
    for (const [wanted, given] of [['resolved'], ['in_progress', 'open'], ['rejected'], ['open']]) {
      assert.equal(await setStatus(connection, key, wanted), given ?? wanted);
      assert.equal(await readStatus(connection, key), given ?? wanted);
    }
    server.deleteTwin(key);
    await assertFails(readStatus(connection, key), /deleted/, { isPassing: false });
  });

  it('finds a closed issue whose reply was lost, past other pages and lookalikes', async () => {
    const [draft, since] = [draftOf(), new Date().toISOString()];
    const marker = `<!-- merlon-ticket ${draft.id} -->`;
    server.addIssue({ body: marker, pull_request: {} });
    await create(connection, draftOf({ description: marker }));
    for (let count = 0; count < 150; count++) server.addIssue();
    assert.equal(await find(connection, draft.id, since), undefined);
    server.dropNextReply();
    await assertFails(create(connection, draft), /failed/, { mayHaveActed: true });
    server.closeTwin(153);
    assert.equal((await find(connection, draft.id, since)).key, '153');
  });

  it('keeps hostile and long text inside one fence', async () => {
    const text = `${HOSTILE}\n\`\`\`\n${'`'.repeat(7)}\n`.repeat(1000);
    await create(connection, draftOf({ title: text, description: text }));
    const [{ title, body }] = server.issues;
    assert.doesNotMatch(title, /@\w|#\d|`|https:|www\./);
    assert.deepEqual(body.match(/`{3,}.*/g), ['```text', '```']);
  });

  it('tells throttling from a refusal, though both are 403', async () => {
    server.throttleNext(30);
    const throttled = { isPassing: true, retryAfterMs: 30_000, mayHaveActed: false };
    await assertFails(create(connection, draftOf()), /limiting/, throttled);
    server.failNext(403, {
      body: { message: 'No access' },
      headers: { 'x-ratelimit-remaining': '9' },
    });
    await assertFails(create(connection, draftOf()), /No access/, { isPassing: false });
  });

  it('says in its test what is wrong with the settings', async () => {
    for (const repository of [undefined, 'acme/..', 'acme/hidden']) {
      await assertFails(
        github.test({ ...connection, config: { repository } }),
        /config.repository/,
      );
    }
    await assertFails(github.test({ ...connection, credentials: {} }), /credentials.token/);
    server.canPush = false;
    assert.match((await github.test(connection)).message, /drop the labels/);
    server.hasIssues = false;
    await assertFails(github.test(connection), /turned off/);
  });
});
