import assert from 'node:assert/strict';
import { realFile } from '../../test-support/corpus.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { follow, openAs, see, submit } from '../support/browser.ts';
import { imported, newCloudTeam, startCloudServer } from '../support/cloud.ts';
import { daysAgo, exported, idle, sendEvents } from '../support/data.ts';
import { launchAt } from '../support/networks.ts';
import { ended, execute, pendingApproval, succeeded } from '../support/playbooks.ts';
import { startServer } from '../support/server.ts';
import { describeStory } from './stage.ts';

// The real warninglist has 203.0.113.0/24, the upper half of this range.
const [RANGE, BLOCKED_HALF, PEER] = ['203.0.112.0/23', '203.0.112.0/24', '203.0.112.9'];

describeStory('response that knows what it would hit', () => {
  it('shows the approver its impact, spares the team, is served, and ends on time across a restart', async function () {
    this.timeout(180_000);
    const { server, team, account, scan } = await newCloudTeam(startCloudServer());
    const member = await team.newMember('member');
    const block = (indicator) =>
      execute(member, 'block_indicator', { indicator, reason: 'Beacons.', hours: 0.01 });

    // A report knew the machine first, so its public address is known only from the cloud.
    await team.importReport(
      realFile('scan/nessus-xml/nessus_report_local_3.nessus'),
      'target=office',
    );
    const { PublicIpAddress } = await launchAt(account, 'mail', '192.168.2.104');
    await scan({ check_ids: ['AWS_EC2_004'] });
    await imported(team);
    const [host] = await team.assets('address=192.168.2.104');
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${host.id}/`, {
      json: { name: 'Mail relay', owner: 'IT' },
    });
    const list = await team.expect(201, 'POST', `${DATA}/allow-lists/warninglists`, {
      raw: realFile('enrichment/misp-warninglist/rfc5735.json'),
    });
    const connection = { type: 'network_connection', sensor_id: 'firewall', timestamp: daysAgo(1) };
    await sendEvents(team, { ...connection, data: { from: '192.168.2.104', to: PEER } });
    await idle(team);

    assert.match((await ended(team, await block(PublicIpAddress))).error, /the team's own assets/);
    assert.match(
      (await ended(team, await block(PublicIpAddress.replace(/\d+$/, '0/24')))).error,
      /which is the team's own/,
    );
    assert.deepEqual(await team.list(`${RESPONDER}/approvals`), []);

    const run = await block(RANGE);
    const {
      message,
      details: { preview },
    } = await pendingApproval(team, run);
    assert.deepEqual(preview.assets, [
      { id: host.id, name: 'Mail relay', owner: 'IT', criticality: null, events: 1 },
    ]);
    assert.deepEqual(
      preview.allow_lists.filter(({ match }) => match !== 'none'),
      [{ name: list.name, match: 'part', ranges: ['203.0.113.0/24'] }],
    );
    assertFields(preview.recent_traffic[0], connection);
    assert.match(message, /1 event.*1 known asset.*on the allow-list/);
    assert.deepEqual(await exported(team), []);

    const page = await openAs(server, team);
    await follow(page, 'Approvals');
    for (const shown of ['Mail relay', list.name, PEER]) await see(page, shown);
    await submit(page, 'Approve');
    const { summary } = await succeeded(team, run);
    await page.close();
    assert.deepEqual(await exported(team), [BLOCKED_HALF]);

    await server.stop('SIGKILL');
    const again = await startServer(server.settings);
    let wasServed = false;
    await eventually(async () => {
      const [asked, served] = [daysAgo(0), (await exported(team)).length > 0];
      assert.ok(served ? asked < summary.expires_at : daysAgo(0) >= summary.expires_at);
      wasServed ||= served;
      return !served;
    });
    assert.ok(wasServed, 'The block did not outlast the restart.');
    await again.stop();
  });
});
