// Turns an operation's documented examples into a request that can succeed on a real server.
import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { GUARDIAN, newEmail } from './api.ts';

/** For each kind of record that a path can name, makes one in the team and returns its id. */
const RECORDS = {
  '/api/v1/guardian/assets/{id}': async (team) => {
    const json = { name: 'web-01', asset_type: 'server' };
    return (await team.expect(201, 'POST', `${GUARDIAN}/assets/`, { json })).id;
  },
  '/api/v1/guardian/vulnerabilities/{id}': async (team) => {
    await team.importReport(example('office.nessus'));
    return (await team.vulnerabilities())[0].id;
  },
  '/api/v1/guardian/imports/{id}': async (team) =>
    (await team.importReport(example('office.nessus'))).id,
  '/api/v1/data/imports/{id}': async (team) =>
    (await team.importFeed(example('indicators.txt'))).id,
  '/api/v1/identity/admin/teams/{team_id}': (team) => team.teamId,
  '/docs/{file}': () => 'start.js',
};

/** What must differ from the example body, by the operation's summary, which its aliases share. */
const BODIES = {
  'Log in': (caller) => ({ username: caller.email }),
  'Create an account': () => ({ email: newEmail() }),
  'Accept an invitation': async (caller) => {
    const { token } = await (await caller.newTeam()).invite(caller.email);
    return { token };
  },
};

/** `owner`'s team holds the records that the request names; `caller` is to send it. */
export async function exampleRequest(operation, owner, caller = owner) {
  const { method, body } = operation;
  const request = {
    method: method.toUpperCase(),
    target: await targetOf(operation, owner),
    options: {},
  };
  if (body?.kind === 'upload') request.options.raw = body.example;
  else if (body) {
    request.options[body.kind] = {
      ...body.example,
      ...(await BODIES[operation.summary]?.(caller)),
    };
  }
  // A login of its own, since some operations end theirs.
  const sender = operation['x-accepts-ended-login'] ? await caller.logIn(caller.email) : caller;
  return { ...request, sender };
}

export async function sendExample(operation, owner, caller = owner, adjust = (sender) => sender) {
  const { sender, method, target, options } = await exampleRequest(operation, owner, caller);
  return adjust(sender).send(method, target, options);
}

async function targetOf({ path, parameters }, team) {
  const record = /^.*\}/.exec(path)?.[0];
  assert.ok(!record || RECORDS[record], `Add a way to make a record for ${record}.`);
  const filled = record ? path.replace(/\{\w+\}/, await RECORDS[record](team)) : path;
  const query = parameters
    .filter((each) => each.in === 'query')
    .map((each) => [each.name, each.example]);
  return query.length > 0 ? `${filled}?${new URLSearchParams(query)}` : filled;
}
