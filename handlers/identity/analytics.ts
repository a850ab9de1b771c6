import * as counts from '../../db/identity/counts.ts';
import { usageSummary, userActivity } from '../../domain/identity/analytics.ts';
import type { Handlers } from '../handler.ts';
import type { Identity } from './identity.ts';

export function analyticsHandlers({ dbFor }: Identity) {
  const stats: Handlers['getIdentityMetrics'] = async (_, context) => ({
    status: 200,
    body: await counts.systemStats(dbFor(context)),
  });

  return {
    getSystemStats: stats,
    getIdentityMetrics: stats,

    async getUserActivity({ query }, context) {
      return { status: 200, body: await userActivity(dbFor(context), query.days) };
    },

    async getUsageSummary({ query }, context) {
      return { status: 200, body: await usageSummary(dbFor(context), query.days) };
    },
  } satisfies Partial<Handlers>;
}
