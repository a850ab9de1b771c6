import assert from 'node:assert/strict';
import { assertFails, connectionTo, scanWith } from '../../test-support/stand-ins/connection.ts';
import { startNessus } from '../../test-support/stand-ins/nessus.ts';
import { nessus } from './nessus.ts';

for (const edition of ['manager', 'cloud']) {
  describe(`the Nessus driver, with ${edition}`, () => {
    let server, job;
    beforeEach(async () => {
      server = await startNessus({ edition });
      job = scanWith(nessus, connectionTo(server));
    });
    const launched = () => job.until(() => job.state?.phase === 'running');

    it('launches once at the given host, though each step is repeated', async () => {
      assert.match(await job.finish(job.stepTwice), /name="app.example"[^]*CVE-2014-0160/);
      assert.deepEqual(
        server.runs.map(({ targets }) => targets),
        ['app.example'],
      );
    });

    it('picks up a launch whose reply was lost', async () => {
      server.dropNextReply({ on: /launch/ });
      await assertFails(job.finish(), /failed/, { isPassing: true, mayHaveActed: true });
      await job.finish();
      assert.equal(server.runs.length, 1);
    });

    it('takes no results from runs before, beside or after its own', async () => {
      server.addRun('app.example').findings = [];
      server.beforeNext(/launch/, () => server.addRun('other.example'));
      await launched();
      server.runs[2].status = 'completed';
      Object.assign(server.addRun('app.example'), { findings: [], status: 'completed' });
      assert.match(await job.finish(), /name="app.example"[^]*CVE-2014-0160/);
    });

    for (const [change, message] of [
      [{ outcome: 'canceled' }, /canceled/],
      [{ outcome: 'aborted' }, /aborted/],
      [{ isTargetUp: false }, /without reaching/],
      [{ exportOutcome: 'error' }, /could not export/],
    ]) {
      it(`gives no report for ${JSON.stringify(change)}`, async () => {
        Object.assign(server, change);
        await assertFails(job.finish(), message, { isPassing: false });
      });
    }

    it('refuses a report that is cut off', async () => {
      server.failNext(200, { on: /download/, body: '<NessusClientData_v2><ReportHost>' });
      await assertFails(job.finish(), /whole report/);
    });

    it('stops its own run and no other', async () => {
      await launched();
      await job.cancel();
      server.isHeld = true;
      server.addRun('other.example');
      await job.cancel();
      assert.deepEqual(
        server.runs.map(({ status }) => status),
        ['canceled', 'running'],
      );
    });
  });
}

describe('the Nessus driver’s settings', () => {
  it('takes both forms of key, a private authority, and a scan for each profile', async () => {
    const server = await startNessus({ tls: true });
    server.config.scan_ids = { quick: 43 };
    const connection = connectionTo(server, {
      credentials: { api_key: 'standinaccess:standinsecret' },
    });
    const { version, licenseExpires } = await nessus.test(connection);
    assert.deepEqual([version, licenseExpires], ['10.8.3', '2100-01-01T00:00:00.000Z']);
    for (const profile of ['quick', 'full'])
      await scanWith(nessus, connection, { profile }).finish();
    assert.deepEqual(
      server.runs.map(({ scanId }) => scanId),
      ['43', '42'],
    );
  });

  it('names what is missing, and takes no list or range for a host', async () => {
    const connection = connectionTo(await startNessus());
    for (const config of [{}, { scan_id: 7 }, { scan_id: '../x' }, { scan_ids: { slow: 1 } }]) {
      await assertFails(nessus.test({ ...connection, config }), /config.scan_id/);
    }
    await assertFails(nessus.test({ ...connection, credentials: { api_key: 'half' } }), /api_key/);
    for (const host of ['a.example,b.example', '192.0.2.0/24', '192.0.2.1-9']) {
      await assertFails(scanWith(nessus, connection, { host }).step(), /one address/);
    }
  });

  it('explains an edition that refuses launches', async () => {
    const connection = connectionTo(await startNessus({ edition: 'professional' }));
    assert.match((await nessus.test(connection)).message, /refuses to launch/);
    await assertFails(scanWith(nessus, connection).finish(), /412.*import/, { isPassing: false });
  });
});
