import * as entries from '../../db/identity/audit-entries.ts';
import { PLATFORM_TEAM } from '../../db/system-db.ts';
import type { TeamDb } from '../../db/team-db.ts';
import {
  exportAsCsv,
  exportAsNdjson,
  searchLog,
  verifyLog,
} from '../../domain/identity/audit-log.ts';
import type { Handlers } from '../handler.ts';
import { clamped, page } from '../paging.ts';
import type { Identity } from './identity.ts';

const MOST_RESULTS = 1000;

export function auditHandlers({ database, dbFor }: Identity) {
  const platform = () => database.team(PLATFORM_TEAM);
  return {
    searchAuditLog: ({ query }, { db, url }) => search(db, query, url),
    searchPlatformLog: ({ query }, { url }) => search(platform(), query, url),
    exportAuditLog: ({ query }, { db }) => download(db, query.format),
    exportPlatformLog: ({ query }) => download(platform(), query.format),

    async verifyAuditLog({ query }, { db }) {
      return { status: 200, body: await verifyLog(db, query.head) };
    },

    async listMyActivity({ query }, context) {
      const { userId, memberships } = context.caller;
      const teamIds = memberships.filter((each) => !each.isBarred).map((each) => each.teamId);
      const window = clamped(query, MOST_RESULTS);
      const found = await entries.activityOf(dbFor(context), userId, teamIds, window);
      return { status: 200, body: page(found, window, context.url) };
    },
  } satisfies Partial<Handlers>;
}

async function search(db: TeamDb, query: entries.Filter, url: string) {
  const filter = clamped(query, MOST_RESULTS);
  return { status: 200, body: page(await searchLog(db, filter), filter, url) } as const;
}

function download(db: TeamDb, format: 'ndjson' | 'csv') {
  const headers = { 'Content-Disposition': `attachment; filename="audit-${db.teamId}.${format}"` };
  return format === 'csv'
    ? ({ status: 200, headers, type: 'text/csv', body: exportAsCsv(db) } as const)
    : ({ status: 200, headers, type: 'application/x-ndjson', body: exportAsNdjson(db) } as const);
}
