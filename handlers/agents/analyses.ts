import type { Analyses } from '../../domain/agents/analyses.ts';
import { statsOf } from '../../domain/agents/figures.ts';
import { requesterOf } from '../../domain/calls.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function analysisHandlers(analyses: Analyses) {
  return {
    async analyzeIndicator({ body }, { db, caller }) {
      return { status: 202, body: await analyses.submit(db, body, requesterOf(caller)) };
    },

    async analyzeBatch({ body }, { db, caller }) {
      return { status: 202, body: await analyses.submitBatch(db, body, requesterOf(caller)) };
    },

    async getAnalysis({ path }, { db }) {
      return { status: 200, body: await analyses.get(db, path.task_id) };
    },

    async cancelAnalysis({ path }, { db }) {
      return { status: 200, body: await analyses.cancel(db, path.task_id) };
    },

    listAnalyses({ query }, { db, url }) {
      return pageReply(query, url, (filter) => analyses.list(db, filter));
    },

    async getAgentsStats(_, { db }) {
      return { status: 200, body: await statsOf(db, analyses.keptSince) };
    },
  } satisfies Partial<Handlers>;
}
