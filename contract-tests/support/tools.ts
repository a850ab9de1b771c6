// Runs tools through the API, and holds each result to its tool's schema.
import assert from 'node:assert/strict';
import { Ajv } from 'ajv';
import formats from 'ajv-formats';
import { toolCatalog } from '../../generated/tool-catalog.ts';
import { toJsonSchema } from '../../scripts/generate/json-schema.ts';
import { mmdbFolder } from '../../test-support/mmdb.ts';
import { note } from '../../test-support/notes.ts';
import { startDns } from '../../test-support/stand-ins/dns.ts';
import { startRdap } from '../../test-support/stand-ins/rdap.ts';
import { TOOLS } from './api.ts';
import { approve } from './guardian-examples.ts';
import { newSettings, startServer } from './server.ts';

const ajv = formats(new Ajv({ allowUnionTypes: true }));
for (const { id, output } of toolCatalog) ajv.addSchema(toJsonSchema(output), id);

let shared;

/** One server for all tools' tests. Add your own names to `dns.names`, `rdap.domains` and `rdap.networks`. */
export function toolServer() {
  return (shared ??= (async () => {
    const [dns, rdap, mmdb] = [await startDns({}), await startRdap({}), mmdbFolder({})];
    const settings = await newSettings({ ...dns.settings, ...rdap.settings, ...mmdb.settings });
    return { ...(await startServer(settings, { isShared: true })), dns, rdap, mmdb };
  })());
}

/** A new team, with these targets in its scan scope. */
export async function toolTeam(...scope) {
  const team = await (await toolServer()).anonymous.newTeam();
  for (const target of scope) await approve(team, target);
  return team;
}

export function useProvider(team, provider, url, api_key = undefined) {
  return team.patch(`${TOOLS}/providers/${provider}`, { url, api_key });
}

/** The id to give as `file_id`. */
export async function upload(team, raw) {
  return (await team.expect(201, 'POST', `${TOOLS}/files`, { raw })).id;
}

/** The finished execution, whether it completed or failed. */
export async function execute(team, id, parameters) {
  const run = await team.post(`${TOOLS}/${id}/execute`, { parameters, async_mode: false }, 200);
  if (run.status === 'completed')
    assert.ok(ajv.validate(id, run.results), `${id}: ${ajv.errorsText()}`);
  return run;
}

export async function resultsOf(team, id, parameters) {
  const { status, error, results } = await execute(team, id, parameters);
  assert.equal(status, 'completed', error);
  return results;
}

/** The results, which must have a finding of each of these rules, or pass the test. */
export async function finds(team, id, parameters, expected) {
  const results = await resultsOf(team, id, parameters);
  const rules = results.findings.map(({ rule }) => rule);
  if (typeof expected === 'function') assert.notEqual(expected(results), false);
  else
    assert.ok(
      expected.length > 0 && expected.every((rule) => rules.includes(rule)),
      `Found ${rules}`,
    );
  note(`${id} finds`);
  return results;
}

/** The results, which must have no finding above `info`. */
export async function passes(team, id, parameters) {
  const results = await resultsOf(team, id, parameters);
  assert.deepEqual(
    results.findings.filter(({ severity }) => severity !== 'info'),
    [],
  );
  note(`${id} passes`);
  return results;
}

/** The request gets a 400, or its execution fails, with such a message. */
export async function refuses(team, id, parameters, message) {
  const json = { parameters, async_mode: false };
  const { status, body } = await team.send('POST', `${TOOLS}/${id}/execute`, { json });
  assert.ok(status === 400 || body.status === 'failed', JSON.stringify(body));
  assert.match(status === 400 ? body.error.message : body.error, message);
  assert.notEqual(body.error_kind, 'fault');
  note(`${id} refuses`);
}
