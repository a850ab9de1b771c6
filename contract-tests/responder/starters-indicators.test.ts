// The starters that investigate an indicator.
import assert from 'node:assert/strict';
import { times } from '../../test-support/logs.ts';
import { startVirusTotal } from '../../test-support/stand-ins/virustotal.ts';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, GUARDIAN } from '../support/api.ts';
import { daysAgo, dnsQuery, sendEvents } from '../support/data.ts';
import { newOpenTeam } from '../support/open-server.ts';
import { ended, execute } from '../support/playbooks.ts';
import {
  ALERTS,
  CASES,
  LONG_URL,
  onlyCase,
  summariesOf,
  summaryOf,
  teamWith,
} from '../support/starters.ts';
import { useProvider } from '../support/tools.ts';

const DOMAIN = 'bad-host.example';
const HASH = 'ab'.repeat(32);

const eventOf = (type, sensor_id, data) => ({ type, sensor_id, timestamp: daysAgo(0), data });

describe('the starter triage_indicator', () => {
  const triage = (team, indicator) => summaryOf(team, 'triage_indicator', { indicator });

  it('opens one case for a listed indicator, and raises it once that is seen', async () => {
    const team = await newOpenTeam();
    await team.post(`${DATA}/indicators`, { value: DOMAIN });
    assertFields(await triage(team, 'bad-host[.]example'), { verdict: 'malicious', events: 0 });
    assertFields(await onlyCase(team), { severity: 'high', indicators: [DOMAIN] });
    await sendEvents(team, dnsQuery(DOMAIN));
    const { case_id } = await triage(team, DOMAIN);
    assertFields(await onlyCase(team), { id: case_id, severity: 'critical' });
  });

  it('calls what nobody lists unknown, and says what it could not check', async () => {
    const summary = await triage(await newOpenTeam(), DOMAIN);
    assertFields(summary, { verdict: 'unknown', case_id: null });
    assert.match(summary.unchecked.join('\n'), /^dns_lookup_tool: /m);
  });

  it('opens a case for a URL that is too long to analyse whole, search for or link', async () => {
    const team = await newOpenTeam();
    await team.post(`${DATA}/indicators`, { value: 'long.example' });
    const summary = await triage(team, LONG_URL);
    assertFields(summary, { events: null, case_id: (await onlyCase(team)).id });
    assert.match(
      summary.unchecked.join(' '),
      /first 4,000 characters.*too long to search telemetry/,
    );
  });
});

describe('the starter malware_hash', () => {
  const hunt = (team, hash = HASH) => summaryOf(team, 'malware_hash', { hash });
  const execution = (sensor, number) =>
    eventOf('process_execution', sensor, { sha256: HASH, number });

  it('names each sensor that saw a malicious file, though one drowns out the others', async () => {
    const team = await teamWith('malware_hash');
    const { url, key } = await startVirusTotal({ [HASH]: { malicious: 40 } });
    await useProvider(team, 'virustotal', url, key);
    await sendEvents(
      team,
      ...times(25, (number) => execution('build-1', number)),
      { ...execution('laptop-7', 0), timestamp: daysAgo(2) },
      dnsQuery('example.com', { sensor_id: 'resolver' }),
    );
    assertFields(await hunt(team, HASH.toUpperCase()), {
      verdict: 'malicious',
      events: 26,
      sensors: ['build-1', 'laptop-7'],
    });
    const opened = await onlyCase(team);
    assertFields(opened, { severity: 'critical', indicators: [HASH] });
    assert.match(opened.notes, /^Seen by: build-1, laptop-7$/m);
  });

  it('opens a case for a listed file, and says that no sensor could have seen it', async () => {
    const team = await teamWith('malware_hash');
    await team.post(`${DATA}/indicators`, { value: HASH });
    assertFields(await hunt(team), { verdict: 'malicious', sensors: [] });
    const { severity, notes } = await onlyCase(team);
    assert.equal(severity, 'high');
    assert.match(notes, /Not checked:\nNo sensor has sent telemetry/);
  });

  it('opens a case for an unknown file only once it is seen, and refuses what is no hash', async () => {
    const team = await teamWith('malware_hash');
    assertFields(await hunt(team), { verdict: 'unknown', case_id: null });
    await sendEvents(team, execution('laptop-7', 0));
    await hunt(team);
    assertFields(await onlyCase(team), {
      title: `The file ${HASH} is unknown`,
      severity: 'medium',
    });
    const { error } = await ended(team, await execute(team, 'malware_hash', { hash: DOMAIN }));
    assert.match(error, /MD5, SHA-1 or SHA-256/);
  });
});

describe('the starter indicator_seen', () => {
  it('puts the alerts of two sensors in one case, with the assets and their owners', async () => {
    const team = await teamWith('indicator_seen');
    const addAsset = (fields) =>
      team.post(`${GUARDIAN}/assets/`, { asset_type: 'server', ...fields });
    const assets = [
      await addAsset({ name: 'Web', hostname: 'web-1.example.org', owner: 'Platform' }),
      await addAsset({ name: 'Desk', ip_address: '10.0.0.7' }),
    ];
    await team.post(`${DATA}/indicators`, { value: '203.0.113.0/28' });
    await team.post(ALERTS, { title: 'Not a sighting' });
    await sendEvents(
      team,
      eventOf('network_connection', 'web-1.example.org', { to: '203.0.113.9', port: 443 }),
      eventOf('network_connection', 'Firewall 2', { from: '10.0.0.7', to: '203.0.113.10' }),
    );

    const summaries = await summariesOf(team, 'indicator_seen', 2);
    const opened = await onlyCase(team);
    for (const summary of summaries)
      assertFields(summary, { verdict: 'malicious', case_id: opened.id });
    const idsOf = (records) => records.map(({ id }) => id).sort();
    assert.deepEqual(opened.alert_ids.sort(), idsOf(await team.list(`${ALERTS}?source=sighting`)));
    assert.deepEqual(opened.asset_ids.sort(), idsOf(assets));
    assert.match(opened.notes, /^Assets: Web \(Platform\)$/m);
    assert.match(opened.notes, /^Assets: Desk \(no owner\)$/m);
  });

  it('follows up a very long URL in an event of many fields', async () => {
    const team = await teamWith('indicator_seen');
    await team.post(`${DATA}/indicators`, { value: 'long.example' });
    const fields = Object.fromEntries(times(2000, (number) => [`f${number}`, number]));
    await sendEvents(team, eventOf('network_connection', 'proxy', { url: LONG_URL, ...fields }));
    const [summary] = await summariesOf(team, 'indicator_seen');
    assertFields(summary, {
      verdict: 'suspicious',
      case_id: (await onlyCase(team)).id,
      assets: [],
    });
    assert.match(summary.unchecked[0], /first 4,000 characters/);
  });

  it('says so when a range that was reported by hand cannot be analysed', async () => {
    const team = await teamWith('indicator_seen');
    const { id } = await team.post(`${DATA}/indicators`, { value: '203.0.113.0/28' });
    await team.post(`${DATA}/indicators/${id}/sightings`, {});
    const [summary] = await summariesOf(team, 'indicator_seen');
    assertFields(summary, { verdict: 'unknown', sensor: null });
    assert.match(summary.unchecked[0], /^The analysis failed: /);
    assert.match((await onlyCase(team)).notes, /Not checked:\nThe analysis failed: /);
  });

  it('refuses an alert of another kind', async () => {
    const team = await teamWith('indicator_seen');
    const { id: alert_id } = await team.post(ALERTS, { title: 'Not a sighting' });
    const { error } = await ended(team, await execute(team, 'indicator_seen', { alert_id }));
    assert.match(error, /not about a sighting/);
    assert.deepEqual(await team.list(CASES), []);
  });
});
