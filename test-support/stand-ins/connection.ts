// For testing a plug-in directly, without the rest of Merlon.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Outbound } from '../../platform/network/outbound.ts';
import { OutsideError } from '../../plugins/outside.ts';
import { atEnd } from '../cleanup.ts';
import { assertFields } from '../suites.ts';

export const HOSTILE =
  '<!channel> @octocat [~admin] {noformat} ```` #12 [click](https://evil.example/x) www.evil.example & <b>';

export function connectionTo({ url = '', credentials = {}, config = {} }, changes = {}) {
  const net = new Outbound({ OFFLINE: true, OUTBOUND_ALLOW: ['127.0.0.1'] });
  atEnd(() => net.close());
  return { url, credentials, config, net, signal: new AbortController().signal, ...changes };
}

export async function assertFails(work, message, outlook = {}) {
  await assert.rejects(work, (error) => {
    assert.ok(error instanceof OutsideError, error.stack);
    assert.match(error.message, message);
    assertFields(error.outlook, outlook);
    return true;
  });
}

export function draftOf(changes = {}) {
  const [title, description] = ['Upgrade OpenSSL', 'Three flaws.'];
  return { id: randomUUID(), title, description, priority: 'high', deadline: null, ...changes };
}

export function noticeOf(changes = {}) {
  return {
    id: randomUUID(),
    event: 'guardian.ticket.created',
    time: '2024-01-01T00:00:00.500Z',
    title: 'Upgrade OpenSSL',
    text: 'Three flaws.',
    data: { count: 3 },
    ...changes,
  };
}

/** Drives a scan as a worker does, without the waits. The state is stored as JSON between steps. */
export function scanWith(driver, connection, changes = {}) {
  const scan = {
    id: randomUUID(),
    host: 'app.example',
    url: 'https://app.example/',
    profile: 'full',
    ...changes,
  };
  const job = {
    state: undefined,
    report: undefined,
    async step() {
      const step = await driver.advance(connection, scan, job.state);
      if (step.report) job.report = step.report.toString();
      else job.state = JSON.parse(JSON.stringify(step.state));
    },
    /** As if the worker died each time before it could store the state. */
    async stepTwice() {
      await driver.advance(connection, scan, job.state);
      await job.step();
    },
    async until(isDone, step = job.step) {
      for (let steps = 0; !isDone(); steps++) {
        assert.ok(steps < 400, 'The scan does not end.');
        await step();
      }
    },
    async finish(step = job.step) {
      await job.until(() => job.report, step);
      return job.report;
    },
    cancel: () => driver.cancel(connection, job.state),
  };
  return job;
}
