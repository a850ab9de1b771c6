import type { Import } from '../../db/imports.ts';
import type { FeedResult } from '../../domain/data/feed-importer.ts';
import type { ImportQueue } from '../../domain/imports/import-queue.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import type { Handlers } from '../handler.ts';
import { progressOf, submitImport } from '../imports.ts';

const NO_RESULT = {
  source_id: null,
  indicators: null,
  created: null,
  updated: null,
  unchanged: null,
  skipped: null,
};

export function feedImportHandlers(queue: ImportQueue<FeedResult>) {
  return {
    async importFeed({ query: { source, format, wait }, body: file }, context) {
      const request = { subject: source, format, wait, file };
      const { status, record } = await submitImport(queue, request, context);
      return { status, body: toReply(record) };
    },

    async getFeedImport({ path }, { db }) {
      return { status: 200, body: toReply(await queue.get(db, path.id)) };
    },
  } satisfies Partial<Handlers>;
}

function toReply(record: Import<FeedResult>): Schemas['FeedImport'] {
  return { ...progressOf(record), source: record.subject, ...(record.result ?? NO_RESULT) };
}
