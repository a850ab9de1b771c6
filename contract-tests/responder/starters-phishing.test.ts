import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { email } from '../../test-support/emails.ts';
import { times } from '../../test-support/logs.ts';
import { assertFields } from '../../test-support/suites.ts';
import { DATA, RESPONDER } from '../support/api.ts';
import { deliver, ended, execute } from '../support/playbooks.ts';
import { LONG_URL, onlyCase, summariesOf, summaryOf, teamWith } from '../support/starters.ts';

const ID = 'reported_phishing';

describe('the starter reported_phishing', () => {
  let team;
  beforeEach(async () => (team = await teamWith(ID)));

  it('puts two reports of one mail, from its webhook, in one case with what is listed', async () => {
    const [link, content] = ['https://lure.example/login', 'not really a program'];
    const listed = [hash('sha256', content), link];
    for (const value of listed) await team.post(`${DATA}/indicators`, { value });
    const hook = await team.post(`${RESPONDER}/webhooks`, { name: 'phishing' });
    const message = email({ html: `<a href="${link}">Sign in</a>`, files: { 'a.txt': content } });
    for (const reported_by of ['Sales', 'Support'])
      await deliver(team, hook, { message, reported_by });

    for (const summary of await summariesOf(team, ID, 2))
      assertFields(summary, { verdict: 'malicious', accused: listed });
    const opened = await onlyCase(team);
    assertFields(opened, { title: 'Reported mail: Zürich', severity: 'high' });
    assert.deepEqual(opened.indicators.sort(), listed.toSorted());
    assert.match(opened.notes, /^Reported by: Sales$/m);
    assert.match(opened.notes, /^Reported by: Support$/m);
    assert.ok(!opened.notes.includes(link));
  });

  it('calls a mail with nothing against it unknown, even with no subject', async () => {
    const summary = await summaryOf(team, ID, { message: 'From: jane@example.com\n\nHello' });
    assertFields(summary, { verdict: 'unknown', accused: [] });
    const { title, notes } = await onlyCase(team);
    assert.equal(title, 'Reported mail: (no subject)');
    assert.match(notes, /Not checked:\nDKIM/);
    assert.doesNotMatch(notes, /benign|clean/);
  });

  it('keeps apart mails that have no sender, and no indicator at all', async () => {
    const report = () => summaryOf(team, ID, { message: 'Received: by mx\n\nHello' });
    const [first, second] = [await report(), await report()];
    assertFields(first, { verdict: 'suspicious', indicators: 0 });
    assert.notEqual(first.case_id, second.case_id);
  });

  it('finds a listed link that is the 500th, after a very long one, and owns up to the rest', async () => {
    const last = 'https://last.example/login';
    for (const value of [last, 'long.example']) await team.post(`${DATA}/indicators`, { value });
    const links = [LONG_URL, ...times(600, (number) => `https://example.com/${number}`)];
    links[499] = last;
    const message = `From: desk@example.net\nSubject: ${'a.b '.repeat(5000)}\n\n${links.join('\n')}`;
    const summary = await summaryOf(team, ID, { message, reported_by: 'x'.repeat(30_000) });
    // The analyzer reads 500 links, and the sender is one more.
    assertFields(summary, { verdict: 'malicious', indicators: 501 });
    assert.deepEqual(
      summary.accused.map((link) => new URL(link).host),
      ['long.example', 'last.example'],
    );
    assert.match(summary.unchecked.join(' '), /^496 more indicator.*very long link.*Further links/);
    const { indicators, analysis_ids } = await onlyCase(team);
    assert.deepEqual(indicators.sort(), [...links.slice(1, 20), last].sort());
    assert.equal(analysis_ids.length, 5);
  });

  it('fails on what is no mail, and still opens a case', async () => {
    const run = await ended(team, await execute(team, ID, { message: 'Is this one real?' }));
    assert.equal(run.status, 'failed');
    const { description, run_ids } = await onlyCase(team);
    assert.match(description, /This is not an email/);
    assert.deepEqual(run_ids, [run.run_id]);
  });
});
