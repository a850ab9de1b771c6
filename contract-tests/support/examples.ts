// Turns an operation's documented examples into a request that can succeed on a real server.
import assert from 'node:assert/strict';
import { storeAnalysis } from './analyses.ts';
import { AGENTS } from './api.ts';
import { CLOUD_RECORDS, CLOUD_SCENES } from './cloud-examples.ts';
import { DATA_RECORDS, DATA_SCENES } from './data-examples.ts';
import { GUARDIAN_RECORDS, GUARDIAN_SCENES } from './guardian-examples.ts';
import { IDENTITY_RECORDS, IDENTITY_SCENES } from './identity-examples.ts';
import { RESPONDER_RECORDS, RESPONDER_SCENES } from './responder-examples.ts';
import { TOOL_RECORDS, TOOL_SCENES } from './tool-examples.ts';

/** For each kind of record that a path can name, makes one in the team and returns its id. */
const RECORDS = {
  ...IDENTITY_RECORDS,
  ...GUARDIAN_RECORDS,
  ...DATA_RECORDS,
  ...TOOL_RECORDS,
  ...CLOUD_RECORDS,
  ...RESPONDER_RECORDS,
  [`${AGENTS}/analyze/{task_id}`]: (owner) => storeAnalysis(owner),
  '/console/{file}': () => 'licenses.md',
  '/docs/{file}': () => 'start.js',
};

/**
 * What must differ from the examples (`sender`, `path`, `query` or `body`), by the operation's
 * summary, which its aliases share.
 */
const SCENES = {
  ...IDENTITY_SCENES,
  ...GUARDIAN_SCENES,
  ...DATA_SCENES,
  ...TOOL_SCENES,
  ...CLOUD_SCENES,
  ...RESPONDER_SCENES,
};

/** Someone who may call the operation. */
export function callerFor(operation, owner) {
  const secret = { 'X-Gateway-Secret': owner.connection.settings.GATEWAY_INTERNAL_SECRET };
  if (operation['x-role'] === 'gateway') return owner.with(secret);
  return operation['x-role'] === 'superuser' ? owner.superuser() : owner;
}

/** `owner`'s team holds the records that the request names; `caller` is to send it. */
export async function exampleRequest(operation, owner, caller = undefined) {
  caller ??= await callerFor(operation, owner);
  const scene = (await SCENES[operation.summary]?.(caller, owner)) ?? {};
  const { method, body, parameters } = operation;
  const queried = parameters.filter((each) => each.in === 'query');
  const parts = {
    path: scene.path ?? (await recordsFor(operation, owner, caller)),
    query: {
      ...Object.fromEntries(queried.map((each) => [each.name, each.example])),
      ...scene.query,
    },
    body:
      body?.kind === 'upload'
        ? (scene.body ?? body.example)
        : body && { ...body.example, ...scene.body },
  };
  const sender = scene.sender ?? caller;
  return { sender, method: method.toUpperCase(), parts, ...encodeRequest(operation, parts) };
}

export function encodeRequest(operation, { path, query, body }) {
  const filled = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
  const search = String(
    new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)),
  );
  const kind = operation.body?.kind;
  const options = kind ? { [kind === 'upload' ? 'raw' : kind]: body } : {};
  return { target: search ? `${filled}?${search}` : filled, options };
}

export async function sendExample(operation, owner, caller, adjust = (sender) => sender) {
  const { sender, method, target, options } = await exampleRequest(operation, owner, caller);
  return adjust(sender).send(method, target, options);
}

async function recordsFor({ path }, owner, caller) {
  const values = {};
  for (const { 0: slot, 1: name, index } of path.matchAll(/\{(\w+)\}/g)) {
    const record = path.slice(0, index) + slot;
    assert.ok(RECORDS[record], `Add a way to make a record for ${record}.`);
    values[name] = await RECORDS[record](owner, caller);
  }
  return values;
}
