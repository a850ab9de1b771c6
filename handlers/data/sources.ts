import { describeSource } from '../../domain/data/sources/health.ts';
import * as sources from '../../domain/data/sources/management.ts';
import { deleteSource } from '../../domain/data/sources/removal.ts';
import { streamAdditions } from '../../domain/data/sources/stream.ts';
import { requireTime } from '../../domain/times.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function sourceHandlers(keyring: Keyring) {
  return {
    listSources({ query }, { db, url }) {
      return pageReply(query, url, (window) => sources.listSources(db, window));
    },

    async createSource({ body }, { db }) {
      return { status: 201, body: await sources.createSource(db, keyring, body) };
    },

    async getSource({ path }, { db }) {
      return {
        status: 200,
        body: describeSource(await sources.requireVisible(db, path.source_id)),
      };
    },

    async updateSource({ path, body }, { db }) {
      return { status: 200, body: await sources.updateSource(db, keyring, path.source_id, body) };
    },

    async deleteSource({ path }, { db }) {
      await deleteSource(db, path.source_id);
      return { status: 204 };
    },

    async refreshSource({ path }, { db }) {
      return { status: 202, body: await sources.refreshSource(db, path.source_id) };
    },

    async streamSource({ path, query }, { db, stopping }) {
      const since = query.since ? requireTime(query.since, 'query', 'since') : fromNow(-DAY);
      const { id } = await sources.requireVisible(db, path.source_id);
      const body = streamAdditions(db, id, { since, follow: query.follow, stopping });
      return { status: 200, type: 'application/x-ndjson', body };
    },
  } satisfies Partial<Handlers>;
}
