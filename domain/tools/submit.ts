import { setTimeout as sleep } from 'node:timers/promises';
import type { TeamDb } from '../../db/team-db.ts';
import * as executions from '../../db/tools/executions.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { type OperationId, operations } from '../../generated/operations.ts';
import type { ToolSpec } from '../../generated/tool-catalog.ts';
import { distinct } from '../../kernel/collections.ts';
import { scopesAllow } from '../../kernel/scopes.ts';
import { MINUTE, now } from '../../platform/clock.ts';
import { conflict, forbidden } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Settings } from '../../platform/settings.ts';
import { requireWebUrl } from '../connections.ts';
import { lackOf, requireTool } from './catalog.ts';
import { announceEnd, endingOf, requireExecution } from './executions.ts';
import { checkParameters, type Parameters, shownParameters } from './parameters.ts';
import type { Runner } from './runner.ts';

export interface ToolParts {
  settings: Settings;
  keyring: Keyring;
  runner: Runner;
}

interface Requester {
  db: TeamDb;
  caller: { userId: string; key?: { scopes: string[] } };
  stopping: AbortSignal;
}

type Request = Schemas['ExecutionRequest'];

const PRIORITIES = { low: -1, normal: 0, high: 1 };
const LARGEST_INLINE_INPUT = 8 * 1024;
const LONGEST_WAIT = 10 * MINUTE;

/** The execution: queued, or with `async_mode: false`, as it has ended. */
export async function submit(parts: ToolParts, toolId: string, request: Request, from: Requester) {
  const { db, caller } = from;
  const tool = requireTool(toolId);
  const lack = await lackOf(tool, parts.settings);
  if (lack) throw conflict(`The tool is inactive. ${lack}`);
  const granted = checkKey(tool, caller.key?.scopes ?? []);
  await checkParameters(db, tool, request.parameters);
  const row = rowFor(db, parts.keyring, tool, request);
  if (request.async_mode === false && isTrivial(tool, request.parameters))
    return runAtOnce(from, parts.runner, row, tool, request.parameters);

  const sealed_input = parts.keyring.sealJson(
    'tools',
    `${db.teamId}/${row.id}`,
    request.parameters,
  );
  const audited = db.during(
    db.action && {
      ...db.action,
      resource_id: row.id,
      details: { ...db.action.details, tool_id: tool.id },
    },
  );
  await audited.transaction(async (tx) => {
    const job = tool.category === 'scanner' ? parts.runner.scanJob : parts.runner.runJob;
    const options = { userId: caller.userId, priority: PRIORITIES[row.priority] };
    const job_id = await tx.enqueue(
      job,
      { execution_id: row.id, action: db.action, granted },
      options,
    );
    await executions.create(tx, { ...row, job_id, sealed_input });
  });
  return request.async_mode === false ? waitFor(row.id, from) : row;
}

/** A tool is no way around a key's scopes. Gives the optional calls that they allow. */
function checkKey({ calls, optional_calls }: ToolSpec, scopes: string[]): OperationId[] {
  for (const { service, scope } of calls.map((id) => operations[id])) {
    if (!scopesAllow(scopes, service, scope))
      throw forbidden(
        `This tool also needs a key with the scope ${service}:${scope}.`,
        'INSUFFICIENT_SCOPE',
      );
  }
  return optional_calls.filter((id) =>
    scopesAllow(scopes, operations[id].service, operations[id].scope),
  );
}

function isTrivial({ inline }: ToolSpec, input: Parameters): boolean {
  // Bytes may be packed, and far larger than they look.
  return (
    inline &&
    !input.file_id &&
    !input.base64 &&
    JSON.stringify(input).length <= LARGEST_INLINE_INPUT
  );
}

/** Nothing has been promised until the reply, so one write is enough. */
async function runAtOnce(
  { db, stopping }: Requester,
  runner: Runner,
  queued: executions.ExecutionRow,
  tool: ToolSpec,
  input: Parameters,
) {
  const started_at = now();
  const outcome = await runner.runInline({ db, id: queued.id, tool, input }, stopping);
  const row = { ...queued, started_at, ...endingOf(started_at, outcome) };
  await db.transaction(async (tx) => {
    await executions.create(tx, row);
    await announceEnd(tx, row);
  });
  return row;
}

async function waitFor(execution_id: string, { db, stopping }: Requester) {
  const started = Date.now();
  for (let waited = 0; waited < LONGEST_WAIT && !stopping.aborted; waited = Date.now() - started) {
    await sleep(Math.min(5 + waited / 10, 250));
    if (!(await executions.isUnfinished(db, execution_id))) break;
  }
  return requireExecution(db, { execution_id });
}

function rowFor(
  db: TeamDb,
  keyring: Keyring,
  tool: ToolSpec,
  request: Request,
): executions.ExecutionRow {
  const [id, callback] = [newId(), request.callback_url];
  if (callback) requireWebUrl(callback, 'callback_url');
  return {
    id,
    tool_id: tool.id,
    status: 'queued',
    priority: request.priority ?? 'normal',
    tags: JSON.stringify(distinct(request.tags ?? [])),
    parameters: shownParameters(tool, request.parameters),
    timeout_seconds: Math.min(request.timeout_seconds ?? Infinity, tool.timeout_seconds),
    created_at: now(),
    progress_percent: 0,
    callback_status: callback ? 'pending' : null,
    sealed_callback: callback
      ? keyring.sealJson('tools', `${db.teamId}/${id}/callback`, callback)
      : null,
    ...{ job_id: null, sealed_input: null, callback_error: null, progress_message: null },
    ...{ started_at: null, completed_at: null, seconds: null },
    ...{ summary: null, results: null, error: null, error_kind: null },
  };
}
