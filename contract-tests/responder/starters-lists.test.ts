// The starters that change what is blocked, once an admin agrees.
import assert from 'node:assert/strict';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { daysAgo, dnsQuery, exported, idle, sendEvents } from '../support/data.ts';
import { decide, ended, execute, pendingApproval, RUNS, succeeded } from '../support/playbooks.ts';
import { LONG_URL, teamWith } from '../support/starters.ts';
import { hurried, updateRows } from '../support/store.ts';

const DOMAIN = 'bad-host.example';

const blocked = (team) => exported(team, 'format=plain');
const hoursUntil = (time) => Math.round((Date.parse(time) - Date.now()) / 3_600_000);

async function decided(team, run, decision) {
  await decide(team, await pendingApproval(team, run), decision);
  return ended(team, run);
}

describe('the starter block_indicator', () => {
  let team;
  beforeEach(async () => (team = await teamWith('block_indicator')));
  const ask = (more, caller = team) =>
    execute(caller, 'block_indicator', { indicator: DOMAIN, reason: 'Beacons.', ...more });

  it('shows an admin the preview, and then blocks until the expiry', async () => {
    const member = await team.newMember('member');
    await sendEvents(team, dnsQuery(DOMAIN));
    const run = await ask({ hours: 4 }, member);
    const approval = await pendingApproval(team, run);
    assertFields(approval.details, { indicator: DOMAIN, hours: 4, reason: 'Beacons.' });
    assertFields(approval.details.preview, { recent_events: 1, recent_sensors: ['s1'] });
    await decide(member, approval, 'approved', 403);
    assert.deepEqual(await blocked(team), []);

    await decide(team, approval);
    const { summary, steps } = await succeeded(team, run);
    assert.deepEqual([hoursUntil(summary.expires_at), summary.approved_by], [4, team.email]);
    assert.equal(steps.block.undo.due_at, null);
    assert.deepEqual(await blocked(team), [DOMAIN]);
    await updateRows(team, 'listings', { team_id: team.teamId }, { expires_at: daysAgo(0) });
    assert.deepEqual(await blocked(team), []);
  });

  it('warns of a block that it would replace, and lifts its own on request', async () => {
    const run = await decided(team, await ask({ reason: 'x'.repeat(30_000) }), 'approved');
    assert.deepEqual(await blocked(team), [DOMAIN]);
    const { message } = await pendingApproval(team, await ask({ hours: 1 }));
    assert.ok(message.endsWith(`replaces a block that lasts until ${run.summary.expires_at}.`));
    await succeeded(team, await team.post(`${RUNS}/${run.run_id}/undo`, undefined, 202));
    assert.deepEqual(await blocked(team), []);
  });

  it('previews for a key that may not read guardian, and says what that leaves out', async () => {
    await team.post(`${GUARDIAN}/assets/`, { name: 's1', asset_type: 'server' });
    await sendEvents(team, dnsQuery(DOMAIN));
    const previewFor = async (...scopes) => {
      const key = await team.newKey({ scopes: ['tools:write', 'data:write', ...scopes] });
      const json = { parameters: { value: DOMAIN }, async_mode: false };
      const { assets, unchecked } = (
        await key.post('/api/v1/tools/blocklist_entry/execute', json, 200)
      ).results;
      return [assets.map(({ name }) => name), unchecked.map(({ what }) => what)];
    };
    assert.deepEqual(await previewFor(), [[], ['Assets']]);
    assert.deepEqual(await previewFor('guardian:read'), [['s1'], []]);
  });

  it('blocks nothing that is rejected', async () => {
    assert.match((await decided(team, await ask(), 'rejected')).error, /rejected it/);
    assert.deepEqual(await blocked(team), []);
  });

  it("asks nobody about the team's own address, or about a block that cannot be made", async () => {
    const asset = { name: 'Web', asset_type: 'server', ip_address: '192.0.2.10' };
    await team.post(`${GUARDIAN}/assets/`, asset);
    await idle(team);
    for (const [more, cause] of [
      [{ indicator: asset.ip_address }, /the team's own assets/],
      [{ indicator: LONG_URL }, /Block its host instead/],
      [{ hours: -1 }, /hours/],
    ])
      assert.match((await ended(team, await ask(more))).error, cause);
    assert.deepEqual(await team.list(`${RESPONDER}/approvals`), []);
    assert.deepEqual(await blocked(team), []);
  });
});

describe('the starter allow_for_a_day', () => {
  let team;
  beforeEach(async () => {
    team = await teamWith('allow_for_a_day');
    await team.post(`${DATA}/indicators`, { value: DOMAIN });
  });
  const ask = (indicator = DOMAIN) =>
    execute(team, 'allow_for_a_day', { indicator, reason: 'Our supplier.' });

  it('takes an indicator off the block list once approved, and puts it back a day later', async () => {
    const run = await ask();
    const approval = await pendingApproval(team, run);
    assertFields(approval.details.lookup, { status: 'active', sources: ['Entered by hand'] });
    assert.deepEqual(await blocked(team), [DOMAIN]);
    await decide(team, approval);
    const { steps } = await succeeded(team, run);
    assert.equal(hoursUntil(steps.allow.undo.due_at), 24);
    assert.deepEqual(await blocked(team), []);
    await hurried(team, async () => (await blocked(team)).includes(DOMAIN));
  });

  it('allows nothing that is rejected or too long', async () => {
    assert.match((await decided(team, await ask(), 'rejected')).error, /rejected it/);
    assert.match((await ended(team, await ask(LONG_URL))).error, /2,000 characters/);
    assert.deepEqual(await blocked(team), [DOMAIN]);
  });

  it('puts no expiry on an entry that someone made while it waited', async () => {
    const run = await ask();
    await pendingApproval(team, run);
    const entry = await team.post(`${DATA}/allow-lists/entries`, { value: DOMAIN });
    assert.match((await decided(team, run, 'approved')).error, /allow-list already/);
    assert.deepEqual(await team.list(`${DATA}/allow-lists/entries`), [entry]);
  });
});
