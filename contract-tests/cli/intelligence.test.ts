import assert from 'node:assert/strict';
import { freePort } from '../../scripts/free-port.ts';
import { DATA } from '../support/api.ts';
import { newTeam } from '../support/server.ts';
import { assertEnds, job } from './shell.ts';

async function teamWithFeed() {
  const team = await newTeam();
  await team.importFeed('203.0.113.9\nhttp://bad.example.net/a.exe\n', 'source=notes');
  return { team, run: await job(team) };
}

describe('merlon lookup', () => {
  it('finds a hit beyond the first thousand values, and defangs it', async () => {
    const { run } = await teamWithFeed();
    const clean = Array.from({ length: 1000 }, (_, n) => `h${n}.example.com\n`).join('');
    const result = await run(
      'lookup - --hits --fail-on active',
      `${clean}http://bad.example.net/a.exe`,
    );
    assertEnds(result, 1, /^Failed: 1 /m);
    assert.match(
      result.stdout,
      /\nactive +hxxp:\/\/bad\[\.\]example\[\.\]net\/a\[\.\]exe +exact .* notes\n\n1 of 1,001 /,
    );
  });

  it('passes only while every value was read and no source is stale', async () => {
    const { team, run } = await teamWithFeed();
    const [clean, unread, none] = await Promise.all([
      run('lookup 192.0.2.200 --fail-on listed'),
      run('lookup 192.0.2.200 nonsense --fail-on listed'),
      run('lookup --fail-on listed', '# nothing\n'),
    ]);
    // Other tests may have left a public feed stale, which all teams share.
    const json = { indicators: ['192.0.2.200'] };
    const { stale_sources } = await team.post(`${DATA}/indicators/bulk-lookup`, json, 200);
    assertEnds(clean, stale_sources.length > 0 ? 3 : 0);
    assertEnds(unread, 3, /1 value could not be read/);
    assertEnds(none, 2, /Give values/);

    await team.post(`${DATA}/sources`, {
      name: 'partner',
      url: `http://127.0.0.1:${await freePort()}/`,
    });
    assertEnds(await run('lookup 192.0.2.200 --fail-on listed'), 3, /source partner is stale/);
  });
});

describe('merlon analyze', () => {
  it('fails on an accused value, passes an allowed one, and cannot tell of an unknown one', async () => {
    const { team, run } = await teamWithFeed();
    await team.post(`${DATA}/allow-lists/entries`, { value: '192.0.2.201', reason: 'Ours.' });
    const gate = '--pap red --fail-on suspicious';
    const [listed, allowed, unknown] = await Promise.all([
      run(`analyze 203[.]0[.]113[.]9 ${gate}`),
      run(`analyze 192.0.2.201 ${gate}`),
      run(`analyze --extract - ${gate} --json`, 'From 192.0.2.201 to 192.0.2[.]200.'),
    ]);
    assertEnds(listed, 1);
    assert.match(
      listed.stdout,
      /\nmalicious +203\[\.\]0\[\.\]113\[\.\]9 +0\.80 +listed\n[^]*listed in "notes"/,
    );
    assertEnds(allowed, 0, /^Passed/);
    assertEnds(unknown, 3, /is unknown, which is not clean/);
    assert.deepEqual(
      unknown.json.analyses.map(({ ioc, verdict, pap }) => [ioc.value, verdict, pap]),
      [
        ['192.0.2.201', 'benign', 'red'],
        ['192.0.2.200', 'unknown', 'red'],
      ],
    );
  });
});
