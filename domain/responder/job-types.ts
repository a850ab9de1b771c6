// Apart from their definitions, so that a job process can queue them without loading the engine.
import type { JobType } from '../../db/job-types.ts';
import * as listeners from '../../db/responder/listeners.ts';
import type { Listener } from '../../db/team-db.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import type { Events } from '../../platform/events.ts';

const PATIENT = { timeoutMs: 10 * MINUTE, maxAttempts: 50 };

/** A run has one job, which is postponed whenever the run waits. Runs with one `turn` go in order. */
export const RUN: JobType<{ run_id: string; turn?: string }> = {
  name: 'responder.run',
  timeoutMs: HOUR,
  maxAttempts: 50,
  serialKey: ({ turn }) => turn && `playbook:${turn}`,
};

export const UNDO: JobType<{ run_id: string; due_at: string }> = {
  name: 'responder.undo',
  ...PATIENT,
};

export const CRON: JobType<{ playbook_id: string; index: number }> = {
  name: 'responder.cron',
  ...PATIENT,
};

export const DELIVER: JobType<{ id: string; subscription_id: string }> = {
  name: 'responder.deliver',
  timeoutMs: 2 * MINUTE,
  maxAttempts: 15, // about an hour of trying
  serialKey: ({ subscription_id }) => `subscription:${subscription_id}`,
};

export const ROUTE: Listener = {
  name: 'responder.route',
  ...PATIENT,
  serialKey: () => 'responder:events',
  hears: async (tx, name) => (await listeners.of(tx, name)).length > 0,
};

export const ALERT_SIGHTINGS: Listener = {
  name: 'responder.alert-sightings',
  ...PATIENT,
  serialKey: () => 'responder:sightings',
  hears: (_, name) => name === 'data.sighting.created',
};

export const ALERT_EXPLOITED: JobType<object> = {
  name: 'responder.alert-exploited',
  ...PATIENT,
  serialKey: () => 'responder:exploited',
  subscribesTo: ['guardian.vulnerabilities.ranked', 'guardian.import.completed'],
};

/** In batches, since one triage can change a thousand. */
export const ALERT_CHANGED: Listener = {
  name: 'responder.alert-changed',
  ...PATIENT,
  serialKey: () => 'responder:exploited',
  hears: (_, name) => name === 'guardian.vulnerability.updated',
};

export const ALERT_EXPOSURE: JobType<Events['guardian.exposure.suspected']> = {
  name: 'responder.alert-exposure',
  ...PATIENT,
  subscribesTo: ['guardian.exposure.suspected'],
};

export const ALERT_CLOUD: JobType<Events['cspm.scan.completed']> = {
  name: 'responder.alert-cloud',
  ...PATIENT,
  serialKey: () => 'responder:cloud',
  subscribesTo: ['cspm.scan.completed'],
};

export const RESPONDER_SUBSCRIBERS: JobType<never>[] = [
  ROUTE,
  ALERT_SIGHTINGS,
  ALERT_EXPLOITED,
  ALERT_CHANGED,
  ALERT_EXPOSURE,
  ALERT_CLOUD,
];
