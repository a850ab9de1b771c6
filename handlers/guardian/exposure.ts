import { listUnscanned } from '../../db/guardian/exposure.ts';
import type { Calls } from '../../domain/calls.ts';
import { exposureTo } from '../../domain/guardian/exposure.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export function exposureHandlers(calls: Calls) {
  return {
    async getExposure({ query }, { db }) {
      return { status: 200, body: await exposureTo(db, calls(db), query) };
    },

    listUnscannedAssets({ query }, { db, url }) {
      return guardianPage(query, url, ({ days, ...window }) =>
        listUnscanned(db, fromNow(-days * DAY), window),
      );
    },
  } satisfies Partial<Handlers>;
}
