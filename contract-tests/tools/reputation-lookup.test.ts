import assert from 'node:assert/strict';
import { startAbuseIpDb } from '../../test-support/stand-ins/abuseipdb.ts';
import { startMalwareBazaar } from '../../test-support/stand-ins/malwarebazaar.ts';
import { startVirusTotal } from '../../test-support/stand-ins/virustotal.ts';
import { DATA } from '../support/api.ts';
import { finds, passes, refuses, resultsOf, toolTeam, useProvider } from '../support/tools.ts';

const TOOL = 'reputation_lookup';
const HASH = 'ab'.repeat(32);
const PAGE = 'https://shop.example/pay?id=1';

const verdictsOf = ({ verdict, sources }) =>
  [verdict, ...sources.map((each) => each.verdict)].join(' ');

describe('reputation_lookup', () => {
  let team, providers;
  const verdicts = async (indicator, more) =>
    verdictsOf(await resultsOf(team, TOOL, { indicator, ...more }));

  before(async () => {
    team = await toolTeam();
    providers = {
      virustotal: await startVirusTotal({
        [HASH]: { malicious: 3, undetected: 60 },
        [PAGE]: { malicious: 2, harmless: 70 },
        'unseen.example': {},
        '192.0.2.20': { harmless: 70 },
      }),
      abuseipdb: await startAbuseIpDb({ '2001:db8::bad': 75, '192.0.2.20': 24 }),
      malwarebazaar: await startMalwareBazaar([{ sha256_hash: HASH, signature: 'MadeUpLoader' }]),
    };
    for (const [id, { url, key }] of Object.entries(providers))
      await useProvider(team, id, url, key);
    await team.post(`${DATA}/indicators`, { value: 'listed.example' });
    await team.post(`${DATA}/indicators`, { value: 'secret.example', tlp: 'red' });
  });

  it('asks the providers that take the type, and gives the worst verdict', async () => {
    const results = await finds(team, TOOL, { indicator: HASH.toUpperCase() }, ['malicious']);
    assert.equal(verdictsOf(results), 'malicious not_flagged malicious malicious');
    assert.match(results.sources[2].detail, /MadeUpLoader/);
    assert.equal(await verdicts('2001:DB8::BAD'), 'malicious not_flagged not_flagged malicious');
    assert.equal(await verdicts(PAGE), 'suspicious not_flagged suspicious');
    assert.equal(await verdicts('www.listed[.]example'), 'malicious malicious not_flagged');
  });

  it('goes by the strictest TLP of all that covers a value', async () => {
    await team.post(`${DATA}/indicators`, { value: 'https://secret.example/a', tlp: 'green' });
    assert.equal(await verdicts('https://secret.example/a'), 'malicious malicious skipped');
  });

  it('passes what every source has answered for, and none flags', async () => {
    for (const indicator of ['192.0.2.20', 'cd'.repeat(16)]) {
      const { sources } = await passes(team, TOOL, { indicator });
      assert.deepEqual(
        sources.map(({ verdict }) => verdict),
        Array(3).fill('not_flagged'),
      );
    }
  });

  it('caches that a hash is unknown, but not an error that came with a 200', async () => {
    const { virustotal, malwarebazaar } = providers;
    const counts = () => [virustotal, malwarebazaar].map(({ requests }) => requests.length);
    const [before, hash] = [counts(), '1f'.repeat(32)];
    malwarebazaar.failNext(200, { body: { query_status: 'unknown_auth_key' } });
    assert.match(await verdicts(hash), / unavailable$/);
    assert.match(await verdicts(hash), / not_flagged$/);
    assert.match(await verdicts(hash), / not_flagged$/);
    assert.deepEqual(counts(), [before[0] + 1, before[1] + 2]);
  });

  it('sends out nothing that is private, nor anything when told not to', async () => {
    const sent = () => Object.values(providers).flatMap(({ requests }) => requests).length;
    const before = sent();
    for (const indicator of [
      '10.0.0.5',
      'http://wiki.corp/a',
      'http://wiki/',
      'https://a:b@shop.example/',
    ])
      assert.match(await verdicts(indicator), /^unknown not_flagged( skipped)+$/);
    assert.equal(await verdicts('secret.example'), 'malicious malicious skipped');
    assert.equal(
      await verdicts('new.example', { use_providers: false }),
      'unknown not_flagged skipped',
    );
    assert.equal(sent(), before);
  });

  it('shows a provider that gives no verdict as unavailable', async () => {
    const NEITHER = 'unknown not_flagged unavailable unavailable';
    const { virustotal, abuseipdb, malwarebazaar } = providers;
    assert.equal(await verdicts('unseen.example'), 'unknown not_flagged unavailable');
    virustotal.failNext(404);
    malwarebazaar.failNext(200, { body: { query_status: 'illegal_hash' } });
    assert.equal(await verdicts('ef'.repeat(20)), NEITHER);
    virustotal.throttleNext();
    abuseipdb.failNext(200);
    assert.equal(await verdicts('192.0.2.21'), NEITHER);
  });

  it('says that a provider has no key', async () => {
    const other = await toolTeam();
    await useProvider(other, 'virustotal', providers.virustotal.url);
    const results = await resultsOf(other, TOOL, { indicator: 'listed.example' });
    assert.equal(verdictsOf(results), 'unknown not_flagged unavailable');
    assert.match(results.unchecked.at(-1).why, /key/);
  });

  it('refuses what is no indicator', () =>
    refuses(team, TOOL, { indicator: 'hello' }, /indicator is not/));
});
