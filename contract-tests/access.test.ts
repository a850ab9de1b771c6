// The role and cross-team matrices. Their cases come from the specs, so they grow with them.
import assert from 'node:assert/strict';
import { example } from '../test-support/files.ts';
import { storeAnalysis } from './support/analyses.ts';
import { Api, CSPM, DATA, GUARDIAN, RESPONDER, TOOLS } from './support/api.ts';
import { fillCloud } from './support/cloud-examples.ts';
import { fillData } from './support/data-examples.ts';
import { callerFor, exampleRequest, sendExample } from './support/examples.ts';
import { fillGuardian } from './support/guardian-examples.ts';
import { fillResponder } from './support/responder-examples.ts';
import { newTeam } from './support/server.ts';
import { specOperations } from './support/spec.ts';
import { newExecution } from './support/tool-examples.ts';

// Kept by hand, so that a wrong spec cannot approve itself.
const PUBLIC = [
  'GET /',
  'GET /account/{page}',
  'GET /api/v1/agents',
  'GET /api/v1/agents/health',
  'GET /api/v1/cspm/health',
  'GET /api/v1/cspm/health/live',
  'GET /api/v1/data/health',
  'GET /api/v1/guardian/',
  'GET /api/v1/guardian/health/',
  'GET /api/v1/identity',
  'GET /api/v1/identity/health',
  'GET /api/v1/responder',
  'GET /api/v1/responder/health',
  'GET /api/v1/responder/playbook-schema',
  'GET /api/v1/tools/health',
  'GET /auth/methods',
  'GET /auth/sso/callback',
  'GET /auth/sso/login',
  'GET /console/{file}',
  'GET /docs',
  'GET /docs/{file}',
  'GET /health',
  'GET /health/live',
  'GET /health/ready',
  'GET /openapi.json',
  'POST /api/v1/identity/auth/forgot-password',
  'POST /api/v1/identity/auth/jwt/login',
  'POST /api/v1/identity/auth/register',
  'POST /api/v1/identity/auth/request-verify-token',
  'POST /api/v1/identity/auth/reset-password',
  'POST /api/v1/identity/auth/verify',
  'POST /api/v1/responder/hooks/{id}', // its signature is its credential
  'POST /auth/forgot-password',
  'POST /auth/jwt/login',
  'POST /auth/register',
  'POST /auth/request-verify-token',
  'POST /auth/reset-password',
  'POST /auth/second-factor',
  'POST /auth/session/token', // its cookie is its credential
  'POST /auth/verify',
];
// Every team has entries in these.
const CATALOGS = [TOOLS, `${RESPONDER}/playbooks`, `${RESPONDER}/connectors`];
const ROLES = ['viewer', 'member', 'admin', 'owner'];

const nameOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;
const outcomeOf = ({ status }) => (status < 400 ? 'allowed' : status);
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

  it('throttles every public operation that takes a body', () => {
    const open = specOperations.filter((each) => each['x-role'] === 'public' && each.body);
    assert.deepEqual(
      open.filter((each) => !['address', 'hook'].includes(each['x-limit'])).map(nameOf),
      [],
    );
  });

  it("lets a viewer change nothing of the team's", () => {
    const open = specOperations.filter(
      (each) => each['x-role'] === 'viewer' && each.method !== 'get',
    );
    assert.deepEqual(open.map(nameOf), [
      'POST /mcp', // each of its calls is authorized by itself
      'POST /api/v1/data/indicators/bulk-lookup',
      'POST /api/v1/data/cves/lookup',
      'POST /api/v1/guardian/auth/api-keys/',
      'POST /api/v1/identity/api-keys',
      'POST /api/v1/responder/playbooks/validate',
      'POST /api/v1/tools/scan-scope/check',
    ]);
  });

  it('keeps the administration of users to superusers, and credentials to logins', () => {
    for (const operation of specOperations) {
      const { path, 'x-role': role, 'x-scope': scope } = operation;
      if (/identity\/(admin\/(users|audit)|analytics|users\/\{)/.test(path))
        assert.equal(role, 'superuser', path);
      if (/api-keys|password|second-factor|sso|logins|superuser/.test(path))
        assert.equal(scope, 'none', path);
    }
  });

  for (const operation of specOperations) {
    const role = operation['x-role'];
    it(`${nameOf(operation)} is for ${role}`, async () => {
      const { owner } = callers;
      const { sender, method, target, options } = await exampleRequest(operation, owner);
      const outcome = async (caller) => outcomeOf(await caller.send(method, target, options));
      if (PUBLIC.includes(nameOf(operation))) {
        return assert.equal(await outcome(sender.with({ Authorization: '' })), 'allowed');
      }
      const claims = {
        'X-Merlon-User-ID': owner.id,
        'X-Merlon-Team-ID': owner.teamId,
        'X-Merlon-Role': 'owner',
      };
      const stranger = new Api(owner.connection, { ...claims, 'X-Gateway-Secret': 'a guess' });
      for (const headers of [
        {},
        { Authorization: 'Bearer nonsense' },
        { 'X-API-Key': 'nonsense' },
      ]) {
        assert.equal(await outcome(stranger.with(headers)), role === 'gateway' ? 403 : 401);
      }
      if (role === 'superuser' || role === 'gateway') assert.equal(await outcome(owner), 403);
      assert.equal(await outcome(sender), 'allowed');

      for (const held of ROLES.includes(role) ? ROLES.slice(0, -1) : []) {
        const isAllowed = ROLES.indexOf(held) >= ROLES.indexOf(role);
        assert.equal(
          outcomeOf(await sendExample(operation, owner, callers[held])),
          isAllowed ? 'allowed' : 403,
          held,
        );
      }
    });
  }
});

describe('scopes', () => {
  const LEVELS = ['read', 'write', 'admin'];
  const READS_ALL = ['getPeriodReport', 'exportEvidence'];
  const keys = new Map();
  let owner;
  before(async () => (owner = await newTeam()));

  async function keyOf(holder, ...scopes) {
    const name = `${holder.email} ${scopes}`;
    if (!keys.has(name)) keys.set(name, await holder.newKey({ scopes }));
    return keys.get(name);
  }

  for (const operation of specOperations.filter(
    (each) => each.security[0]?.token && each['x-scope'] !== 'any',
  )) {
    const scope = operation['x-scope'];
    const prefix = /^\/api\/v1\/(\w+)/.exec(operation.path)?.[1];
    const service = prefix?.replace('tasks', 'tools') ?? 'gateway';
    it(`${nameOf(operation)} ${scope === 'none' ? 'takes no key' : `needs ${scope}`}`, async () => {
      const holder = await callerFor(operation, owner);
      if (scope === 'none') {
        const target = operation.path.replace('{team_id}', owner.teamId).replace(/\{\w+\}/g, 'any');
        const code = await (
          await keyOf(holder)
        ).refusal(403, operation.method.toUpperCase(), target);
        return assert.equal(code, 'LOGIN_REQUIRED');
      }
      const { method, target, options } = await exampleRequest(operation, owner);
      const tooLittle = await keyOf(
        holder,
        service === 'cspm' ? 'data:admin' : 'cspm:admin',
        ...LEVELS.slice(0, LEVELS.indexOf(scope)),
      );
      assert.equal(await tooLittle.refusal(403, method, target, options), 'INSUFFICIENT_SCOPE');
      const enough = await keyOf(
        holder,
        READS_ALL.includes(operation.operationId) ? scope : `${service}:${scope}`,
      );
      assert.equal(outcomeOf(await enough.send(method, target, options)), 'allowed');
    });
  }
});

describe('teams are sealed', () => {
  let owner, outsider;
  before(async () => {
    [owner, outsider] = [await newTeam(), await newTeam()];
    await fillGuardian(owner);
    await fillData(owner);
    await newExecution(owner);
    await fillCloud(owner);
    await storeAnalysis(owner);
    await fillResponder(owner);
  });

  for (const operation of teamOperations) {
    const hasRecord = /\{(?!(ip|domain|hash|tool_id|provider_id)\})/.test(operation.path);
    it(`${nameOf(operation)} refuses another team${hasRecord ? "'s record" : ''}`, async () => {
      const asTheirs = (sender) => sender.with({ 'X-Team-ID': owner.teamId });
      assert.equal((await sendExample(operation, owner, outsider, asTheirs)).status, 404);
      const refusal = operation.path.startsWith(`${CSPM}/scans/`) ? 403 : 404;
      if (hasRecord) assert.equal((await sendExample(operation, owner, outsider)).status, refusal);
    });

    const isList =
      operation.responses[200]?.content?.['application/json']?.schema.properties?.count;
    if (operation.method !== 'get' || hasRecord || !isList || CATALOGS.includes(operation.path))
      continue;
    it(`${nameOf(operation)} lists and counts nothing of another team's`, async () => {
      assert.ok(
        (await owner.get(operation.path)).count > 0,
        'the owner must have something to leak',
      );
      const { count, results } = await outsider.get(operation.path);
      assert.deepEqual({ count, results }, { count: 0, results: [] });
    });
  }

  it("exports and totals nothing of another team's", async () => {
    for (const path of [
      `${GUARDIAN}/vulnerabilities/export/`,
      `${GUARDIAN}/vulnerabilities/export/?format=sarif`,
      `${RESPONDER}/report`,
    ]) {
      assert.match(await owner.get(path), /CVE-/);
      assert.doesNotMatch(await outsider.get(path), /CVE-/);
    }
    assert.equal((await outsider.get(`${GUARDIAN}/trends/`)).days.at(-1).open, 0);
  });

  it("shows none of another team's playbooks or connectors", async () => {
    for (const [path, field] of [
      ['playbooks', 'created_at'],
      ['connectors', 'api_url'],
    ]) {
      const ownOf = async (team) =>
        (await team.list(`${RESPONDER}/${path}`)).filter((each) => each[field]);
      assert.notDeepEqual(await ownOf(owner), []);
      assert.deepEqual(await ownOf(outsider), []);
    }
  });

  it("summarises none of another team's cloud scans", async () => {
    for (const [path, field] of [
      ['dashboard/summary', 'total_scans'],
      ['compliance/summary', 'total_resources'],
      ['compliance/findings', 'total_count'],
    ]) {
      assert.ok((await owner.get(`${CSPM}/${path}`))[field] > 0);
      assert.equal((await outsider.get(`${CSPM}/${path}`))[field], 0);
    }
  });

  it("shares and counts none of another team's indicators or telemetry", async () => {
    for (const path of [
      'indicators/export?format=csv',
      'taxii2/intel/collections/amber/objects/',
    ]) {
      assert.match(await owner.get(`${DATA}/${path}`), /bad-host/);
      assert.doesNotMatch(await outsider.get(`${DATA}/${path}`), /bad-host/);
    }
    assert.equal((await outsider.get(`${DATA}/telemetry/statistics`)).total_events, 0);
    assert.equal((await outsider.search('q=bad-host')).length, 0);
    assert.equal((await outsider.lookUp('allowed.example'))[0].allowlisted_by, null);
  });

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
