// Where Merlon cannot see, and so where finding nothing proves little.
import type { Client } from '../../../generated/client.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { DAY, fromNow, now } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/errors.ts';
import { assets, connectors, feeds, type Look, type Looking, sensors } from './blind-spots.ts';
import { cloud } from './cloud-spots.ts';

type Area = Schemas['CoverageArea'];

const AREAS: Record<Area['area'], Look> = { feeds, sensors, assets, cloud, connectors };
const MOST_SHOWN = 100;

export async function coverageOf(client: Client, days: number): Promise<Schemas['Coverage']> {
  const looking = { client, days, since: fromNow(-days * DAY) };
  const areas: Area[] = [];
  for (const area of Object.keys(AREAS) as Area['area'][]) areas.push(await lookAt(area, looking));
  return {
    generated_at: now(),
    is_complete: areas.every(({ status }) => status === 'ok'),
    blind_spots: areas.reduce((sum, { count }) => sum + count, 0),
    areas,
  };
}

async function lookAt(area: Area['area'], looking: Looking): Promise<Area> {
  try {
    const { spots, count = spots.length, lack = null } = await AREAS[area](looking);
    const status = count > 0 ? 'blind' : lack ? 'not_set_up' : 'ok';
    return { area, status, count, note: lack, blind_spots: spots.slice(0, MOST_SHOWN) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { area, status: 'unknown', count: 0, note: error.message, blind_spots: [] };
  }
}
