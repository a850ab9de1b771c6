import assert from 'node:assert/strict';
import { join } from 'node:path';
import jwt from 'jsonwebtoken';
import knex from 'knex';
import { indicatorId } from '../../db/data/listings.ts';
import { newRow } from '../../db/guardian/assets.ts';
import { migrate } from '../../db/migrate.ts';
import { hashPassword } from '../../domain/identity/passwords.ts';
import { hashOf } from '../../domain/identity/secrets.ts';
import { derivedId, newId } from '../../platform/ids.ts';
import { Keyring } from '../../platform/keyring.ts';
import { trivyReport } from '../../test-support/files.ts';
import { startTeams } from '../../test-support/stand-ins/teams.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, PASSWORD } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { statusesOf } from '../support/data.ts';
import { runOf } from '../support/playbooks.ts';
import { JWT_SECRET_KEY, newSettings, startServer } from '../support/server.ts';
import { minutesFromNow } from '../support/store.ts';

/** Makes a database as the release with that many migrations left it. */
async function storeAt(count, { DATA_DIR, DATABASE_URL }, rows) {
  const sqlite = {
    client: 'better-sqlite3',
    useNullAsDefault: true,
    connection: { filename: join(DATA_DIR, 'merlon.db') },
  };
  const db = knex(DATABASE_URL ? { client: 'pg', connection: DATABASE_URL } : sqlite);
  await migrate(db, count);
  for (const [table, row] of Object.entries(rows))
    await db(table).insert(JSON.parse(JSON.stringify(row)));
  await db.destroy();
}

async function ownerRows(user_id, team_id, email, times) {
  const flags = { is_active: 1, is_superuser: 1, is_verified: 0 };
  return {
    users: { id: user_id, email, password_hash: await hashPassword(PASSWORD), ...flags, ...times },
    teams: { id: team_id, name: 'First', owner_id: user_id, ...times },
    memberships: { team_id, user_id, role: 'owner', joined_at: times.created_at },
  };
}

describe('a database from before keys and the audit log', () => {
  it('keeps its users, teams, logins, invitations and assets', async () => {
    const settings = await newSettings({ JWT_SECRET_KEY });
    const [user_id, team_id, jti, email] = [newId(), newId(), newId(), 'first@example.com'];
    const [created_at, expires_at] = [minutesFromNow(-1), minutesFromNow(29)];
    const times = { created_at, updated_at: created_at };
    const counts = {
      critical_count: 0,
      high_count: 0,
      medium_count: 0,
      low_count: 0,
      info_count: 0,
    };
    await storeAt(5, settings, {
      ...(await ownerRows(user_id, team_id, email, times)),
      logins: { id: jti, user_id, created_at, expires_at },
      invitations: {
        team_id,
        email: 'second@example.com',
        role: 'viewer',
        token_hash: hashOf('invited'),
        expires_at,
      },
      assets: {
        team_id,
        id: newId(),
        name: 'web-01',
        asset_type: 'server',
        tags: '[]',
        scan_status: 'pending',
        ...counts,
        ...times,
      },
    });
    assert.match((await merlon(settings, ['admin', 'unlock', email])).stderr, /yet to start on it/);

    const server = await startServer(settings);
    const user = server.anonymous.bearing(
      jwt.sign({ sub: user_id, aud: 'merlon:auth', jti }, JWT_SECRET_KEY, { expiresIn: 600 }),
    );
    assertFields((await user.get(`${IDENTITY}/teams`))[0], {
      name: 'First',
      requires_second_factor: false,
    });
    assertFields((await user.get(`${IDENTITY}/users/me/logins`))[0], {
      id: jti,
      method: 'password',
      address: null,
    });
    await user.logIn(email);
    const invited = await user.signUp('second@example.com', 'invited');
    assert.equal(
      (await (await invited.newKey()).get(`${GUARDIAN}/assets/`)).results[0].name,
      'web-01',
    );
    assertFields(await user.get(`${IDENTITY}/teams/${team_id}/audit/verify`), {
      is_intact: true,
      entries: 2,
    });
    await server.stop();
  });
});

describe('a database from before fetched sources', () => {
  it('keeps its indicators, shows none of a half import, and allows its assets', async () => {
    const settings = await newSettings();
    const [team_id, source_id, email, created_at] = [
      newId(),
      newId(),
      'first@example.com',
      minutesFromNow(-60),
    ];
    const times = { created_at, updated_at: created_at };
    const listing = (type, value, added_in = 1) => ({
      ...{
        team_id,
        source_id,
        indicator_id: indicatorId(value),
        added_in,
        type,
        value,
        tags: '[]',
      },
      ...{
        status: 'active',
        threat_level: 'others',
        first_seen: created_at,
        last_seen: created_at,
      },
    });
    await storeAt(7, settings, {
      ...(await ownerRows(newId(), team_id, email, times)),
      assets: {
        team_id,
        ...newRow({ name: 'web', asset_type: 'server', ip_address: '198.51.100.7' }),
        cloud: undefined,
      },
      sources: {
        ...{
          team_id,
          id: source_id,
          name: 'notes',
          source_type: 'upload',
          version: 1,
          indicators_count: 2,
        },
        ...{ prefixes: '{"4":[24],"6":[]}', last_update: created_at, created_at },
      },
      listings: [
        listing('cidr', '198.51.100.0/24'),
        listing('domain', 'bad.example'),
        listing('domain', 'staged.example', 2),
      ],
    });
    const server = await startServer(settings);
    const user = await server.anonymous.logIn(email);
    assert.deepEqual(await statusesOf(user, '198.51.100.8', '198.51.100.7', 'staged.example'), [
      'active',
      'allowlisted',
      null,
    ]);
    assertFields((await user.search('q=bad.ex'))[0], { sources: ['notes'], last_seen: created_at });
    assert.match(await user.get(`${DATA}/sources/${source_id}/stream`), /bad.example/);
    assertFields(await user.importFeed('bad.example\nnew.example', 'source=notes'), {
      source_id,
      created: 1,
      unchanged: 1,
    });
    assert.equal((await user.search()).length, 3);
    await server.stop();
  });
});

describe('a database from before triage', () => {
  it('keeps its findings, gives them deadlines, and matches them to the next report', async () => {
    const settings = await newSettings();
    const [user_id, team_id, asset_id, email, cve] = [
      newId(),
      newId(),
      newId(),
      'first@example.com',
      'CVE-2024-1001',
    ];
    const [created_at, vulnerability_id, id] = [
      minutesFromNow(-40 * 24 * 60),
      derivedId(team_id, cve),
      newId(),
    ];
    const times = { created_at, updated_at: created_at };
    const counts = {
      critical_count: 0,
      high_count: 1,
      medium_count: 0,
      low_count: 0,
      info_count: 0,
    };
    const lists = { aliases: '[]', cwe_ids: '[]', links: '[]', exploit_links: '[]' };
    const [rating, scope] = [
      { status: 'open', severity: 3 },
      { team_id, asset_id, scanner: 'trivy', target: 'test' },
    ];
    await storeAt(5, settings, {
      ...(await ownerRows(user_id, team_id, email, times)),
      assets: {
        team_id,
        id: asset_id,
        name: 'a',
        import_key: 'a',
        asset_type: 'container',
        tags: '[]',
        scan_status: 'scanned',
        ...counts,
        ...times,
      },
      scans: {
        ...scope,
        id: newId(),
        status: 'completed',
        file_digest: '0',
        vulnerabilities_found: 1,
        imported_at: created_at,
      },
      vulnerabilities: {
        team_id,
        id: vulnerability_id,
        identifier: cve,
        title: cve,
        described_by: 'trivy',
        has_exploit: 0,
        ...rating,
        ...lists,
        ...times,
      },
      occurrences: {
        ...scope,
        ...rating,
        id,
        vulnerability_id,
        package: 'libexample',
        needs_login: 0,
        detected_at: created_at,
        updated_at: created_at,
      },
    });
    const server = await startServer(settings);
    const user = await server.anonymous.logIn(email);
    const [found] = await eventually(
      () => user.vulnerabilities('overdue=true'),
      (list) => list.length,
    );
    assertFields(found, {
      id: vulnerability_id,
      risk_score: 40,
      priority: 'high',
      detected_at: created_at,
    });
    assertFields(await user.importReport(trivyReport('a', [cve])), {
      created: 0,
      closed: 0,
      unchanged: 1,
    });
    assert.deepEqual(
      (await user.occurrences(found)).map((each) => each.id),
      [id],
    );
    await server.stop();
  });
});

describe('a database from before playbooks', () => {
  it('can turn on an integration whose platform had no connector then, and use it in a playbook', async () => {
    const settings = await newSettings({ SECRET_KEY: JWT_SECRET_KEY, OUTBOUND_ALLOW: '127.0.0.1' });
    const [user_id, team_id, id, email] = [newId(), newId(), newId(), 'first@example.com'];
    const [teams, created_at] = [await startTeams(), minutesFromNow(-1)];
    const times = { created_at, updated_at: created_at };
    const sealed = new Keyring(JWT_SECRET_KEY).sealJson('connections', `${team_id}/${id}`, {
      url: teams.url,
      credentials: {},
    });
    await storeAt(12, settings, {
      ...(await ownerRows(user_id, team_id, email, times)),
      integrations: {
        ...{
          team_id,
          id,
          name: 'Chat',
          platform: 'Microsoft Teams',
          integration_type: 'notification',
        },
        ...{ sealed, config: '{}', status: 'inactive', synced_items: 0, ...times },
      },
    });
    const server = await startServer(settings);
    const user = await server.anonymous.logIn(email);
    assertFields(await user.patch(`${GUARDIAN}/integrations/${id}/`, { enabled: true }), {
      connector: 'teams',
      status: 'active',
    });
    await runOf(user, {
      steps: [{ id: 'tell', action: 'teams.send_message', parameters: { title: 'Hello' } }],
    });
    assert.equal(teams.messages[0].lines[0], 'Hello');
    await server.stop();
  });
});

describe('a database from before proof', () => {
  it("weighs exposure anew, and keeps all of an instance's addresses off the block lists", async () => {
    const settings = await newSettings();
    const [user_id, team_id, email, time] = [
      newId(),
      newId(),
      'first@example.com',
      minutesFromNow(-1),
    ];
    const times = { created_at: time, updated_at: time };
    const resource = {
      ...{
        account_id: '111122223333',
        resource_id: 'arn:aws:ec2:us-east-1:111122223333:instance/i-01',
      },
      ...{
        resource_type: 'AWS::EC2::Instance',
        region: 'us-east-1',
        addresses: ['10.0.0.5', '198.51.100.5'],
      },
      ...{ hostname: null, is_reachable: true, reachability: 'Port 22 is open.', is_gone: false },
    };
    const asset = newRow({
      name: 'web',
      asset_type: 'server',
      ip_address: '10.0.0.5',
      exposure: 'internet',
    });
    const [id, rating] = [newId(), { status: 'open', severity: 3, cvss_score: 8 }];
    await storeAt(14, settings, {
      ...(await ownerRows(user_id, team_id, email, times)),
      assets: { ...asset, team_id, cloud: JSON.stringify({ resource, given: {} }) },
      vulnerabilities: {
        ...{
          team_id,
          id,
          identifier: 'CVE-2024-6387',
          title: 'x',
          described_by: 'trivy',
          has_exploit: 0,
        },
        ...{
          aliases: '[]',
          cwe_ids: '[]',
          links: '[]',
          exploit_links: '[]',
          is_exposed: 1,
          risk_rank: 1050,
        },
        ...{ ...rating, ...times },
      },
      occurrences: {
        ...{
          team_id,
          id: newId(),
          vulnerability_id: id,
          asset_id: asset.id,
          scanner: 'trivy',
          target: 'web',
        },
        ...{ ...rating, needs_login: 0, detected_at: time, updated_at: time },
      },
    });
    const server = await startServer(settings);
    const team = await server.anonymous.logIn(email);
    await eventually(
      async () => (await team.list(`${GUARDIAN}/fixes/`))[0].risk_score === 40 + 10 + 15,
    );
    await eventually(
      async () => (await team.lookUp('198.51.100.5'))[0].allowlisted_by === 'assets',
    );
    await server.stop();
  });
});
