// The jobs by which Merlon raises alerts itself.
import * as alerts from '../../db/responder/alerts.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { inBatches } from '../../kernel/collections.ts';
import type { EventBatch, Events } from '../../platform/events.ts';
import type { Calls } from '../calls.ts';
import type { AnyJobDefinition, JobContext, JobDefinition } from '../jobs/definition.ts';
import {
  FIXED,
  ofChanged,
  ofCloudScan,
  ofExploited,
  ofFixed,
  ofSightings,
  ofSuspicion,
} from './alert-sources.ts';
import { changeAlert, type Occurrence, raiseAlert } from './alerts.ts';
import {
  ALERT_CHANGED,
  ALERT_CLOUD,
  ALERT_EXPLOITED,
  ALERT_EXPOSURE,
  ALERT_SIGHTINGS,
} from './job-types.ts';
import { ownEnabledStarter } from './programs.ts';

const ALERTS_PER_STEP = 50;

export function alertJobs(calls: Calls): AnyJobDefinition[] {
  const sightings: JobDefinition<EventBatch<'data.sighting.created'>> = {
    ...ALERT_SIGHTINGS,
    weight: 'light',
    async run({ events }, { db, finish }) {
      const found = await ofSightings(
        calls(db),
        events.map(({ payload }) => payload),
      );
      // In the last step, so that no sighting is counted twice. Like telemetry, it would drown the audit log.
      await finish(async (tx) => {
        await ownEnabledStarter(tx, 'indicator_seen');
        for (const occurrence of found)
          await raiseAlert(tx.during(undefined), 'sighting', occurrence);
      });
    },
  };
  const exploited: JobDefinition<object> = {
    ...ALERT_EXPLOITED,
    weight: 'light',
    async run(_, job) {
      await raiseAll(job, 'exploited_cve', await ofExploited(calls(job.db), job));
      for (const { id } of await ofFixed(calls(job.db), job)) {
        await job.step(async (tx) => {
          await changeAlert(tx, id, { status: 'closed' });
          await alerts.update(tx, { id }, { digest: FIXED });
        });
      }
    },
  };
  const changed: JobDefinition<EventBatch<'guardian.vulnerability.updated'>> = {
    ...ALERT_CHANGED,
    weight: 'light',
    async run({ events }, job) {
      const [client, found] = [calls(job.db), [] as Occurrence[]];
      for (const { payload } of events)
        found.push(...(await ofChanged(client, job, payload.vulnerability_id)));
      await raiseAll(job, 'exploited_cve', found);
    },
  };
  const cloud: JobDefinition<Events['cspm.scan.completed']> = {
    ...ALERT_CLOUD,
    weight: 'light',
    run: async (path, job) =>
      raiseAll(job, 'cloud_finding', await ofCloudScan(calls(job.db), path)),
  };
  const exposure: JobDefinition<Events['guardian.exposure.suspected']> = {
    ...ALERT_EXPOSURE,
    weight: 'light',
    run: (suspicion, job) => raiseAll(job, 'exposure', [ofSuspicion(suspicion)]),
  };
  return [sightings, exploited, changed, exposure, cloud];
}

/** Each has an identity, so a second attempt changes nothing. */
async function raiseAll(
  { step }: JobContext,
  source: Schemas['AlertSource'],
  all: Occurrence[],
): Promise<void> {
  for (const some of inBatches(all, ALERTS_PER_STEP)) {
    await step(async (tx) => {
      for (const occurrence of some) await raiseAlert(tx, source, occurrence);
    });
  }
}
