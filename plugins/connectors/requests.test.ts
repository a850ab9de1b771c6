import assert from 'node:assert/strict';
import { Outbound } from '../../platform/network/outbound.ts';
import { atEnd } from '../../test-support/cleanup.ts';
import { assertFails, connectionTo, noticeOf } from '../../test-support/stand-ins/connection.ts';
import { startSplunk } from '../../test-support/stand-ins/splunk.ts';
import { connectors } from './index.ts';
import { splunk } from './splunk.ts';

const notify = (server, changes) => splunk.notify(connectionTo(server, changes), noticeOf());

describe('a request to an outside service', () => {
  for (const [status, isPassing, mayHaveActed] of [
    [200, true, true],
    [302, false, true],
    [400, false, false],
    [403, false, false],
    [408, true, false],
    [429, true, false],
    [502, true, true],
  ]) {
    it(`gives a true outlook for a web page with status ${status}`, async () => {
      const server = await startSplunk();
      server.failNext(status, { headers: { location: '/elsewhere' } });
      await assertFails(notify(server), /^Splunk answered/, { isPassing, mayHaveActed });
      assert.equal(server.requests.length, 1);
    });
  }

  it('takes no malformed 200 for success', async () => {
    const server = await startSplunk();
    for (const body of ['', '{"code":', 'null', '{}', '{"code":6}']) {
      server.failNext(200, { body });
      await assertFails(notify(server), /JSON/, { mayHaveActed: true });
    }
  });

  it('reads a wait as seconds, as a date, or as the end of a quota', async () => {
    const server = await startSplunk();
    const later = Date.now() + 120_000;
    for (const [status, headers] of [
      [429, { 'retry-after': '120' }],
      [503, { 'retry-after': new Date(later).toUTCString() }],
      [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.floor(later / 1000) }],
    ]) {
      server.failNext(status, { headers });
      const { outlook } = await notify(server).catch((error) => error);
      assert.ok(
        outlook.isPassing && outlook.retryAfterMs > 100_000 && outlook.retryAfterMs <= 120_000,
      );
    }
    server.failNext(403, { body: { message: 'Secondary rate limit' } });
    await assertFails(notify(server), /limiting/, { isPassing: true, retryAfterMs: 60_000 });
  });

  it('tells a lost reply from a connection that was never made', async () => {
    const server = await startSplunk();
    server.dropNextReply();
    await assertFails(notify(server), /failed/, { isPassing: true, mayHaveActed: true });
    const net = new Outbound({ OFFLINE: true, OUTBOUND_ALLOW: [] });
    atEnd(() => net.close());
    await assertFails(notify(server, { net }), /OUTBOUND_ALLOW/, {
      isPassing: false,
      mayHaveActed: false,
    });
    await assertFails(notify(server, { signal: AbortSignal.abort() }), /stopped/, {
      mayHaveActed: false,
    });
    server.stop();
    await assertFails(notify(server), /ECONNREFUSED/, { isPassing: true, mayHaveActed: false });
    assert.equal(server.events.length, 1);
  });

  it('trusts a private authority only when it is configured', async () => {
    const server = await startSplunk({ tls: true });
    await notify(server);
    for (const config of [{}, { ca_certificate: 'not PEM' }]) {
      await assertFails(notify(server, { config }), /ca_certificate/, {
        isPassing: false,
        mayHaveActed: false,
      });
    }
  });

  it('repeats no secret or URL that the service echoes', async () => {
    const server = await startSplunk();
    server.failNext(400, { body: { text: `Bad ${server.credentials.token} at ${server.url}/x` } });
    await assertFails(notify(server), /^Splunk answered 400 \(Bad \[hidden\] at \[URL\]\)\.$/);
  });

  it('names a setting that cannot be used', async () => {
    const server = await startSplunk();
    await assertFails(notify(server, { url: 'splunk:8088' }), /api_url/);
    await assertFails(notify(server, { credentials: { token: 'a\nb' } }), /credentials.token/);
    await assertFails(notify(server, { config: { index: {} } }), /config.index/);
    assert.equal(server.requests.length, 0);
  });
});

describe('the list of connectors', () => {
  it('has one connector for each way of writing a platform', () => {
    const written = [
      'Jira Cloud',
      'GitHub Issues',
      'Slack webhook',
      'Splunk HEC',
      'Webhook',
      'Microsoft Teams',
      'PagerDuty',
      'HTTP API',
    ];
    assert.deepEqual(
      written.map((name) => connectors.filter(({ answersTo }) => answersTo.test(name))),
      connectors.map((connector) => [connector]),
    );
  });
});
