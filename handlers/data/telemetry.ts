import * as sensors from '../../db/data/sensors.ts';
import * as sightings from '../../db/data/sightings.ts';
import { ingest } from '../../domain/data/telemetry/ingest.ts';
import { listSensors, searchEvents, statisticsOf } from '../../domain/data/telemetry/reading.ts';
import { reportSighting } from '../../domain/data/telemetry/sightings.ts';
import { viewOf } from '../../domain/data/view.ts';
import { requireTime } from '../../domain/times.ts';
import { notFound } from '../../platform/errors.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export const telemetryHandlers = {
  async ingestTelemetry({ body }, { db }) {
    return { status: 202, body: await ingest(db, body.events) };
  },

  searchTelemetry({ query }, { db, url }) {
    return pageReply(query, url, (filter) => searchEvents(db, filter));
  },

  async getTelemetryStatistics({ query }, { db }) {
    return { status: 200, body: await statisticsOf(db, query) };
  },

  listSensors({ query }, { db, url }) {
    return pageReply(query, url, (filter) => listSensors(db, filter));
  },

  async forgetSensor({ path }, { db }) {
    if (!(await sensors.remove(db, path.id))) throw notFound('sensor');
    return { status: 204 };
  },

  async listSightings({ query }, { db, url }) {
    const since = query.since && requireTime(query.since, 'query', 'since');
    return pageReply({ ...query, since }, url, (filter) => sightings.list(db, filter));
  },

  async reportSighting({ path, body }, { db }) {
    return { status: 201, body: await reportSighting(await viewOf(db), path.id, body) };
  },
} satisfies Partial<Handlers>;
