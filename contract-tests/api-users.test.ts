// What Merlon offers to those who build on it, with no server running.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';
import { chromium } from 'playwright-core';
import { connect } from '../client/index.ts';
import { projectPath, run } from '../scripts/project.ts';
import { atEnd, scratchFolder } from '../test-support/cleanup.ts';
import { findProgram } from '../test-support/programs.ts';
import { describeWith } from '../test-support/suites.ts';
import { startMock } from './support/prism.ts';
import { specOperations } from './support/spec.ts';

const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

let browser;
async function newPage() {
  if (!browser) {
    browser = await chromium.launch({ executablePath, args: [LOOPBACK_ONLY] });
    atEnd(() => browser.close());
  }
  return browser.newPage();
}

async function serve(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  atEnd(() => server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function exampleRequest({ parameters, body }) {
  const examplesIn = (place) =>
    Object.fromEntries(
      parameters.filter((each) => each.in === place).map(({ name, example }) => [name, example]),
    );
  return { path: examplesIn('path'), query: examplesIn('query'), body: body?.example };
}

describe('npm run mock', () => {
  let mock, client;
  before(async () => {
    mock = await startMock();
    client = connect({ ...mock.connection, token: 'any' });
  });
  after(() => mock.stop());

  // The client has no way to send the gateway's secret, and the mock redirects only on request.
  const callable = specOperations.filter(
    (each) => each['x-role'] !== 'gateway' && !each.responses[302],
  );

  it("answers the typed client with the spec's example, for every operation", async () => {
    const faults = [];
    for (const operation of callable) {
      const { operationId, responses } = operation;
      try {
        const { status, body, type } = await client[operationId](exampleRequest(operation));
        const json = responses[status].content?.['application/json'];
        if (json && !type) assert.deepEqual(body, json.example);
      } catch (error) {
        faults.push(`${operationId}: ${error.message} ${JSON.stringify(error.body)}`);
      }
    }
    assert.deepEqual(faults, []);
  });

  it('refuses what has no credential, or breaks the spec', async () => {
    await assert.rejects(connect(mock.connection).listAssets(), { status: 401 });
    await assert.rejects(client.listAssets({ query: { severity: 'dire' } }), { status: 400 });
  });

  describeWith(executablePath, 'Chromium on PATH', 'from a page on another origin', () => {
    it('allows writes, and shows headers and chosen errors', async () => {
      const page = await newPage();
      await page.goto(await serve((_, response) => response.end('A frontend')));
      const seen = await page.evaluate(async (url) => {
        const headers = { Authorization: 'Bearer any', 'X-Team-ID': 'any' };
        const asset = `${url}/api/v1/guardian/assets/019b5401-7c2e-7a41-9d53-2f6c1b8e4a70/`;
        const users = await fetch(`${url}/api/v1/identity/admin/users`, { headers });
        const deleted = await fetch(asset, { method: 'DELETE', headers });
        const missing = await fetch(asset, { headers: { ...headers, Prefer: 'code=404' } });
        return [users.headers.has('X-Total-Count'), deleted.status, missing.status];
      }, mock.connection.url);
      assert.deepEqual(seen, [true, 204, 404]);
    });
  });
});

describeWith(executablePath, 'Chromium on PATH', 'npm run docs', () => {
  // One service stands for all, as each takes over a second to build.
  it('builds pages that work under any path, and ask for nothing else', async () => {
    const folder = scratchFolder();
    const script = projectPath('dist', 'scripts', 'reference', 'main.js');
    run(process.execPath, [script, '--output', folder, 'agents']);
    const site = `${await serve(express().use('/reference', express.static(folder)))}/reference/`;

    const page = await newPage();
    const [requests, errors] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    // A request that the page's policy refuses shows as an error.
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));

    await page.goto(site);
    await page.getByRole('link', { name: 'agents', exact: true }).click();
    await page.getByText('/api/v1/agents/analyze').first().waitFor();
    await page.waitForLoadState('networkidle');
    assert.deepEqual(errors, []);
    assert.deepEqual(
      requests.filter((url) => !/^(data|blob):/.test(url)),
      [site, `${site}agents.html`],
    );
  });
});
