import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openEngine } from '../../db/engines/index.ts';
import { PLATFORM_TEAM } from '../../db/team-db.ts';
import { projectPath } from '../../scripts/project.ts';
import { trivyReport } from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, IDENTITY, RESPONDER } from '../support/api.ts';
import { daysAgo, idle, rowsOf } from '../support/data.ts';
import { newAsset, newTicket } from '../support/guardian-examples.ts';
import { newSettings, startServer } from '../support/server.ts';
import { makeDue, updateRows, withStore } from '../support/store.ts';

const LIMITS = ['HISTORY_DAYS', 'CLOSED_RECORD_DAYS', 'AUDIT_LOG_DAYS', 'INDICATOR_HISTORY_DAYS'];

describe('retention, with its limits at 30 days', () => {
  let server, team;
  before(async () => {
    server = await startServer(
      await newSettings(Object.fromEntries(LIMITS.map((name) => [name, '30']))),
    );
  });
  beforeEach(async () => (team = await server.anonymous.newTeam()));
  after(() => server.stop());

  const age = (table, column, where = {}) =>
    updateRows(team, table, { team_id: team.teamId, ...where }, { [column]: daysAgo(31) });

  async function keepHouse() {
    const done = { team_id: PLATFORM_TEAM, name: 'platform.housekeeping', state: 'completed' };
    const rounds = () => withStore(team, (db) => db.count(db.from('jobs').where(done)));
    const before = await rounds();
    await makeDue(team, done.name);
    await eventually(async () => (await rounds()) > before);
    await idle(team);
  }

  it('is stated for each table', async () => {
    const engine = await openEngine(server.settings);
    const snapshot = await engine.openSnapshot();
    const names = (await snapshot.tables()).map(({ name }) => name);
    await snapshot.close().then(() => engine.close());
    const page = readFileSync(projectPath('docs', 'retention.md'), 'utf8');
    assert.deepEqual(
      names.filter((name) => !name.startsWith('knex_') && !page.includes(`\`${name}\``)),
      [],
    );
  });

  it('drops old imports and scans, but not the scan that the next import is judged against', async () => {
    const reports = [['CVE-2024-1000', 'CVE-2024-1001'], ['CVE-2024-1000']].map((ids) =>
      trivyReport('shop', ids),
    );
    const old = await team.importReport(reports[0]);
    const recent = await team.importReport(reports[1]);
    await age('imports', 'completed_at', { id: old.id });
    await age('scans', 'imported_at');
    await keepHouse();
    await team.expect(404, 'GET', `${GUARDIAN}/imports/${old.id}/`);
    await team.get(`${GUARDIAN}/imports/${recent.id}/`);
    assert.equal((await rowsOf(team, 'scans')).length, 1);
    assertFields(await team.importReport(reports[1]), { created: 0, unchanged: 1, closed: 0 });
  });

  it('drops closed cases with their alerts, and closed tickets, and gives no number twice', async () => {
    const alert = await team.post(`${RESPONDER}/alerts`, { title: 'Seen' });
    const open = (title, more) => team.post(`${RESPONDER}/cases`, { title, ...more });
    const cases = [
      await open('Goes', { alert_ids: [alert.id] }),
      await open('Open'),
      await open('Newest'),
    ];
    for (const { id } of [cases[0], cases[2]])
      await team.patch(`${RESPONDER}/cases/${id}`, {
        status: 'closed',
        resolution: 'false_positive',
      });
    const [done, pending] = [await newTicket(team), await newTicket(team)];
    await team.patch(`${GUARDIAN}/remediation-tickets/${done.id}/`, { status: 'resolved' });
    for (const table of ['alerts', 'cases', 'tickets']) await age(table, 'updated_at');
    await keepHouse();
    const titles = (await team.list(`${RESPONDER}/cases`)).map(({ title }) => title);
    assert.deepEqual(
      [titles.sort(), await team.list(`${RESPONDER}/alerts`)],
      [['Newest', 'Open'], []],
    );
    assert.deepEqual(
      (await team.list(`${GUARDIAN}/remediation-tickets/`)).map(({ id }) => id),
      [pending.id],
    );
    assert.equal((await open('Next')).number, 'CASE-4');
  });

  it('forgets what a feed stopped listing, and nothing that it lists or the team has added', async () => {
    await team.importFeed('gone.example\nkept.example');
    const { source_id } = await team.importFeed('kept.example\nnew.example');
    await team.post(`${DATA}/indicators`, { value: 'own.example' });
    await idle(team);
    for (const value of ['gone.example', 'own.example'])
      await age('listings', 'last_seen', { value });
    await keepHouse();
    const results = await team.lookUp('gone.example', 'kept.example', 'new.example', 'own.example');
    assert.deepEqual(
      results.map(({ found }) => found),
      [false, true, true, true],
    );
    assert.equal((await team.get(`${DATA}/sources/${source_id}`)).indicators_count, 2);
    const texts = (await rowsOf(team, 'search_texts', { source_id })).map(({ text }) => text);
    assert.deepEqual(texts.sort(), ['kept.example', 'new.example']);
    assert.equal((await team.importFeed('gone.example\nkept.example')).created, 1);
  });

  it('trims the audit log so that it verifies, and a further cut does not', async () => {
    const log = `${IDENTITY}/teams/${team.teamId}/audit`;
    for (const name of ['a', 'b', 'c']) await newAsset(team, { name, ip_address: undefined });
    for (const sequence of [1, 2]) await age('audit_entries', 'created_at', { sequence });
    const { count } = await team.get(log);
    await keepHouse();
    const { results } = await team.get(log);
    assert.deepEqual(
      [results[0].action, results[0].details.through, results.at(-1).sequence],
      ['trimAuditLog', 2, 3],
    );
    assertFields(await team.get(`${log}/verify`), { is_intact: true, entries: count - 1 });
    await withStore(team, (db) => db.team(team.teamId).remove('audit_entries', { sequence: 3 }));
    assertFields(await team.get(`${log}/verify`), { is_intact: false, entries: 0 });
  });
});
