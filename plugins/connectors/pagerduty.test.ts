import assert from 'node:assert/strict';
import { assertFails, connectionTo, HOSTILE } from '../../test-support/stand-ins/connection.ts';
import { startPagerDuty } from '../../test-support/stand-ins/pagerduty.ts';
import { pagerduty, settle, trigger } from './pagerduty.ts';

describe('the PagerDuty connector', () => {
  let server, connection;
  const page = (changes) =>
    trigger(connection, {
      dedupKey: 'case-1',
      summary: 'A key leaked',
      severity: 'high',
      ...changes,
    });
  const statuses = () => server.alerts.map(({ status }) => status);

  beforeEach(async () => {
    server = await startPagerDuty();
    connection = connectionTo(server);
  });

  it('pages once despite a lost reply, then acknowledges and resolves', async () => {
    server.dropNextReply();
    await assertFails(page(), /failed/, { isPassing: true, mayHaveActed: true });
    await page();
    assert.deepEqual(statuses(), ['triggered']);
    await settle(connection, 'acknowledge', 'case-1');
    assert.deepEqual(statuses(), ['acknowledged']);
    await settle(connection, 'resolve', 'case-1');
    assert.deepEqual(statuses(), ['resolved']);
  });

  it('maps five severities to PagerDuty’s four', async () => {
    for (const severity of ['critical', 'high', 'medium', 'low', 'info']) {
      await page({ dedupKey: severity, severity });
    }
    assert.deepEqual(
      server.alerts.map(({ payload }) => payload.severity),
      ['critical', 'error', 'warning', 'info', 'info'],
    );
  });

  it('pages nobody in its test, whichever address is given, and owns to what is unproved', async () => {
    for (const path of ['', '/', '/v2/enqueue', '/v2/enqueue/']) {
      const { message } = await pagerduty.test({ ...connection, url: server.url + path });
      assert.match(message, /does not prove that the routing key leads to a service/);
    }
    assert.deepEqual([server.events.length, server.alerts, pagerduty.notify], [4, [], undefined]);
  });

  it('defangs links wherever they are, and keeps the shape of the details', async () => {
    await page({
      summary: `${HOSTILE}\nevil.example/login`,
      source: 'https://evil.example',
      details: { count: 3, 'http://key': [{ url: 'https://evil.example' }, null] },
    });
    const { summary, source, custom_details } = server.alerts[0].payload;
    assert.doesNotMatch(summary, /\n|https:|evil\.example/);
    assert.equal(source, 'https[://]evil.example');
    assert.deepEqual(custom_details, { count: 3, 'http[://]key': [{ url: source }, null] });
  });

  it('pages with empty text, and with text and details beyond the limits', async () => {
    await page({ dedupKey: 'empty', summary: ' ', source: '' });
    const text = '漢"😀'.repeat(100_000);
    await page({ dedupKey: text, summary: text, source: text, details: { text } });
    assert.match(server.alerts[1].payload.custom_details.truncated, /^\{"text":"漢.*…$/);
    assert.ok(Buffer.byteLength(server.requests[1].body) <= 500_000);
  });

  it('keeps long keys apart, and finds them again', async () => {
    const keys = ['a', 'b'].map((end) => 'k'.repeat(300) + end);
    for (const dedupKey of keys) await page({ dedupKey });
    await settle(connection, 'resolve', keys[1]);
    assert.deepEqual(statuses(), ['triggered', 'resolved']);
  });

  it('fails for good on an empty key or a routing key that is missing or malformed', async () => {
    const outlook = { isPassing: false, mayHaveActed: false };
    const test = (credentials) => pagerduty.test({ ...connection, credentials });
    await assertFails(page({ dedupKey: '' }), /key .* is empty/, outlook);
    await assertFails(test({}), /credentials.routing_key is missing/, outlook);
    await assertFails(test({ routing_key: 'u+rest-key' }), /400.*not a REST API key/, outlook);
  });

  it('waits when throttled, and takes no other 2xx for success', async () => {
    server.throttleNext();
    await assertFails(page(), /limiting/, { isPassing: true, retryAfterMs: 60_000 });
    server.failNext(200, { body: {} });
    await assertFails(page(), /unexpected shape/, { mayHaveActed: true });
  });
});
