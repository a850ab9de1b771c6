import assert from 'node:assert/strict';
import fc from 'fast-check';
import { tlpMarkingId } from '../../plugins/exports/stix.ts';
import { example } from '../../test-support/files.ts';
import { stixObject } from '../../test-support/stand-ins/taxii.ts';
import { assertFields } from '../../test-support/suites.ts';
import { DATA } from '../support/api.ts';
import { daysAgo, idle, rowsOf, statusesOf } from '../support/data.ts';
import { newTeam } from '../support/server.ts';
import { updateRows } from '../support/store.ts';

const INDICATORS = `${DATA}/indicators`;
const MD5 = '5d41402abc4b2a76b9719d911017c592';

describe("a team's indicators", () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const only = async (value) => (await team.search(`q=${value}&active_only=false`))[0];
  const age = (id, days) => updateRows(team, 'sources', { id }, { seen_at: daysAgo(days) });
  const bundle = (...objects) => JSON.stringify({ type: 'bundle', objects });

  it('are added by hand in any spelling, once', async () => {
    const first = await team.post(INDICATORS, {
      value: MD5.toUpperCase(),
      tags: ['b', 'a'],
      severity: 'high',
    });
    const again = await team.post(INDICATORS, { value: MD5, threat_level: 'ransomware' });
    assertFields(again, {
      id: first.id,
      value: MD5,
      tags: ['a', 'b'],
      severity: 'high',
      threat_level: 'ransomware',
      sources: ['Entered by hand'],
      tlp: 'amber',
      expires_at: null,
    });
    assert.equal((await team.list(`${DATA}/sources`))[0].indicators_count, 1);
    await team.expect(204, 'DELETE', `${INDICATORS}/${first.id}`);
    await team.expect(404, 'GET', `${INDICATORS}/${first.id}`);
  });

  it("refuse what is no indicator, and the team's own address space", async () => {
    assert.match(
      (await team.post(INDICATORS, { value: 'hello' }, 400)).error.message,
      /body.value must be an address/,
    );
    assert.match(
      (await team.post(INDICATORS, { value: '10.0.0.1' }, 400)).error.message,
      /10.0.0.1 is private/,
    );
    await team.importFeed('a.example', 'source=Entered by hand'.replaceAll(' ', '%20'), 409);
  });

  it('show what each source says, and grow surer as sources agree', async () => {
    await team.importFeed('a.example', 'source=one');
    const { source_id } = await team.importFeed('value,confidence\na.example,50', 'source=two');
    await team.patch(`${DATA}/sources/${source_id}`, { reliability_score: 0.6 });
    const { confidence, provenance } = await team.get(
      `${INDICATORS}/${(await only('a.example')).id}`,
    );
    assert.equal(confidence, 0.86); // 1 - (1 - 0.8) × (1 - 0.6 × 0.5)
    assert.deepEqual(
      provenance.map((each) => [each.source, each.confidence, each.reliability_score]),
      [
        ['one', null, 0.8],
        ['two', 0.5, 0.6],
      ],
    );
  });

  it('keep their edits and revocations through later imports', async () => {
    await team.importFeed(example('urlhaus.csv'));
    const { id, value } = await only('invoice');
    await team.patch(`${INDICATORS}/${id}`, {
      threat_level: 'phishing',
      confidence: 0.3,
      revoked: true,
    });
    await team.importFeed(String(example('urlhaus.csv')).replace('loader', 'dropper'));
    assertFields((await team.lookUp(value))[0], {
      found: true,
      status: 'revoked',
      threat_level: 'phishing',
      confidence: 0.3,
    });
    assert.deepEqual(await team.search('q=invoice'), []);
    assertFields(await team.patch(`${INDICATORS}/${id}`, { revoked: false, confidence: null }), {
      status: 'active',
      confidence: 0.8,
      sources: ['test'],
    });
    await team.expect(204, 'DELETE', `${INDICATORS}/${id}`);
    assertFields(await only('invoice'), { threat_level: 'malware' });
    await team.expect(409, 'DELETE', `${INDICATORS}/${id}`);
  });

  it('are not kept alive by an edit when their only source goes', async () => {
    const { source_id } = await team.importFeed('a.example');
    await team.patch(`${INDICATORS}/${(await only('a.example')).id}`, { severity: 'low' });
    await team.expect(204, 'DELETE', `${DATA}/sources/${source_id}`);
    assert.deepEqual(
      [await statusesOf(team, 'a.example'), await team.search('active_only=false')],
      [[null], []],
    );
    await idle(team);
    assert.deepEqual(await rowsOf(team, 'listings', { source_id }), []);
    assert.deepEqual(await rowsOf(team, 'search_texts', { source_id }), []);
  });

  it('expire by type and age, are still found, and return with their source', async () => {
    const values = ['192.0.2.1', 'http://a.example/x', 'b.example', MD5];
    const { source_id } = await team.importFeed(values.join('\n'));
    await age(source_id, 29);
    assert.deepEqual(await statusesOf(team, ...values), ['active', 'active', 'active', 'active']);
    await age(source_id, 91);
    assert.deepEqual(await statusesOf(team, ...values), ['expired', 'expired', 'active', 'active']);
    await team.patch(`${DATA}/settings`, { expiry_days: { ipv4: null, md5: 7 } });
    assert.deepEqual(await statusesOf(team, ...values), ['active', 'expired', 'active', 'expired']);
    assertFields(await team.importFeed(values.join('\n')), { updated: 2, unchanged: 2 });
    assert.equal((await team.search()).length, 4);
  });

  it('are revoked by a feed only when all that listed them have taken it back', async () => {
    const [first, second] = [stixObject('a.example'), stixObject('a.example')];
    const revoked = (object) => ({ ...object, revoked: true, modified: daysAgo(-1) });
    await team.importFeed(bundle(first, second));
    assertFields(await team.importFeed(bundle(revoked(first), revoked(stixObject('b.example')))), {
      indicators: 0,
      withdrawn: 0,
    });
    assert.deepEqual(await statusesOf(team, 'a.example', 'b.example'), ['active', null]);
    assertFields(await team.importFeed(bundle(revoked(second), second)), { withdrawn: 1 });
    assert.deepEqual(await statusesOf(team, 'a.example'), ['revoked']);
  });

  it('stay as every standing object has them, in whichever order the files come', async () => {
    const red = { object_marking_refs: [tlpMarkingId('red')], valid_until: daysAgo(-300) };
    const clear = { object_marking_refs: [tlpMarkingId('clear')], valid_until: daysAgo(1) };
    const [first, second] = [stixObject('a.example', red), stixObject('a.example', clear)];
    const state = async (...objects) => {
      await team.importFeed(bundle(...objects));
      const { status, tlp } = await only('a.example');
      return `${status} ${tlp}`;
    };
    const revoked = { ...first, revoked: true, modified: daysAgo(0) };
    assert.deepEqual(
      [await state(first), await state(second), await state(revoked), await state(first)],
      ['active red', 'active red', 'expired clear', 'expired clear'],
    );
  });

  it('keep their marking through a file that states none, and through a mere edit', async () => {
    await team.importFeed('a.example', 'tlp=red');
    await team.importFeed('a.example\nb.example');
    await team.importFeed('c.example', 'tlp=clear');
    await team.patch(`${INDICATORS}/${(await only('c.example')).id}`, {
      severity: 'low',
      revoked: true,
    });
    assertFields(await only('a.example'), { tlp: 'red' });
    assertFields(await only('c.example'), {
      tlp: 'clear',
      status: 'revoked',
      sources: ['default'],
    });
  });

  it('are never so wide that they would block much of the internet', async () => {
    const { indicators, warnings } = await team.importFeed(
      'a.example\nco.uk\n2400::/6\n32.0.0.0/3',
    );
    assert.deepEqual([indicators, warnings.length], [1, 3]);
    assert.match(warnings[0], /co.uk is a public suffix/);
  });

  it('are found by a substring both before and after the index has caught up', async () => {
    const hosts = Array.from({ length: 2500 }, (_, n) => `http://h${n}.example/Path_${n}%25`);
    const { source_id } = await team.importFeed(hosts.join('\n'));
    const counts = () =>
      Promise.all(
        ['PATH_249', '/h_4', '_7%2525', 'example'].map(
          async (q) => (await team.get(`${INDICATORS}/search?q=${q}`)).count,
        ),
      );
    assert.deepEqual(await counts(), [11, 0, 1, 2500]);
    await idle(team);
    assert.equal((await rowsOf(team, 'search_texts', { source_id })).length, 2500);
    assert.deepEqual(await counts(), [11, 0, 1, 2500]);
  });

  it('are paged whole without sorting, with a count that tells only of a next page', async () => {
    const names = Array.from({ length: 300 }, (_, n) => `host-${n}.example.com`);
    await team.importFeed([...names, '203.0.113.9'].join('\n'), 'source=many');
    const page = (query) =>
      team.get(`${INDICATORS}/search?sort=none&type=domain&source=many&${query}`);
    const pages = [
      await page('limit=5'),
      await page('limit=200&offset=5'),
      await page('limit=200&offset=205'),
    ];
    assert.deepEqual(
      pages.map(({ count, next }) => [count, next !== null]),
      [
        [6, true],
        [206, true],
        [300, false],
      ],
    );
    assert.deepEqual(
      pages.flatMap(({ results }) => results.map(({ value }) => value)).sort(),
      names.sort(),
    );
  });

  it('are filtered and sorted by exactly what is shown of them', async () => {
    const row = fc.tuple(
      fc.nat(24),
      fc.constantFrom('', 'malware', 'botnet', 'phishing'),
      fc.constantFrom('', '35', '50', '100'),
      fc.constantFrom('', 'low', 'critical'),
      fc.constantFrom('', '', daysAgo(1), daysAgo(-1)),
    );
    for (const [index, rows] of fc
      .sample(fc.array(row, { minLength: 12, maxLength: 12 }), { seed: 5, numRuns: 4 })
      .entries()) {
      const lines = rows.map(([n, ...rest]) => [`192.0.2.${n}`, ...rest].join());
      const { source_id } = await team.importFeed(
        ['value,threat_level,confidence,severity,expires_at', ...lines].join('\n'),
        `source=s${index}`,
      );
      await team.patch(`${DATA}/sources/${source_id}`, {
        reliability_score: [1, 0.7, 0.45, 0.9][index],
      });
      if (index === 3) await age(source_id, 40);
    }
    const edits = [
      { revoked: true },
      { confidence: 0.1 },
      { severity: 'info' },
      { threat_level: 'others' },
      { expires_at: daysAgo(2) },
      { expires_at: daysAgo(-9) },
    ];
    for (const [index, { id }] of (await team.search('active_only=false&sort=value'))
      .slice(0, 12)
      .entries())
      await team.patch(`${INDICATORS}/${id}`, edits[index % edits.length]);

    const all = await team.search('active_only=false');
    const holds = async (query, test) => {
      const found = (await team.search(query)).map(({ id }) => id).sort();
      assert.deepEqual(
        found,
        all
          .filter(test)
          .map(({ id }) => id)
          .sort(),
        query,
      );
      assert.ok(found.length > 0 && found.length < all.length, query);
    };
    await holds('', ({ status }) => status === 'active');
    await holds('active_only=false&source=s1', ({ sources }) => sources.includes('s1'));
    for (const least of new Set(
      all.map(({ confidence }) => confidence).filter((each) => each > 0.1),
    ))
      await holds(`active_only=false&confidence=${least}`, ({ confidence }) => confidence >= least);
    for (const [field, value] of [
      ['severity', 'low'],
      ['severity', 'info'],
      ['threat_level', 'botnet'],
      ['threat_level', 'others'],
    ])
      await holds(`active_only=false&${field}=${value}`, (each) => each[field] === value);
    const ranks = { null: 0, info: 1, low: 2, critical: 3 };
    for (const field of [
      'last_seen',
      'first_seen',
      'value',
      'confidence',
      'severity',
      'threat_level',
    ]) {
      const keys = (await team.search(`active_only=false&sort=-${field}&limit=7`)).map(
        (each) => ranks[each[field]] ?? each[field],
      );
      assert.equal(keys.length, all.length);
      assert.ok(
        keys.every((key, index) => index === 0 || keys[index - 1] >= key),
        field,
      );
    }
  });
});
