import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { example } from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY, NEW_PASSWORD, PASSWORD } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { exampleRequest } from '../support/examples.ts';
import { newTeam } from '../support/server.ts';
import { specOperations } from '../support/spec.ts';
import { updateRows, withStore } from '../support/store.ts';

const ASSETS = `${GUARDIAN}/assets/`;

// Kept by hand: what is sent with POST but changes nothing that anyone can see.
const UNAUDITED = [
  'Look up CVEs',
  'Exchange an MCP message', // its calls are audited as what they are
  'Check a target against the scan scope',
  'Cancel a scan job', // the example has ended already
  'Cancel an execution', // likewise
  'Validate a playbook',
  'Dry-run a playbook',
  "Get a token for a browser's login",

  'Send telemetry events', // it would drown the log
  'Look up many values',
  'Ask for a password reset',
  'Ask for an email verification',
];

describe('the audit log', () => {
  let owner, log;
  beforeEach(async () => {
    owner = await newTeam();
    log = `${IDENTITY}/teams/${owner.teamId}/audit`;
  });
  const addAsset = (caller, name = 'web-01') =>
    caller.send('POST', ASSETS, { json: { name, asset_type: 'server', description: 'private' } });
  const actions = async (query) =>
    (await owner.list(`${log}?${query}`)).map(({ action }) => action);

  it("records every operation that changes anything, under its request's id and with no secret", async () => {
    for (const operation of specOperations.filter((each) => each.method !== 'get')) {
      const { sender, method, target, options, parts } = await exampleRequest(operation, owner);
      const { headers, body } = await sender.send(method, target, options);
      const entries = await withStore(owner, (db) =>
        db.all(db.from('audit_entries').where({ request_id: headers['x-request-id'] })),
      );
      assert.equal(entries.length > 0, !UNAUDITED.includes(operation.summary), operation.summary);
      const secrets = Object.entries({ ...parts.body, ...body }).filter(([name]) =>
        /password|token|^key|secret|code$|ticket|challenge/.test(name),
      );
      for (const [name, value] of secrets.filter(([, value]) => value?.length > 10)) {
        assert.ok(!JSON.stringify(entries).includes(value), `${name} of ${operation.operationId}`);
      }
    }
  });

  it('says who did what, when, and with which key', async () => {
    const [key, before] = [await owner.newKey(), new Date().toISOString()];
    const { body, headers } = await addAsset(key);
    const [entry] = (await owner.get(log)).results;
    assertFields(entry, {
      sequence: 3,
      service: 'guardian',
      action: 'createAsset',
      user_id: owner.id,
      email: owner.email,
      key_prefix: key.record.prefix,
      address: '127.0.0.1',
      request_id: headers['x-request-id'],
      resource_id: body.id,
      fields: ['asset_type', 'description', 'name'],
      details: { asset_type: 'server', name: 'web-01' },
    });
    assert.ok(entry.created_at >= before);
  });

  it('records the end of a job under the request that asked for it', async () => {
    const { id } = await owner.importReport(example('office.nessus'));
    await owner.importFeed('<html>', 'source=broken', 400);
    const [ended, asked] = (await owner.get(`${log}?resource_id=${id}`)).results;
    assertFields(asked, {
      action: 'importReport',
      details: { target: 'test', dry_run: false, wait: true },
    });
    assertFields(ended, {
      action: 'guardian.import',
      request_id: asked.request_id,
      user_id: owner.id,
      details: { outcome: 'completed' },
    });
    assert.deepEqual((await owner.get(`${log}?action=data.import`)).results[0].details, {
      outcome: 'failed',
    });
    assert.equal((await owner.get(log)).count, 5);
  });

  it('records no read and nothing that was refused', async () => {
    await owner.assets();
    await owner.expect(404, 'DELETE', `${ASSETS}none/`);
    await owner.expect(409, 'POST', `${IDENTITY}/teams/${owner.teamId}/leave`);
    assert.deepEqual(await actions(''), ['register']);
  });

  it('can be searched', async () => {
    const member = await owner.newMember('member');
    await addAsset(member, '100%_Real');
    await addAsset(owner, '100 real');
    const { created_at } = (await owner.get(`${log}?service=guardian`)).results[1];
    assert.deepEqual(await actions(`user_id=${member.id}`), ['createAsset', 'register']);
    assert.deepEqual(await actions('q=%25_real'), ['createAsset']);
    assert.deepEqual(await actions(`q=${encodeURIComponent(member.email)}&action=inviteMember`), [
      'inviteMember',
    ]);
    const inZone = encodeURIComponent(
      new Date(Date.parse(created_at) + 7_200_000).toISOString().replace('Z', '+02:00'),
    );
    assert.deepEqual(await actions(`since=${inZone}&limit=1`), ['createAsset', 'createAsset']);
    assert.deepEqual(await actions(`until=${inZone}`), ['register', 'inviteMember', 'register']);
  });

  it('stays one chain under changes made at once, with any text', async () => {
    await Promise.all(
      ['a\0b', '\ud800', 'Zürich "警告"\n', ...'abcdefghijklmnopq'].map((name) =>
        addAsset(owner, name),
      ),
    );
    assertFields(await owner.get(`${log}/verify`), { is_intact: true, entries: 21, fault: null });
  });

  it('shows a changed or missing entry, and with an earlier head a lost end', async () => {
    for (const name of 'abcd') await addAsset(owner, name);
    const { head } = await owner.get(`${log}/verify`);
    const row = (sequence) => ({ team_id: owner.teamId, sequence });
    const drop = (sequence) =>
      withStore(owner, (db) => db.change(db.from('audit_entries').where(row(sequence)).delete()));
    const fault = async (query = '') => (await owner.get(`${log}/verify?${query}`)).fault;
    const verify = (...args) =>
      merlon(owner.connection.settings, ['audit', 'verify', '--team', owner.teamId, ...args]);
    assertFields(await verify('--head', head), {
      code: 0,
      stdout: `${owner.teamId}: intact, 5 entries, head ${head}\n`,
    });

    await drop(5);
    assert.equal(await fault(), null);
    assert.match(await fault(`head=${head}`), /cut short/);
    await drop(3);
    assert.match(await fault(), /Entry 3 is missing/);
    await updateRows(owner, 'audit_entries', row(2), { details: 'not even JSON' });
    assertFields(await verify(), {
      code: 1,
      stdout: `${owner.teamId}: BROKEN. Entry 2 has been changed.\n`,
    });
  });

  it('exports what can be verified without the database, however it was saved', async () => {
    await addAsset(owner, 'Zürich');
    const [text, file] = [await owner.get(`${log}/export`), join(scratchFolder(), 'audit.ndjson')];
    const verify = (content) => (
      writeFileSync(file, content),
      merlon({}, ['audit', 'verify', '--file', file])
    );
    for (const content of [
      text,
      gzipSync(text),
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`, 'utf16le'),
    ]) {
      assert.match((await verify(content)).stdout, /intact, 2 entries/);
    }
    for (const [content, cause] of [
      [text.replace('Zürich', 'Geneva'), /Entry 2 has been changed/],
      [text.slice(0, -20), /Line 2 .* not an audit entry/],
      ['', /no entries/],
    ]) {
      const { code, stdout, stderr } = await verify(content);
      assert.equal(code, 1);
      assert.match(stdout + stderr, cause);
    }
  });

  it('exports CSV in which no cell is a formula', async () => {
    const email = `=cmd|calc+${owner.email}`;
    await owner.invite(email);
    const rows = parse(await owner.get(`${log}/export?format=csv`), { columns: true });
    assertFields(rows[1], { sequence: '2', action: 'inviteMember', resource_id: `'${email}` });
    assert.equal(JSON.parse(rows[1].details).email, email);
  });

  it("shows users their own activity, and a team what a superuser does to a member's account", async () => {
    const member = await owner.newMember('member');
    await addAsset(member);
    await addAsset(owner);
    await member.tryLogIn(member.email, 'wrong');
    const json = { password: NEW_PASSWORD, current_password: PASSWORD };
    await (
      await owner.superuser()
    ).expect(200, 'PATCH', `${IDENTITY}/users/${member.id}`, { json });
    assertFields((await owner.get(log)).results[0], {
      action: 'updateUser',
      email: 'admin@example.com',
      resource_id: member.id,
    });

    const again = await member.logIn(member.email, NEW_PASSWORD);
    const activity = async () =>
      (await again.list(`${IDENTITY}/admin/me/activity`)).map(({ action }) => action);
    assert.deepEqual(await activity(), [
      'login',
      'updateUser',
      'failedLogin',
      'createAsset',
      'login',
      'register',
    ]);
    await again.expect(200, 'POST', `${IDENTITY}/teams/${owner.teamId}/leave`);
    assert.ok(!(await activity()).includes('createAsset'));
    await again.join(owner, 'viewer');
    assert.equal((await activity())[0], 'acceptInvitation');
  });
});
