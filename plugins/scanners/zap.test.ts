import assert from 'node:assert/strict';
import { assertFails, connectionTo, scanWith } from '../../test-support/stand-ins/connection.ts';
import { startZap } from '../../test-support/stand-ins/zap.ts';
import { zap } from './zap.ts';

const alertsOf = (report) => JSON.parse(report).site.flatMap(({ alerts }) => alerts);
const rulesOf = (report) =>
  alertsOf(report)
    .map(({ pluginid }) => pluginid)
    .sort();

describe('the ZAP driver', () => {
  let server, connection;
  beforeEach(async () => {
    server = await startZap();
    connection = connectionTo(server);
  });
  const scan = (changes) => scanWith(zap, connection, changes);
  const tools = () => server.launches.map(({ tool }) => tool);

  it('crawls and attacks once each, though each step is repeated', async () => {
    const job = scan();
    assert.deepEqual(rulesOf(await job.finish(job.stepTwice)), ['10038', '40012']);
    assert.deepEqual(tools(), ['spider', 'ascan']);
  });

  it('only crawls in a quick scan, and reports in the traditional layout', async () => {
    const words = { solution: 's', reference: 'r', cweid: '693' };
    const instance = { method: 'GET', param: 'p', evidence: 'e' };
    server.findings = [
      {
        pluginId: '1',
        name: 'n',
        risk: 'High',
        confidence: 'False Positive',
        description: 'd',
        ...words,
        ...instance,
      },
    ];
    const instances = [{ uri: 'https://app.example/', ...instance }];
    const alert = {
      pluginid: '1',
      alertRef: '1',
      alert: 'n',
      name: 'n',
      riskcode: '3',
      confidence: '0',
      desc: 'd',
      ...words,
      instances,
    };
    assert.deepEqual(JSON.parse(await scan({ profile: 'quick' }).finish()), {
      '@programName': 'ZAP',
      '@version': '2.16.1',
      site: [
        {
          '@name': 'https://app.example',
          '@host': 'app.example',
          '@port': '443',
          '@ssl': 'true',
          alerts: [alert],
        },
      ],
    });
    assert.deepEqual(tools(), ['spider']);
  });

  it('reads every page of alerts, and none of them in the next scan', async () => {
    server.findings = Array.from({ length: 1201 }, (_, page) => ({
      pluginId: '1',
      name: 'n',
      path: `/${page}`,
    }));
    assert.equal(alertsOf(await scan().finish())[0].instances.length, 1201);
    server.findings = [];
    assert.deepEqual(
      JSON.parse(await scan().finish()).site.map(({ alerts }) => alerts),
      [[]],
    );
  });

  it('stays on the target’s host', async () => {
    const others = [
      'https://app.example.test/',
      'https://appxexample/',
      'https://app.example:1@other.test/',
    ];
    server.findings = others.map((url) => ({ pluginId: '1', name: 'n', url }));
    assert.deepEqual(rulesOf(await scan().finish()), []);
    assert.deepEqual(
      server.launches.map(({ covers }) => others.filter(covers)),
      [[], []],
    );
    await assertFails(scan({ url: others[0] }).step(), /URL on app.example/);
  });

  for (const [change, message] of [
    [{ isTargetUp: false }, /never reached/],
    [{ targetStatus: 503 }, /never reached/],
    [{ failedPages: 2 }, /could not load 2/],
    [{ outcome: 'stopped' }, /stopped at 50%/],
  ]) {
    it(`gives no report for ${JSON.stringify(change)}`, async () => {
      Object.assign(server, change);
      await assertFails(scan().finish(), message, { isPassing: false });
    });
  }

  it('does not take a lost session for a clean site', async () => {
    server.beforeNext(/alert\/view/, server.restart);
    await assertFails(scan().finish(), /restarted/);
  });

  it('lets scans take turns, and takes over from one that was abandoned', async () => {
    const [first, second] = [scan(), scan({ host: 'b.example', url: 'http://b.example/' })];
    await first.finish(() => first.step().then(second.step));
    assert.match(first.report, /app.example\/search/);
    assert.match(await second.finish(), /b.example\/search/);
    await scan().step();
    await scan().finish();
  });

  it('stops a scan whose start was never answered, and frees ZAP', async () => {
    const [job, next] = [scan(), scan()];
    server.isHeld = true;
    server.dropNextReply({ on: /spider\/action\/scan/ });
    await assertFails(job.finish(), /failed/, { isPassing: true, mayHaveActed: true });
    await job.cancel();
    await next.step();
    assert.deepEqual([server.launches[0].state, next.state.phase], ['FINISHED', 'starting']);
  });

  it('names the key when it is missing or wrong', async () => {
    assert.equal((await zap.test(connection)).version, '2.16.1');
    for (const credentials of [{}, { api_key: 'wrong' }]) {
      await assertFails(zap.test({ ...connection, credentials }), /credentials.api_key/);
    }
  });
});
