// Gathers the evidence, lets the rules decide, and then has the model explain.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as analyses from '../../db/agents/analyses.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { pick } from '../../kernel/collections.ts';
import { now, SECOND } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Calls } from '../calls.ts';
import type { JobContext, JobDefinition } from '../jobs/definition.ts';
import { ANALYSIS, end, type Ticket } from './analyses.ts';
import { CaseFile } from './case-file.ts';
import type { Investigator } from './model/investigator.ts';
import { judge } from './rules.ts';
import { writeUp } from './write-up.ts';

interface Parts {
  calls: Calls;
  investigator: Investigator;
  log: Log;
  mostAtOnce: number;
}

const WATCH_INTERVAL_MS = 250;

export function analysisJob({
  calls,
  investigator,
  log,
  mostAtOnce,
}: Parts): JobDefinition<Ticket> {
  return {
    ...ANALYSIS,
    mostAtOnce,
    weight: 'analysis',

    async run({ task_id, requester, ports }, context) {
      const row = await analyses.find(context.db, task_id);
      if (!row) return;
      const over = new AbortController();
      setMaxListeners(0, over.signal); // one for each tool
      context.signal.addEventListener('abort', () => over.abort());
      void watch(context.db, task_id, over);
      const file = new CaseFile(pick(row, 'type', 'value'), row, {
        merlon: (signal) => calls(context.db, { ...requester, signal }),
        signal: over.signal,
        ports,
        onFault: (error) => log.error({ error, task_id }, 'analysis tool failed'),
      });
      try {
        await analyse(row, file, investigator, { ...context, signal: over.signal });
      } catch (error) {
        // Cancelled. The job's own end then finds that it no longer holds the job.
        if (!over.signal.aborted) throw error;
      } finally {
        over.abort();
      }
    },

    async onFailure({ task_id }, tx, { message: error }) {
      await end(tx, task_id, { status: 'failed', progress: 'Failed.', error });
    },
  };
}

async function analyse(
  row: analyses.AnalysisRow,
  file: CaseFile,
  investigator: Investigator,
  { step, finish, signal }: JobContext,
): Promise<void> {
  const started = Date.now();
  const note = (changes: Partial<analyses.AnalysisRow>) =>
    step((tx) => analyses.updateUnfinished(tx, row.id, changes));
  await note({ status: 'running', started_at: now(), progress: 'Gathering evidence.' });
  const bans = await file.gather();
  const signals = file.evidence.flatMap((entry) => entry.signal ?? []);
  const judgement = judge(signals, file.isBlind);

  const onProgress = (progress: string) => note({ progress });
  const model = await investigator.explain({ file, judgement, bans, signal, onProgress });
  const result = {
    rule: judgement.rule,
    ...writeUp(file, judgement, model),
    evidence: file.evidence.map((entry) =>
      pick(entry, 'id', 'source', 'about', 'finding', 'severity', 'data'),
    ),
    tools_used: [...file.toolsUsed],
    tool_problems: file.problems,
    model,
  };
  await finish(async (tx) => {
    await end(tx, row.id, {
      ...{ status: 'completed', progress: 'Done.', result: JSON.stringify(result) },
      ...pick(judgement, 'verdict', 'confidence'),
      tlp: file.markings.tlp,
      seconds: (Date.now() - started) / SECOND,
    });
  });
}

/** Ends the work once the analysis has been cancelled, in whichever process. */
async function watch(db: TeamDb, id: string, over: AbortController): Promise<void> {
  while (await sleep(WATCH_INTERVAL_MS, true, { signal: over.signal }).catch(() => false)) {
    // If the database is away, the job's lease decides.
    if (!(await analyses.isUnfinished(db, id).catch(() => true))) over.abort();
  }
}
