// Hands events to the playbooks and subscriptions that listen to them.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import * as alerts from '../../db/responder/alerts.ts';
import * as cases from '../../db/responder/cases.ts';
import * as listeners from '../../db/responder/listeners.ts';
import * as runs from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Fields } from '../../kernel/json.ts';
import type { EventBatch } from '../../platform/events.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { CRON, ROUTE } from './job-types.ts';
import { findOwned } from './programs.ts';
import { startRun } from './starting.ts';
import { queueDeliveries } from './subscriptions.ts';
import type { Occasion, Planned } from './triggers.ts';

/** It loads the expression language. */
const triggers = () => import('./triggers.ts');

export const routeJob: JobDefinition<EventBatch> = {
  ...ROUTE,
  weight: 'light',
  async run(batch, { db, finish }) {
    const cause = db.origin === undefined ? undefined : await runs.find(db, db.origin);
    const occasions = batch.events.map(({ payload }) => ({
      ...subjectsOf({ ...payload }),
      event: { ...payload },
      cause,
    }));
    const planned = await planRuns(db, batch.name, occasions);
    await finish(async (audited) => {
      const tx = planned.length > 0 ? audited : audited.during(undefined);
      for (const { run, isConcurrent } of planned)
        await startRun(tx, await inCurrentCase(tx, run), isConcurrent);
      for (const { kind, owner_id } of await listeners.of(tx, batch.name))
        if (kind === 'subscription') await queueDeliveries(tx, owner_id, batch, cause?.id);
    });
  },
};

export const cronJob: JobDefinition<{ playbook_id: string; index: number }> = {
  ...CRON,
  weight: 'light',
  async run({ playbook_id, index }, { finish }) {
    const { startScheduled } = await triggers();
    await finish((tx) => startScheduled(tx, playbook_id, index));
  },
};

/** Filters are evaluated here, outside any transaction. */
export async function planRuns(
  db: TeamDb,
  topic: string,
  occasions: Occasion[],
): Promise<Planned[]> {
  const planned: Planned[] = [];
  for (const { kind, owner_id } of await listeners.of(db, topic)) {
    const playbook = kind === 'playbook' ? await findOwned(db, owner_id) : undefined;
    if (!playbook) continue;
    const { planFor } = await triggers();
    for (const occasion of occasions) {
      planned.push(...[planFor(playbook, topic, occasion) ?? []].flat());
      await yieldToOthers();
    }
  }
  return planned;
}

/** Its alert may have joined a case since the event. */
async function inCurrentCase(tx: TeamDb, run: runs.RunRow): Promise<runs.RunRow> {
  if (run.alert_id === null) return run;
  await cases.lock(tx);
  return { ...run, incident_id: (await alerts.find(tx, run.alert_id))?.case_id ?? null };
}

function subjectsOf({ alert_id, case_id }: Fields) {
  const idIn = (value: unknown) => (typeof value === 'string' ? value : null);
  return { alert_id: idIn(alert_id), incident_id: idIn(case_id) };
}
