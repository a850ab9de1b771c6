import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { verifyEvidence } from '../../platform/evidence/verify.ts';
import { unzip } from '../../test-support/archives.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { trivyReport, zip } from '../../test-support/files.ts';
import { findProgram } from '../../test-support/programs.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import { assertEnds, job, shell } from '../cli/shell.ts';
import { GUARDIAN, PASSWORD, RESPONDER } from '../support/api.ts';
import { storeScan } from '../support/cloud-examples.ts';
import { daysAgo, rowsOf } from '../support/data.ts';
import { newAsset } from '../support/guardian-examples.ts';
import { newTeam } from '../support/server.ts';
import { updateRows } from '../support/store.ts';

const dateOf = (days) => daysAgo(days).slice(0, 10);

function saved(content, name = 'evidence.zip', folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('coverage', () => {
  it('calls what is not set up, or cannot be read, by that name and never complete', async () => {
    const team = await newTeam();
    const statusesFor = async (caller) => {
      const { is_complete, areas } = await caller.get(`${RESPONDER}/coverage`);
      assert.equal(is_complete, false);
      // The CVE facts, which count among the feeds, are shared with other tests.
      return areas.slice(1).map(({ status }) => status);
    };
    assert.deepEqual(await statusesFor(team), ['not_set_up', 'not_set_up', 'not_set_up', 'ok']);
    await newAsset(team);
    assert.deepEqual(await statusesFor(await team.newMember('viewer')), [
      'not_set_up',
      'blind',
      'not_set_up',
      'ok',
    ]);
    assert.deepEqual(
      await statusesFor(await team.newKey({ scopes: ['responder:read'] })),
      Array(4).fill('unknown'),
    );
  });

  it('forgets a scan that could not sign in once a later one of that name has', async () => {
    const team = await newTeam();
    const problems = async () =>
      (await team.get(`${RESPONDER}/coverage`)).areas[3].blind_spots.map(({ problem }) => problem);
    const failure = {
      status: 'failed',
      error: 'The keys were rejected.',
      aws_account_id: null,
      figures: null,
    };
    await storeScan(team, {}, { ...failure, account_id: 'unnamed' });
    assert.deepEqual(await problems(), ['failing']);
    await storeScan(team, undefined, { account_id: 'unnamed' });
    assert.ok(!(await problems()).includes('failing'));
  });

  it('and exposure are gates of the command', async () => {
    const team = await newTeam();
    await newAsset(team, { name: 'forgotten-nas' });
    const run = await job(team);
    const coverage = await run('coverage --fail-on blind');
    assertEnds(coverage, 1);
    assert.match(coverage.stdout, /assets +forgotten-nas +never/);
    assertEnds(await run('exposure openssl --fail-on match'), 3, /no whole list of their software/);
    assertEnds(await run('exposure CVE-21-44228'), 2, /cve/);
  });
});

describe('evidence', () => {
  let team, files;
  const exported = (query = '', caller = team) => caller.get(`${RESPONDER}/evidence?${query}`);
  before(async () => {
    team = await newTeam();
    await team.importReport(trivyReport('old', ['CVE-2020-31003']), 'target=old');
    await team.importReport(trivyReport('old', []), 'target=old');
    await updateRows(
      team,
      'occurrences',
      { team_id: team.teamId },
      { detected_at: daysAgo(50), closed_at: daysAgo(40) },
    );
    await team.importReport(
      trivyReport('shop', [
        { VulnerabilityID: 'CVE-2024-31003', Title: '=1+1 <script>alert(1)</script>' },
      ]),
    );
    files = await unzip(await exported());
  });

  it('holds only its period, and keeps text as text', async () => {
    const rows = (each) => parse(each['findings.csv'], { columns: true });
    assert.deepEqual(
      rows(files).map(({ identifier, title }) => [identifier, title[0]]),
      [['CVE-2024-31003', "'"]],
    );
    assert.doesNotMatch(files['report.html'].toString(), /<script/);
    assert.match(files['report.html'].toString(), /At the end; 0 at the start/);

    const archive = await exported(`from=${dateOf(45)}&to=${dateOf(10)}`);
    const earlier = await unzip(archive);
    assert.deepEqual(
      rows(earlier).map(({ identifier }) => identifier),
      ['CVE-2020-31003'],
    );
    assert.match(earlier['report.html'].toString(), /At the end; 1 at the start/);
    assertFields((await verifyEvidence(saved(archive))).manifest.audit, { entries: 0, head: null });
  });

  it('is refused for a period that makes no sense, and for a key that may not read all of it', async () => {
    for (const query of [
      `from=${dateOf(1)}&to=${dateOf(2)}`,
      `from=${dateOf(-2)}`,
      `from=${dateOf(366)}`,
      'to=0001-01-01',
      'from=yesterday',
    ])
      await team.expect(400, 'GET', `${RESPONDER}/evidence?${query}`);
    await (
      await team.newKey({ scopes: ['responder:admin'] })
    ).expect(403, 'GET', `${RESPONDER}/evidence`);
    await (
      await team.newKey({ scopes: ['responder:read'] })
    ).expect(403, 'GET', `${RESPONDER}/report`);
  });

  it('fails its check if anything is changed, added or removed', async () => {
    const fewer = { ...files };
    delete fewer['cases.csv'];
    const foreign = await unzip(await exported('', await newTeam()));
    for (const [changed, fault] of [
      [{ ...files, 'audit.ndjson': '' }, /audit.ndjson has been changed/],
      [{ ...files, 'more.csv': 'x' }, /more.csv has been added/],
      [fewer, /cases.csv is missing/],
      [{ ...files, SHA256SUMS: foreign.SHA256SUMS }, /signature does not fit/],
      [{ ...files, 'public-key.pem': foreign['public-key.pem'] }, /signature does not fit/],
    ])
      await assert.rejects(verifyEvidence(saved(zip(changed))), fault);
    await verifyEvidence(saved(zip(files)));
  });

  it("is saved by the command, which tells the team's key from another's", async () => {
    const [run, path] = [await job(team), join(scratchFolder(), 'q1.zip')];
    assertEnds(await run(['evidence', 'export', path]), 4, /merlon login --admin/);
    const admin = shell();
    await admin(
      `login ${run.env.MERLON_URL} --admin --email ${team.email} --password-stdin`,
      PASSWORD,
    );
    const { json } = await admin(['evidence', 'export', path, '--json']);
    assertEnds(await run(['evidence', 'verify', path, '--key', json.fingerprint]), 0, /^$/);
    const { fingerprint } = await (await newTeam()).get(`${RESPONDER}/evidence/key`);
    assertEnds(await run(['evidence', 'verify', path, '--key', fingerprint]), 1);
  });

  it('does not pass off a log that was tampered with as sound', async () => {
    const other = await newTeam();
    await other.post(`${GUARDIAN}/assets/`, { name: 'a', asset_type: 'server' });
    const [{ sequence }] = await rowsOf(other, 'audit_entries', { action: 'createAsset' });
    await updateRows(
      other,
      'audit_entries',
      { team_id: other.teamId, sequence },
      { email: 'x@example.com' },
    );
    await assert.rejects(
      verifyEvidence(saved(await exported('', other))),
      /chain is broken.*has been changed/,
    );
  });

  describeWith(findProgram('openssl'), 'openssl', 'without Merlon', () => {
    it("verifies by its README's commands", async () => {
      const cwd = scratchFolder();
      for (const [name, content] of Object.entries(files)) saved(content, name, cwd);
      const commands = files['README.txt'].toString().match(/^ +(openssl|sha256sum) .*/gm);
      const output = execFileSync('sh', ['-ec', commands.join('\n')], { cwd, encoding: 'utf8' });
      assert.ok(output.startsWith((await team.get(`${RESPONDER}/evidence/key`)).fingerprint));
      assert.match(output, /Signature Verified Successfully[^]*findings.csv: OK/);
    });
  });
});
