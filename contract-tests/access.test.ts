// The role and cross-team matrices. Their cases come from the specs, so they grow with them.
import assert from 'node:assert/strict';
import { example } from '../test-support/files.ts';
import { DATA } from './support/api.ts';
import { sendExample } from './support/examples.ts';
import { newTeam } from './support/server.ts';
import { specOperations } from './support/spec.ts';

// Kept by hand, so that a wrong spec cannot approve itself.
const PUBLIC = [
  'GET /api/v1/data/health',
  'GET /api/v1/guardian/health/',
  'GET /api/v1/identity/health',
  'GET /docs',
  'GET /docs/{file}',
  'GET /health',
  'GET /openapi.json',
  'POST /api/v1/identity/auth/jwt/login',
  'POST /api/v1/identity/auth/register',
  'POST /auth/jwt/login',
  'POST /auth/register',
];
const ROLES = ['viewer', 'member', 'admin', 'owner'];

const nameOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;
const teamOperations = specOperations.filter((each) => ROLES.includes(each['x-role']));

describe('roles', () => {
  const callers = {};
  before(async () => {
    callers.owner = await newTeam();
    for (const role of ROLES.slice(0, -1)) callers[role] = await callers.owner.newMember(role);
  });

  it('makes public exactly the operations that are meant to be', () => {
    const marked = specOperations.filter((each) => each['x-role'] === 'public');
    assert.deepEqual(marked.map(nameOf).sort(), PUBLIC);
  });

  it('lets a viewer change nothing', () => {
    const open = specOperations.filter(
      (each) => each['x-role'] === 'viewer' && each.method !== 'get',
    );
    assert.deepEqual(open.map(nameOf), ['POST /api/v1/data/indicators/bulk-lookup']);
  });

  for (const operation of specOperations) {
    it(`${nameOf(operation)} is for ${operation['x-role']}`, async () => {
      const outcome = async (caller, adjust) => {
        const { status } = await sendExample(operation, callers.owner, caller, adjust);
        return status < 300 ? 'allowed' : status;
      };
      const stranger = PUBLIC.includes(nameOf(operation)) ? 'allowed' : 401;
      for (const Authorization of ['', 'Bearer nonsense']) {
        assert.equal(
          await outcome(callers.owner, (sender) => sender.with({ Authorization })),
          stranger,
        );
      }
      for (const [rank, role] of ROLES.entries()) {
        const isAllowed = rank >= ROLES.indexOf(operation['x-role']);
        assert.equal(await outcome(callers[role]), isAllowed ? 'allowed' : 403, role);
      }
    });
  }
});

describe('teams are sealed', () => {
  let owner, outsider;
  before(async () => {
    [owner, outsider] = [await newTeam(), await newTeam()];
    await owner.importReport(example('trivy-report.json'));
    await owner.importFeed(example('indicators.txt'));
  });

  for (const operation of teamOperations) {
    const hasRecord = operation.path.includes('{');
    it(`${nameOf(operation)} answers 404 for another team${hasRecord ? "'s record" : ''}`, async () => {
      const asTheirs = (sender) => sender.with({ 'X-Team-ID': owner.teamId });
      assert.equal((await sendExample(operation, owner, outsider, asTheirs)).status, 404);
      if (hasRecord) assert.equal((await sendExample(operation, owner, outsider)).status, 404);
    });

    if (operation.method !== 'get' || hasRecord) continue;
    it(`${nameOf(operation)} lists and counts nothing of another team's`, async () => {
      assert.ok(
        (await owner.get(operation.path)).count > 0,
        'the owner must have something to leak',
      );
      const { count, results } = await outsider.get(operation.path);
      assert.deepEqual({ count, results }, { count: 0, results: [] });
    });
  }

  it("finds none of another team's indicators or ranges", async () => {
    const values = ['203.0.113.9', '198.51.100.77', 'www.bad-host.example.com'];
    assert.ok((await owner.lookUp(...values)).every((result) => result.found));
    assert.ok((await outsider.lookUp(...values)).every((result) => !result.found));
  });

  it('keeps the same file in two teams apart', async () => {
    const [first, second] = [await newTeam(), await newTeam()];
    for (const team of [first, second]) {
      assert.equal((await team.importReport(example('trivy-report.json'))).created, 3);
      assert.equal((await team.importFeed(example('indicators.txt'))).created, 6);
    }
    assert.equal((await first.importReport('[]', 'target=test&format=trivy')).closed, 3);
    assert.equal((await second.vulnerabilities('status=open')).length, 3);
    assert.equal((await second.get(`${DATA}/sources`)).results[0].indicators_count, 6);
  });
});
