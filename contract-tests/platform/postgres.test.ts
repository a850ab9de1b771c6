import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { hasPostgres, startPostgres } from '../../test-support/postgres.ts';
import { describeWith, eventually } from '../../test-support/suites.ts';
import { GUARDIAN, IDENTITY } from '../support/api.ts';
import { newSettings, startServer } from '../support/server.ts';

describeWith(hasPostgres, "PostgreSQL's server programs", 'two processes on one PostgreSQL', () => {
  let postgres, first, second, team;
  before(async () => {
    postgres = await startPostgres();
    const shared = {
      DATABASE_URL: await postgres.newDatabase(),
      SECRET_KEY: 'one secret that both of the processes have',
    };
    const settings = [await newSettings(shared), await newSettings(shared)];
    [first, second] = await Promise.all(settings.map((each) => startServer(each)));
    team = await first.anonymous.newTeam();
  });
  after(() => Promise.all([first.stop(), second.stop()]));

  it('migrate once and make one administrator when they start together', () => {
    assert.equal(
      [first, second].filter((server) => server.output().includes('Administrator')).length,
      1,
    );
  });

  it('share imports and logouts', async () => {
    const both = [team, team.at(second.anonymous)];
    const results = await Promise.all(
      both.map((user) => user.importReport(example('office.nessus'))),
    );
    assert.deepEqual(results.map(({ created }) => created).sort(), [0, 3]);

    const leaving = await team.logIn(team.email);
    await leaving.at(second.anonymous).get(`${IDENTITY}/users/me`);
    await leaving.expect(200, 'POST', '/auth/logout');
    await leaving.at(second.anonymous).expect(401, 'GET', `${IDENTITY}/users/me`);
  });

  it('answer 503 while it is down, never an empty list, and recover by themselves', async () => {
    postgres.stop();
    await first.anonymous.expect(503, 'GET', '/health');
    await team.expect(503, 'GET', `${GUARDIAN}/vulnerabilities/`);
    postgres.start();
    await eventually(async () => (await first.anonymous.send('GET', '/health')).status === 200);
    assert.equal((await team.importFeed('a.example')).created, 1);
  });
});
