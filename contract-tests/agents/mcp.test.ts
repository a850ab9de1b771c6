import assert from 'node:assert/strict';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { atEnd } from '../../test-support/cleanup.ts';
import { example } from '../../test-support/files.ts';
import { assertFields } from '../../test-support/suites.ts';
import { finished } from '../support/analyses.ts';
import { IDENTITY } from '../support/api.ts';
import { storeScan } from '../support/cloud-examples.ts';
import { newTeam, sharedServer } from '../support/server.ts';

async function connect({ record }, options = {}) {
  const client = new Client({ name: 'tests', version: '1' }, options);
  const requestInit = { headers: { Authorization: `Bearer ${record.key}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${(await sharedServer()).localUrl}/mcp`), {
      requestInit,
    }),
  );
  atEnd(() => client.close());
  async function call(name, given = {}) {
    const { isError, content } = await client.callTool({ name, arguments: given });
    return isError ? { refusal: content[0].text } : JSON.parse(content[0].text);
  }
  return {
    client,
    call,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
  };
}

describe('the MCP server', () => {
  let team;
  before(async () => {
    team = await newTeam();
    await team.importFeed(example('indicators.txt'));
    await team.importReport(example('trivy-report.json'));
    await storeScan(team, { AWS_S3_001: { open: 'failed', shut: 'passed' } });
  });

  for (const [era, options] of [
    ['2025', {}],
    ['2026', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
  ]) {
    it(`lets an assistant search, rank, read cloud findings and run tools, in the protocol of ${era}`, async () => {
      const { call } = await connect(await team.newKey(), options);
      assert.equal(
        (await call('search_indicators', { q: 'bad-host' })).results[0].value,
        'bad-host.example.com',
      );
      assert.deepEqual(
        (await call('rank_vulnerabilities')).results,
        await team.vulnerabilities('sort=risk&status=open'),
      );
      assert.deepEqual(
        (await call('list_cloud_findings')).findings.map(({ resource_id }) => resource_id),
        ['arn:aws:s3:::open'],
      );
      const run = await call('run_security_tool', {
        tool_id: 'hash_calculator',
        parameters: { text: 'abc' },
      });
      assert.match(JSON.stringify(run.results), /900150983cd24fb0d6963f7d28e17f72/);
      const task = await call('analyze_indicator', { ioc: { type: 'ipv4', value: '203.0.113.9' } });
      await finished(team, task);
      assert.equal((await call('get_analysis', { task_id: task.task_id })).verdict, 'malicious');
    });
  }

  it('has a working call for each tool that takes no argument', async () => {
    const { client, call } = await connect(await team.newKey());
    const plain = (await client.listTools()).tools.filter(
      ({ inputSchema }) => inputSchema.required.length === 0,
    );
    assert.ok(plain.length > 5);
    const oneOf = { check_exposure: { product: 'openssl' } }; // needs either of two
    for (const { name } of plain)
      assert.equal((await call(name, oneOf[name])).refusal, undefined, name);
  });

  it("offers and allows only what the key's scopes, role and team do", async () => {
    const narrow = await connect(await team.newKey({ scopes: ['cspm:read'] }));
    assert.deepEqual((await narrow.names()).sort(), [
      'get_cloud_scan_coverage',
      'get_cloud_summary',
      'list_cloud_findings',
    ]);
    assert.match((await narrow.call('search_indicators')).refusal, /data:read/);
    const viewer = await connect(await (await team.newMember('viewer')).newKey());
    assert.ok(
      (await viewer.client.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint),
    );
    assert.match(
      (await viewer.call('run_security_tool', { tool_id: 'hash_calculator', parameters: {} }))
        .refusal,
      /member role/,
    );
    const stranger = await connect(await (await newTeam()).newKey());
    assert.equal((await stranger.call('rank_vulnerabilities')).count, 0);
  });

  it('audits a call as its operation, and refuses a revoked key at once', async () => {
    const key = await team.newKey();
    const { call } = await connect(key);
    const { execution_id } = await call('run_security_tool', {
      tool_id: 'hash_calculator',
      parameters: { text: 'a' },
    });
    const [entry] = (await team.get(`${IDENTITY}/teams/${team.teamId}/audit?action=executeTool`))
      .results;
    assertFields(entry, { service: 'tools', key_prefix: key.record.prefix });
    await team.expect(200, 'DELETE', `${IDENTITY}/api-keys/${key.record.prefix}`);
    await assert.rejects(call('get_tool_run', { execution_id }));
  });

  it('says what is wrong with a call, and takes no callback', async () => {
    const { call } = await connect(await team.newKey());
    const refusal = async (...request) => (await call(...request)).refusal;
    assert.match(await refusal('rank_vulnerabilities', { severity: 'grave' }), /query.severity/);
    assert.match(await refusal('get_vulnerability'), /path.id is required/);
    assert.match(await refusal('deleteAsset'), /no tool named/);
    const callback = {
      tool_id: 'hash_calculator',
      parameters: { text: 'a' },
      callback_url: 'https://example.com',
    };
    assert.match(await refusal('run_security_tool', callback), /no argument callback_url/);
    assert.equal((await team.post('/mcp', { hello: 1 }, 400)).jsonrpc, '2.0');
  });
});
