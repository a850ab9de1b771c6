import type { Import } from '../../db/imports.ts';
import type { CveOptions, CveResult } from '../../domain/data/cve-importer.ts';
import { lookUpCves, newestExploited, SOURCE_NAMES } from '../../domain/data/cve-lookup.ts';
import { describeSource, refreshSource, updateSource } from '../../domain/data/cve-sources.ts';
import type { ImportQueue } from '../../domain/imports/import-queue.ts';
import type { Handlers, Reach } from '../handler.ts';
import { progressOf, submitImport } from '../imports.ts';

export const cveLookupHandlers = {
  async lookUpCves({ body }, { db }) {
    return { status: 200, body: await lookUpCves(db, body.cve_ids) };
  },

  async listNewestExploited({ query }, { db }) {
    return { status: 200, body: await newestExploited(db, query.limit) };
  },
} satisfies Partial<Handlers>;

export function cveSourceHandlers({ platform }: Reach, queue: ImportQueue<CveResult, CveOptions>) {
  return {
    async listCveSources(_, context) {
      return {
        status: 200,
        body: await Promise.all(
          SOURCE_NAMES.map((name) => describeSource(platform(context), name)),
        ),
      };
    },

    async updateCveSource({ path, body }, context) {
      return { status: 200, body: await updateSource(platform(context), path.name, body) };
    },

    async refreshCveSource({ path }, context) {
      return { status: 202, body: await refreshSource(platform(context), path.name) };
    },

    async importCveFacts({ query: { wait }, body: file }, context) {
      const request = { subject: 'upload', format: undefined, wait, file };
      const { status, record } = await submitImport(queue, request, {
        db: platform(context),
        stopping: context.stopping,
      });
      return { status, body: toReply(record) };
    },

    async getCveImport({ path }, context) {
      return { status: 200, body: toReply(await queue.get(platform(context), path.id)) };
    },
  } satisfies Partial<Handlers>;
}

function toReply(record: Import<CveResult>) {
  return {
    ...progressOf(record),
    ...(record.result ?? { records: null, changed: null, removed: null }),
  };
}
