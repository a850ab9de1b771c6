import { scanners as stored, toScanner } from '../../db/connections.ts';
import type { Scanners } from '../../domain/guardian/scanners.ts';
import { requireScanner } from '../../domain/guardian/scans.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export function scannerHandlers(scanners: Scanners) {
  return {
    listScanners({ query }, { db, url }) {
      return guardianPage(query, url, (filter) => stored.page(db, filter, toScanner));
    },

    async createScanner({ body }, { db }) {
      return { status: 201, body: await scanners.create(db, body) };
    },

    async getScanner({ path }, { db }) {
      return { status: 200, body: toScanner(await requireScanner(db, path.id)) };
    },

    async updateScanner({ path, body }, { db }) {
      return { status: 200, body: await scanners.update(db, path.id, body) };
    },

    async deleteScanner({ path }, { db }) {
      await scanners.remove(db, path.id);
      return { status: 204 };
    },

    async testScanner({ path }, { db }) {
      return { status: 200, body: await scanners.test(db, path.id) };
    },
  } satisfies Partial<Handlers>;
}
