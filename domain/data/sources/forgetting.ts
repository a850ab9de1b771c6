import * as listings from '../../../db/data/listing-changes.ts';
import { removeOfSource } from '../../../db/data/search-texts.ts';
import * as sources from '../../../db/data/sources.ts';
import { HOUR } from '../../../platform/clock.ts';
import type { JobDefinition } from '../../jobs/definition.ts';

/** Removes what a source stopped listing long ago. It takes turns with the source's imports. */
export const forgetListings: JobDefinition<{ source_id: string; cutoff: string }> = {
  name: 'data.forget-listings',
  weight: 'light',
  timeoutMs: HOUR,
  maxAttempts: 1,
  serialKey: ({ source_id }) => `data:${source_id}`,
  async run({ source_id: id, cutoff }, { db, step }) {
    const source = await sources.find(db, { id });
    if (!source) return;
    let [ids, left] = [await listings.unseenSince(db, source, cutoff, ''), source.indicators_count];
    if (ids.length === 0) return;
    while (ids.length > 0) {
      await step(async (tx) => {
        left -= await listings.remove(tx, source, ...ids);
        await sources.update(tx, { id }, { indicators_count: left });
      });
      ids = await listings.unseenSince(db, source, cutoff, ids.at(-1) ?? '');
    }
    await removeOfSource(db, id, step);
  },
};
