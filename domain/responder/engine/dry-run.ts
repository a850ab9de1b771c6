// The same walk as a real run's, with nothing stored and nothing changed.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { RunRow } from '../../../db/responder/runs.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { type Fields, fieldsIn } from '../../../kernel/json.ts';
import { isAtLeast } from '../../../kernel/roles.ts';
import { SECOND } from '../../../platform/clock.ts';
import { forbidden, invalid } from '../../../platform/errors.ts';
import type { Action, ActionContext } from '../actions/action.ts';
import { requireSpec } from '../catalog.ts';
import type { ResponderParts } from '../parts.ts';
import { principalIn } from '../principal.ts';
import type { Program } from '../program.ts';
import { showStep } from '../run-view.ts';
import { Ledger } from './ledger.ts';
import { Tries } from './tries.ts';
import { Walk } from './walk.ts';

const LIMIT = 30 * SECOND;

export async function dryRun(
  parts: ResponderParts,
  db: TeamDb,
  { program, run, assumed }: { program: Program; run: RunRow; assumed: Map<string, Fields> },
): Promise<Schemas['DryRun']> {
  const ledger = new Ledger(run, []);
  const walk = new Walk(program, ledger);
  const tries = new Tries(program, ledger, walk.scopes, parts.log);
  const signal = AbortSignal.timeout(LIMIT);
  const client = parts.calls(db, { ...principalIn(run), signal });

  for (let look = walk.next(); !look.isOver; look = walk.next()) {
    for (const task of look.tasks) {
      const { step, record } = task;
      const [action, result] = [parts.actions(step.action), assumed.get(step.id)];
      const context = { db, client, signal, run, step, record, key: tries.keyOf(task) };
      try {
        await rehearse(action, context);
        if (result || !action.isHarmless)
          ledger.end(record, 'simulated', {
            result: result ? ledger.encode('result', result) : null,
          });
        else if ('start' in action)
          tries.settle(task, await action.start(fieldsIn(record.parameters), context));
        else
          tries.settle(task, {
            result: await action.perform(fieldsIn(record.parameters), context),
          });
      } catch (error) {
        tries.fail(task, { ...tries.failureOf(error), isPassing: false });
      }
    }
    await yieldToOthers();
    if (signal.aborted) throw invalid(`The dry run took more than ${LIMIT / SECOND} s.`);
  }
  return {
    status: run.error === null ? 'success' : 'failed',
    error: run.error,
    steps: ledger.records.map((record) => showStep(program, record)),
    summary: run.summary === null ? null : fieldsIn(run.summary),
  };
}

/** Rejects if the action could not even begin. */
async function rehearse(action: Action, context: ActionContext): Promise<void> {
  const { role = 'viewer' } = requireSpec(context.step.action);
  const held = principalIn(context.run).role;
  if (!isAtLeast(held, role))
    throw forbidden(`This needs the ${role} role in the team, and yours is ${held}.`);
  if ('perform' in action) await action.prepare?.(context);
}
