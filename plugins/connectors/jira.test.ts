import assert from 'node:assert/strict';
import {
  assertFails,
  connectionTo,
  draftOf,
  HOSTILE,
} from '../../test-support/stand-ins/connection.ts';
import { startJira } from '../../test-support/stand-ins/jira.ts';
import { jira } from './jira.ts';

const { create, find, readStatus, setStatus } = jira.tracker;

for (const edition of ['cloud', 'data-center']) {
  describe(`the Jira connector, with ${edition}`, () => {
    let server, connection;
    beforeEach(async () => {
      server = await startJira({ edition });
      connection = connectionTo(server);
    });

    it('takes an issue through its life', async () => {
      assert.deepEqual(await create(connection, draftOf()), {
        key: 'SEC-1',
        url: `${server.url}/browse/SEC-1`,
      });
      for (const status of ['open', 'in_progress', 'resolved', 'rejected', 'open']) {
        assert.equal(await setStatus(connection, 'SEC-1', status), status);
      }
      server.closeTwin('SEC-1', 'rejected');
      assert.equal(await readStatus(connection, 'SEC-1'), 'rejected');
      server.deleteTwin('SEC-1');
      await assertFails(readStatus(connection, 'SEC-1'), /deleted/, { isPassing: false });
    });

    it('says what it settled for, or fails, when the workflow lacks a step', async () => {
      const { key } = await create(connection, draftOf());
      server.transitions = [];
      assert.equal(await setStatus(connection, key, 'in_progress'), 'open');
      await assertFails(setStatus(connection, key, 'resolved'), /no step from open to resolved/);
    });

    it('finds an issue whose reply was lost, once the search has caught up', async () => {
      const draft = draftOf();
      server.dropNextReply({ status: 504 });
      await assertFails(create(connection, draft), /504/, { mayHaveActed: true });
      server.isSearchLagging = true;
      assert.equal(await find(connection, draft.id), undefined);
      server.isSearchLagging = false;
      assert.equal((await find(connection, draft.id)).key, 'SEC-1');
      const credentials = { ...server.credentials, email: 'other@example.com', token: 'wrong' };
      await assertFails(find({ ...connection, credentials }, draft.id), /401/);
    });

    it('keeps hostile and long text inside one plain block', async () => {
      const text = `${HOSTILE}\n${'"\n'.repeat(200)}`.repeat(500);
      await create(connection, draftOf({ title: text, description: text }));
      const { summary, description } = server.issues[0].fields;
      assert.doesNotMatch(summary + JSON.stringify(description), /https:|www\./);
      if (edition === 'cloud')
        assert.deepEqual(
          description.content.map(({ type }) => type),
          ['codeBlock'],
        );
      else assert.deepEqual(description.match(/\{noformat|\[~/g), ['{noformat', '{noformat']);
    });

    it('proves its settings without making an issue, and names what is wrong', async () => {
      const test = (changes) => jira.test({ ...connection, ...changes });
      const { email: username, ...rest } = server.credentials;
      assert.equal((await test({ credentials: { username, ...rest } })).projectsAvailable, 1);
      await assertFails(test({ credentials: {} }), /credentials.api_token.*credentials.token/);
      await assertFails(test({ credentials: { api_token: 'x' } }), /credentials.email/);
      await assertFails(test({ config: {} }), /config.project_key/);
      await assertFails(test({ config: { project_key: 'OPS' } }), /config.project_key/);
      await assertFails(test({ config: { project_key: 'SEC', issue_type: 'Epic' } }), /Task, Bug/);
      assert.equal(server.issues.length, 0);
    });
  });
}
