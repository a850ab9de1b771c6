// Starts the runs that events, webhooks and schedules ask for.
import * as runs from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Trigger } from '../../generated/playbook-types.ts';
import type { Fields } from '../../kernel/json.ts';
import { rankOf } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import { Refusal } from '../../platform/errors.ts';
import { severityIn } from './alert-messages.ts';
import { triggerDataOf } from './inputs.ts';
import { holds, render } from './language/templates.ts';
import { sponsorOf } from './playbooks.ts';
import { findOwned, type Owned, topicOf } from './programs.ts';
import { newRun, type Order, startRun } from './starting.ts';

/** What a trigger may answer to. */
export interface Occasion extends Pick<Order, 'alert_id' | 'incident_id'> {
  event: Fields;
  /** The run that caused it, if one did. */
  cause?: runs.RunRow;
}

/** A run that is ready to be stored. */
export interface Planned {
  run: runs.RunRow;
  isConcurrent?: boolean;
}

const LONGEST_CHAIN = 5;

/** At most one run, however many of the playbook's triggers match. */
export function planFor(playbook: Owned, topic: string, occasion: Occasion): Planned | undefined {
  const plans = (playbook.program.playbook.triggers ?? [])
    .filter((trigger) => trigger.source && topicOf(trigger) === topic)
    .flatMap((trigger) => plan(playbook, trigger, occasion) ?? []);
  return plans.find(({ run }) => !run.completed_at) ?? plans[0];
}

export async function startScheduled(tx: TeamDb, playbookId: string, index: number): Promise<void> {
  const playbook = await findOwned(tx, playbookId);
  const triggers = playbook?.program.playbook.triggers ?? [];
  const trigger = triggers[index];
  if (!playbook || !trigger?.cron) return;
  // Turns that come while one waits for its own would pile up without end. Triggers may share a schedule.
  const sharers = triggers.filter(({ cron }) => cron === trigger.cron).length;
  if ((await runs.countWaitingTurns(tx, playbookId, trigger.cron)) >= sharers) return;
  const planned = plan(playbook, trigger, { event: { time: now() } });
  if (planned) await startRun(tx, planned.run, planned.isConcurrent);
}

/** What cannot be judged or started is still recorded as a run, so that it is never lost unseen. */
function plan(
  playbook: Owned,
  trigger: Trigger,
  { event, cause, ...subjects }: Occasion,
): Planned | undefined {
  const [principal, written] = [sponsorOf(playbook.row), playbook.program.playbook];
  if (!playbook.isEnabled || !principal) return undefined;
  const chain = cause ? (JSON.parse(cause.chain) as string[]) : [];
  const order = {
    trigger: trigger.type,
    trigger_source: trigger.source ?? trigger.cron,
    principal,
    chain,
    ...subjects,
  };
  const ended = (status: 'failed' | 'cancelled', error: string) => ({
    run: { ...newRun(playbook, { ...order, data: event }), status, error, completed_at: now() },
  });
  try {
    const scope = { variables: { event } };
    if (
      !isSevereEnough(event, trigger) ||
      (trigger.filter !== undefined && !holds(trigger.filter, scope))
    )
      return undefined;
    if (chain.includes(written.id) || chain.length >= LONGEST_CHAIN) {
      const rule = `A playbook cannot trigger itself, and a chain has at most ${LONGEST_CHAIN} runs.`;
      return ended(
        'cancelled',
        `Not started, since runs of ${chain.join(', ')} led to it. ${rule}`,
      );
    }
    const data = triggerDataOf(written, trigger.data ? render(trigger.data, scope) : event);
    return { run: newRun(playbook, { ...order, data }), isConcurrent: written.allow_concurrent };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return ended('failed', `Its trigger failed. ${error.message}`);
  }
}

/** A severity that is missing or unknown is not taken for a low one. */
function isSevereEnough(event: Fields, { severity: least }: Trigger): boolean {
  const stated = severityIn(event);
  return !least || !stated || rankOf(stated) >= rankOf(least);
}
