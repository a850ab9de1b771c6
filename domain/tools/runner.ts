// Sees one execution through: in a process of its own, under a limit of time, until it is cancelled.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../db/audit-writer.ts';
import type { TeamDb } from '../../db/team-db.ts';
import * as executions from '../../db/tools/executions.ts';
import { scanScope } from '../../db/tools/scan-scope.ts';
import type { OperationId } from '../../generated/operations.ts';
import type { ToolSpec } from '../../generated/tool-catalog.ts';
import { pick } from '../../kernel/collections.ts';
import { HOUR, MINUTE, now, SECOND } from '../../platform/clock.ts';
import { invalid, Refusal } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Log } from '../../platform/log.ts';
import type { ProcessPool } from '../../platform/process-pool.ts';
import type { Settings } from '../../platform/settings.ts';
import { OutsideError } from '../../plugins/outside.ts';
import {
  type Outcome,
  perform,
  type ToolHost,
  type ToolTask,
} from '../../plugins/tools/perform.ts';
import type { Calls } from '../calls.ts';
import { readUploadChunk } from '../imports/uploads.ts';
import type { JobContext, JobDefinition } from '../jobs/definition.ts';
import { requireTool } from './catalog.ts';
import { endExecution } from './executions.ts';
import { findFile } from './files.ts';
import { type Parameters, secretsIn } from './parameters.ts';
import type { Providers } from './providers.ts';

export interface RunnerParts {
  settings: Settings;
  keyring: Keyring;
  log: Log;
  calls: Calls;
  providers: Providers;
  processes: ProcessPool<ToolTask, Outcome>;
}

interface Payload {
  execution_id: string;
  /** What the tool changes in Merlon is audited as this. */
  action?: Action;
  /** Those of the tool's optional calls that it may make. */
  granted?: OperationId[];
}

interface Run extends Pick<Payload, 'granted'> {
  db: TeamDb;
  id: string;
  tool: ToolSpec;
  input: Parameters;
}

const WATCH_INTERVAL_MS = 250;

export class Runner {
  // Scans mostly wait, and have places of their own, so that they never hold up the quick tools.
  readonly scanJob = this.#job('tools.scan', 'scan');
  readonly runJob = this.#job('tools.run', 'tool');

  constructor(private readonly parts: RunnerParts) {}

  /** For a tool that is safe to run in the server. Nothing, if the signal stopped it. */
  async runInline(run: Run, signal: AbortSignal): Promise<Outcome | undefined> {
    const host = this.#hostFor(run, signal, () => undefined);
    const outcome = await perform(await this.#taskFor(run), host);
    return signal.aborted && 'error' in outcome ? undefined : this.#logged(run, outcome);
  }

  #job(name: string, weight: 'scan' | 'tool'): JobDefinition<Payload> {
    return {
      name,
      weight,
      timeoutMs: HOUR + MINUTE,
      maxAttempts: 3,
      run: (payload, context) => this.#attempt(payload, context),
      async onFailure({ execution_id }, tx, { message: error, cause }) {
        const row = await executions.find(tx, execution_id);
        if (row)
          await endExecution(tx, row, {
            error,
            error_kind: cause === 'outage' ? 'unavailable' : cause,
          });
      },
    };
  }

  async #attempt(
    { execution_id: id, action, granted }: Payload,
    context: JobContext,
  ): Promise<void> {
    const { db, step, finish } = context;
    const stored = await executions.find(db, id);
    if (!stored?.sealed_input) return;
    const start = { status: 'running', started_at: now(), progress_percent: 0 } as const;
    await step((tx) => executions.updateUnfinished(tx, id, start));
    const input = this.parts.keyring.openJson<Parameters>(
      'tools',
      `${db.teamId}/${id}`,
      stored.sealed_input,
    );
    const run = { db: db.during(action), id, tool: requireTool(stored.tool_id), input, granted };
    const outcome = await this.#runApart(run, stored.timeout_seconds, context);
    if (outcome)
      await finish(async (tx) => {
        await endExecution(tx, { ...stored, ...start }, outcome);
      });
  }

  /** Nothing, if it was cancelled. */
  async #runApart(run: Run, seconds: number, context: JobContext): Promise<Outcome | undefined> {
    const [over, deadline] = [new AbortController(), AbortSignal.timeout(seconds * SECOND)];
    const signal = AbortSignal.any([context.signal, deadline, over.signal]);
    const progress: Partial<executions.ExecutionRow> = {};
    const host = this.#hostFor(run, signal, (progress_percent, progress_message) =>
      Object.assign(progress, { progress_percent, progress_message }),
    );
    void watch(run.id, progress, context.db, over);
    try {
      // A tool that failed may have left work running.
      const outcome = await this.parts.processes.run(
        await this.#taskFor(run),
        signal,
        { ...host },
        isSpent,
      );
      return this.#logged(run, outcome);
    } catch (error) {
      if (over.signal.aborted) return undefined;
      if (deadline.aborted)
        return { error: `The tool ran past its limit of ${seconds} s.`, error_kind: 'timeout' };
      throw error;
    } finally {
      over.abort();
    }
  }

  async #taskFor({ db, tool, input }: Run): Promise<ToolTask> {
    const upload =
      tool.file && typeof input.file_id === 'string' ? await findFile(db, input.file_id) : null;
    if (upload === undefined) throw invalid('The file has expired. Upload it again.');
    const { settings } = this.parts;
    return {
      toolId: tool.id,
      input,
      secrets: secretsIn(tool, input),
      upload: upload ?? undefined,
      teamId: db.teamId,
      // As it is now: an approval may have been withdrawn while the run waited.
      scope:
        tool.category === 'scanner' ? (await scanScope.all(db)).map(({ target }) => target) : [],
      settings: pick(
        settings,
        'OFFLINE',
        'OUTBOUND_ALLOW',
        'DNS_SERVERS',
        'RDAP_BOOTSTRAP_URL',
        'MMDB_DIR',
        'DATA_DIR',
      ),
    };
  }

  /** A handle serves one transaction at a time, and a tool may ask many things at once. */
  #hostFor(
    { db, tool, input, granted = [] }: Run,
    signal: AbortSignal,
    progress: ToolHost['progress'],
  ): ToolHost {
    const { keyring, providers, calls } = this.parts;
    return {
      progress,
      readChunk: (position) =>
        readUploadChunk(db.during(undefined), keyring, String(input.file_id), position),
      provider: (request) =>
        providers.ask(db.during(undefined), request, signal).catch((error: unknown) => {
          if (error instanceof OutsideError) return { error: error.message };
          throw error;
        }),
      call(operationId, request) {
        signal.throwIfAborted();
        const id = [...tool.calls, ...granted].find((each) => each === operationId);
        if (!id)
          throw new Refusal(
            'Forbidden',
            `The spec of ${tool.id} does not let it call ${operationId}.`,
          );
        return calls(db.during(db.action))[id](request as never);
      },
    };
  }

  #logged({ id, tool }: Run, outcome: Outcome): Outcome {
    if ('stack' in outcome && outcome.stack)
      this.parts.log.error(
        { execution_id: id, tool: tool.id, stack: outcome.stack },
        'tool failed',
      );
    return outcome;
  }
}

function isSpent(outcome: Outcome): boolean {
  return 'error' in outcome && outcome.error_kind !== 'input';
}

/** Stores the run's progress, and ends it once it has been cancelled, in whichever process. */
async function watch(
  id: string,
  progress: Partial<executions.ExecutionRow>,
  team: TeamDb,
  over: AbortController,
) {
  const db = team.during(undefined);
  let stored = '{}';
  while (await sleep(WATCH_INTERVAL_MS, true, { signal: over.signal }).catch(() => false)) {
    const latest = JSON.stringify(progress);
    const check =
      latest === stored
        ? executions.isUnfinished(db, id)
        : executions.updateUnfinished(db, id, progress);
    stored = latest;
    // If the database is away, the job's lease decides.
    if (!(await check.catch(() => true))) over.abort();
  }
}
