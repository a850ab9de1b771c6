import assert from 'node:assert/strict';
import { realFile } from '../../test-support/corpus.ts';
import { feedServer } from '../../test-support/stand-ins/feed-server.ts';
import { assertFields } from '../../test-support/suites.ts';
import { AGENTS, DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { follow, openAs, see } from '../support/browser.ts';
import { imported } from '../support/cloud.ts';
import { daysAgo, dnsQuery, idle, refreshed, sendEvents, settled } from '../support/data.ts';
import { launchAt } from '../support/networks.ts';
import { CASES, onlyCase, summariesOf } from '../support/starters.ts';
import { describeStory, newStage } from './stage.ts';

describeStory('look-back', () => {
  it("opens one case for last week's query when a feed lists its domain, with no set-up", async () => {
    const { server, team, account, scan } = await newStage();
    const today = realFile('feed/hosts-file/digitalside.txt').toString();
    const [line, domain] = /^[\d.]+\s+([a-z]\S+\.\S+)\s*$/m.exec(today);
    const feed = await feedServer(today.replaceAll(line, ''));
    const source = await settled(
      team,
      await team.post(`${DATA}/sources`, { name: 'DigitalSide', url: feed.url }),
    );

    await launchAt(account, 'build-7', '10.7.0.15');
    await scan({ check_ids: ['AWS_EC2_004'] });
    await imported(team);
    const [host] = await team.assets('q=build-7&asset_type=server');
    await team.expect(200, 'PUT', `${GUARDIAN}/assets/${host.id}/`, {
      json: { owner: 'Platform team' },
    });
    const resolver = await team.post(`${GUARDIAN}/assets/`, {
      name: 'resolver',
      asset_type: 'server',
    });
    const asked = {
      sensor_id: 'resolver',
      timestamp: daysAgo(6),
      data: { query: `${domain.toUpperCase()}.`, source_ip: '10.7.0.15' },
    };
    await sendEvents(team, dnsQuery(domain, asked), dnsQuery('example.org'));
    await idle(team);
    assert.deepEqual(await team.list(CASES), []);

    feed.publish(today);
    await refreshed(team, source);
    await summariesOf(team, 'indicator_seen');
    const opened = await onlyCase(team);
    assertFields(opened, {
      title: `${domain} was seen on build-7`,
      asset_ids: [host.id, resolver.id].sort(),
    });
    assert.match(opened.description, /^Assets: build-7 \(Platform team\), resolver/m);
    const analysis = await team.get(`${AGENTS}/analyze/${opened.analysis_ids[0]}`);
    assertFields(analysis, {
      status: 'completed',
      ioc: { type: 'domain', value: domain },
      pap: 'red',
    });

    const page = await openAs(server, team, '/cases');
    await follow(page, opened.title);
    await see(page, 'build-7 (Platform team)');
    await follow(page, `Verdict: ${analysis.verdict}`);
    await see(page, 'What to do');

    // Not even once the case is closed, and the feed has dropped the domain and listed it again.
    await team.patch(`${CASES}/${opened.id}`, { status: 'closed' });
    for (const content of [today, today.replaceAll(line, ''), today]) {
      feed.publish(content);
      await refreshed(team, source);
      await idle(team);
    }
    assertFields(await onlyCase(team), { id: opened.id, status: 'closed' });
    assert.equal((await team.list(`${RESPONDER}/runs`)).length, 1);
  });
});
