import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSilentServer } from 'node:net';
import { findProgram } from '../../test-support/programs.ts';
import { startNessus } from '../../test-support/stand-ins/nessus.ts';
import { startZap } from '../../test-support/stand-ins/zap.ts';
import { assertFields, describeWith, eventually } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY, TOOLS } from '../support/api.ts';
import { approve, newAsset, newScanner, newTicket } from '../support/guardian-examples.ts';
import { newOpenTeam, openServer } from '../support/open-server.ts';
import { newSettings, newTeam, startServer } from '../support/server.ts';
import { hurried, makeDue } from '../support/store.ts';

const jobPath = ({ id }) => `${GUARDIAN}/scan-jobs/${id}/`;
const ended = (team, job) =>
  hurried(
    team,
    () => team.get(jobPath(job)),
    (each) => each.completed_at,
  );

function order(team, asset, scanner, fields = {}, status = 202) {
  return team.expect(status, 'POST', `${GUARDIAN}/assets/${asset.id}/scan/`, {
    json: { scanner_id: scanner.id, ...fields },
  });
}

describe('the scan scope', () => {
  it('covers approved addresses, ranges and domains, for that team alone', async () => {
    const [team, other] = [await newTeam(), await newTeam()];
    for (const target of ['192.0.2.128/25', '2001:DB8::/48', '*.Shop.example.com'])
      await approve(team, target);
    const isAllowed = async (target, caller = team) =>
      (await caller.expect(200, 'POST', `${TOOLS}/scan-scope/check`, { json: { target } })).allowed;
    for (const target of [
      '192.0.2.200',
      '2001:db8::1',
      'shop.example.com',
      'API.shop.example.com',
    ]) {
      assert.deepEqual(
        [await isAllowed(target), await isAllowed(target, other)],
        [true, false],
        target,
      );
    }
    for (const target of [
      '192.0.2.127',
      '192.0.2.0/24',
      'myshop.example.com',
      'shop.example.com.evil.example',
      'evil.example,shop.example.com',
      'shop.example.com:80',
      '192.0.2.0200',
      '192.000.002.200',
    ]) {
      assert.equal(await isAllowed(target), false, target);
    }
    const scope = `${TOOLS}/admin/teams/${team.teamId}/scan-scope`;
    for (const target of ['com', 'https://shop.example.com/', ''])
      await (await team.superuser()).expect(400, 'POST', scope, { json: { target } });
  });
});

describe('scans by Nessus', () => {
  let team, nessus, asset, scanner;
  beforeEach(async () => {
    [team, nessus] = [await newOpenTeam(), await startNessus({ tls: true })];
    [asset, scanner] = [await newAsset(team), await newScanner(team, 'Tenable', nessus)];
    await approve(team, '192.0.2.0/24');
  });
  const scan = async (fields) => ended(team, await order(team, asset, scanner, fields));
  const statuses = async () => (await team.vulnerabilities()).map(({ status }) => status);
  const scannerPath = () => `${GUARDIAN}/scanners/${scanner.id}/`;

  it('find a flaw, and close it when a later scan of the same profile is clean', async () => {
    assertFields(await scan(), { status: 'completed', progress: 100, error: null });
    assertFields((await team.vulnerabilities())[0], { cve_id: 'CVE-2014-0160', status: 'open' });
    assert.deepEqual([nessus.runs[0].targets, (await team.assets()).length], ['192.0.2.10', 1]);
    nessus.findings = [];
    const config = { ...nessus.config, scan_ids: { quick: 43 } };
    await team.expect(200, 'PATCH', scannerPath(), { json: { config } });
    await scan({ scan_profile: 'quick' });
    assert.deepEqual(await statuses(), ['open']);
    await scan();
    assert.deepEqual(await statuses(), ['resolved']);
    assertFields(await team.get(scannerPath()), { total_scans: 3, status: 'active' });
  });

  it('are repeated when a ticket is resolved, with the profile that found its flaw', async () => {
    await scan({ scan_profile: 'quick' });
    const { id } = await newTicket(team, {
      vulnerability_id: (await team.vulnerabilities())[0].id,
    });
    const path = `${GUARDIAN}/remediation-tickets/${id}/`;
    const claim = async () => {
      await team.patch(path, { status: 'resolved' });
      return hurried(
        team,
        () => team.get(path),
        ({ proof }) => proof !== 'awaited',
      );
    };
    assertFields(await claim(), { status: 'open', proof: 'failed' });
    Object.assign(nessus, { findings: [], outcome: 'aborted' });
    await team.post(`${path}recheck/`, undefined, 202);
    const isTold = ({ proof_note }) => /re-check failed.*abort/.test(proof_note);
    assertFields(await hurried(team, () => team.get(path), isTold), {
      status: 'open',
      proof: 'awaited',
    });
    nessus.outcome = 'completed';
    assertFields(await claim(), { status: 'resolved', proof: 'passed' });
    const jobs = await team.list(`${GUARDIAN}/scan-jobs/`);
    assert.deepEqual(
      jobs.map(({ scan_profile }) => scan_profile),
      Array(4).fill('quick'),
    );
  });

  it('fail and close nothing when the scan is aborted, or the host is down', async () => {
    await scan();
    for (const [trouble, cause] of [
      [{ outcome: 'aborted' }, /abort/],
      [{ outcome: 'completed', isTargetUp: false }, /192\.0\.2\.10/],
    ]) {
      Object.assign(nessus, { findings: [] }, trouble);
      const { status, error } = await scan();
      assert.deepEqual(
        [status, cause.test(error), await statuses()],
        ['failed', true, ['open']],
        error,
      );
    }
    assertFields((await team.assets())[0], { scan_status: 'failed', status: 'vulnerable' });
  });

  it('launch once through throttling and a lost reply', async () => {
    nessus.throttleNext(1);
    nessus.dropNextReply({ on: /launch/ });
    assert.deepEqual([(await scan()).status, nessus.runs.length], ['completed', 1]);
  });

  it('need the scope at the start, and stop when it is withdrawn', async () => {
    const outside = await newAsset(team, { ip_address: '198.51.100.1' });
    assert.equal((await order(team, outside, scanner, {}, 403)).details.code, 'OUTSIDE_SCAN_SCOPE');
    nessus.isHeld = true;
    const job = await order(team, asset, scanner);
    await hurried(team, () => nessus.runs.length);
    const [{ id }] = (await team.get(`${TOOLS}/scan-scope`)).results;
    await (
      await team.superuser()
    ).expect(204, 'DELETE', `${TOOLS}/admin/teams/${team.teamId}/scan-scope/${id}`);
    assert.match((await ended(team, job)).error, /not in the team's scan scope/);
    await hurried(team, () => nessus.runs[0].status === 'canceled');
  });

  it('can be cancelled, which stops the scanner and imports nothing', async () => {
    nessus.isHeld = true;
    const job = await order(team, asset, scanner);
    await hurried(team, () => nessus.runs.length);
    nessus.throttleNext(600, { on: /stop/ });
    await order(team, asset, scanner, {}, 409);
    await team.expect(409, 'DELETE', scannerPath());
    assert.equal((await team.expect(200, 'POST', `${jobPath(job)}cancel/`)).status, 'cancelled');
    await team.expect(409, 'DELETE', scannerPath());
    await hurried(team, () => nessus.runs[0].status === 'canceled');
    assert.deepEqual(await statuses(), []);

    nessus.isHeld = false;
    assert.equal(
      (await team.expect(200, 'POST', `${jobPath(await scan())}cancel/`)).status,
      'completed',
    );
  });

  it('repeat on a schedule, under the rights of whoever set it', async () => {
    const member = await team.newMember('member');
    const first = await ended(team, await order(member, asset, scanner, { schedule: 'weekly' }));
    const daysToNext = async () =>
      Math.round((Date.parse((await team.assets())[0].next_scan) - Date.now()) / 86_400_000);
    const schedule = `${GUARDIAN}/scan-schedules/${first.schedule_id}/`;
    assert.equal(await daysToNext(), 7);
    await member.expect(200, 'PATCH', schedule, { json: { schedule: 'daily' } });
    assert.equal(await daysToNext(), 1);

    const nextRun = async (count) => {
      await makeDue(team, first.schedule_id);
      return ended(
        team,
        (
          await eventually(
            () => team.list(`${GUARDIAN}/scan-jobs/`),
            (jobs) => jobs.length === count,
          )
        )[0],
      );
    };
    assertFields(await nextRun(2), { status: 'completed', schedule_id: first.schedule_id });
    await team.expect(200, 'DELETE', `${IDENTITY}/admin/teams/${team.teamId}/members/${member.id}`);
    assert.match((await nextRun(3)).error, /no longer an active member/);
    await team.expect(204, 'DELETE', schedule);
    assert.equal((await team.assets())[0].next_scan, null);
  });

  it('are tested, and never give their key away', async () => {
    const test = () => team.expect(200, 'POST', `${scannerPath()}test/`);
    assertFields(await test(), { status: 'connected', version: '10.8.3' });
    const elsewhere = await startNessus();
    await team.expect(400, 'PATCH', scannerPath(), { json: { api_url: elsewhere.url } });
    await team.expect(200, 'PATCH', scannerPath(), {
      json: { api_url: elsewhere.url, api_key: 'wrong:key' },
    });
    assertFields(await test(), { status: 'error', version: null });
    assert.equal((await team.get(`${GUARDIAN}/scanners/?status=error`)).count, 1);
    const seen = [
      await team.get(scannerPath()),
      elsewhere.requests,
      await team.get(`${IDENTITY}/teams/${team.teamId}/audit/export`),
    ];
    assert.doesNotMatch(JSON.stringify(seen) + (await openServer()).output(), /standinsecret/);
  });

  it('reach no private scanner that OUTBOUND_ALLOW does not list, and no unknown vendor', async () => {
    const closed = await newTeam();
    const test = async (...what) =>
      closed.expect(
        200,
        'POST',
        `${GUARDIAN}/scanners/${(await newScanner(closed, ...what)).id}/test/`,
      );
    assert.match((await test('Nessus', nessus)).message, /OUTBOUND_ALLOW/);
    assert.match((await test('Qualys', nessus)).message, /cannot run Qualys/);
    assert.equal(nessus.requests.length, 0);
  });

  it('go on after a kill -9', async () => {
    const first = await startServer(await newSettings({ OUTBOUND_ALLOW: '127.0.0.1' }));
    const owner = await first.anonymous.newTeam();
    await approve(owner, '192.0.2.10');
    nessus.isHeld = true;
    const job = await order(
      owner,
      await newAsset(owner),
      await newScanner(owner, 'Nessus', nessus),
    );
    await hurried(
      owner,
      () => nessus.requests.some(({ query }) => query.history_id) || nessus.runs[0]?.uuid,
    );
    await first.stop('SIGKILL');
    nessus.isHeld = false;
    const second = await startServer(first.settings);
    assert.deepEqual([(await ended(owner, job)).status, nessus.runs.length], ['completed', 1]);
    await second.stop();
  });
});

describe('scans by ZAP', () => {
  it("put its alerts on the site's asset, and close them when they are gone", async () => {
    const [team, zap] = [await newOpenTeam(), await startZap()];
    const asset = await newAsset(team, {
      name: 'https://shop.example.com:8443/',
      asset_type: 'application',
      ip_address: null,
    });
    const scanner = await newScanner(team, 'OWASP ZAP', zap);
    await approve(team, 'example.com');
    const countAfterScan = async () => {
      assertFields(await ended(team, await order(team, asset, scanner)), {
        status: 'completed',
        error: null,
      });
      return (await team.assets()).map((each) => each.vulnerability_count);
    };
    assert.deepEqual(await countAfterScan(), [2]);
    const ids = (await team.vulnerabilities()).map(({ id }) => id);
    await team.expect(200, 'POST', `${GUARDIAN}/vulnerabilities/bulk/`, {
      json: { ids, status: 'resolved' },
    });
    assert.deepEqual(await countAfterScan(), [2], 'the very same report, but of a new scan');
    zap.findings = [];
    assert.deepEqual(await countAfterScan(), [0]);
  });
});

describeWith(findProgram('nmap'), 'nmap on PATH', 'scans by Nmap', () => {
  async function sceneFor(listener) {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    const [team, { port }] = [await newTeam(), listener.address()];
    const scanner = await newScanner(team, 'Nmap', {
      url: '',
      credentials: {},
      config: { ports: String(port) },
    });
    return { team, port, scanner, asset: await newAsset(team, { ip_address: '127.0.0.1' }) };
  }

  it("find a listener's service, once its address is in scope", async () => {
    const listener = createServer((_, response) =>
      response.setHeader('Server', 'nginx/1.24.0').end('Hello'),
    );
    const { team, port, scanner, asset } = await sceneFor(listener);
    await order(team, asset, scanner, {}, 403);
    await approve(team, '127.0.0.1');
    assertFields(await ended(team, await order(team, asset, scanner)), {
      status: 'completed',
      error: null,
    });
    assertFields((await team.list(`${GUARDIAN}/assets/${asset.id}/services/`))[0], {
      port,
      name: 'http',
      product: 'nginx',
    });
    listener.close();
  });

  it('end when they are cancelled', async () => {
    const sockets = [];
    const listener = createSilentServer((socket) =>
      sockets.push(socket.on('error', () => undefined).resume()),
    );
    const { team, scanner, asset } = await sceneFor(listener);
    await approve(team, '127.0.0.1');
    const job = await order(team, asset, scanner);
    await eventually(() => sockets.length > 1);
    await team.expect(200, 'POST', `${jobPath(job)}cancel/`);
    await eventually(() => sockets.every((socket) => socket.destroyed));
    assertFields(await team.get(jobPath(job)), { status: 'cancelled', import_id: null });
    listener.close();
  });
});
