// What a block would have hit: the recent traffic, and the assets behind it.
import type { Client } from '../../../generated/client.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { normaliseAddress } from '../../../kernel/addresses.ts';
import { distinct, entryIn, pick } from '../../../kernel/collections.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/errors.ts';

type Event = Schemas['TelemetryEvent'];

const MOST_EVENTS = 1000;
const SHOWN_EVENTS = 10;
const MOST_PLACES = 50;
const HOST_FIELDS = ['host', 'hostname', 'computer', 'device', 'client'];

export async function impactOf(merlon: Client, value: string) {
  const query = { q: value, since: fromNow(-7 * DAY), limit: MOST_EVENTS };
  const { count, results: events } = (await merlon.searchTelemetry({ query })).body;
  const places = busiestFirst(events);
  const assets = await assetsAt(merlon, places.slice(0, MOST_PLACES)).catch(unlessForbidden);
  const hasSensors =
    count > 0 || (await merlon.listSensors({ query: { silent: false, limit: 1 } })).body.count > 0;
  return {
    recent_events: count,
    recent_sensors: distinct(events.map(({ sensor_id }) => sensor_id)).sort(),
    recent_traffic: events.slice(0, SHOWN_EVENTS).map((event) => ({
      ...pick(event, 'timestamp', 'type', 'sensor_id'),
      data: JSON.stringify(event.data).slice(0, 200),
    })),
    assets: assets ?? [],
    unchecked: [
      assets ? [] : { what: 'Assets', why: 'Naming the assets needs a key with guardian:read.' },
      hasSensors ? [] : { what: 'Recent traffic', why: 'No sensor is sending telemetry.' },
      count > MOST_EVENTS
        ? { what: 'Some assets', why: 'Only the latest 1,000 events were read.' }
        : [],
      places.length > MOST_PLACES
        ? {
            what: 'Some assets',
            why: `Only the ${MOST_PLACES} busiest of ${places.length} sensors and addresses were looked up.`,
          }
        : [],
    ].flat(),
  };
}

/** Each sensor, host name and address in the events, with the events that name it. */
function busiestFirst(events: Event[]): [place: string, eventIds: string[]][] {
  const places = new Map<string, string[]>();
  for (const { id, sensor_id, data } of events) {
    const named = Object.entries(data).map(([name, field]) => {
      if (typeof field !== 'string' || field.length > 253) return null;
      return HOST_FIELDS.includes(name) ? field.trim() : normaliseAddress(field);
    });
    for (const place of distinct([sensor_id, ...named])) entryIn(places, place, () => []).push(id);
  }
  return [...places].sort(([, one], [, other]) => other.length - one.length);
}

async function assetsAt(merlon: Client, places: [string, string[]][]) {
  const found = new Map<string, { asset: Schemas['Asset']; events: Set<string> }>();
  for (const [address, eventIds] of places) {
    for (const asset of (await merlon.listAssets({ query: { address, limit: 5 } })).body.results) {
      const { events } = entryIn(found, asset.id, () => ({ asset, events: new Set<string>() }));
      for (const id of eventIds) events.add(id);
    }
  }
  return [...found.values()].map(({ asset, events }) => ({
    ...pick(asset, 'id', 'name', 'owner', 'criticality'),
    events: events.size,
  }));
}

function unlessForbidden(error: unknown): undefined {
  if (error instanceof Refusal && error.kind === 'Forbidden') return undefined;
  throw error;
}
