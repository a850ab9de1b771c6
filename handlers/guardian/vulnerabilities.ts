import { listFixes } from '../../db/guardian/fixes.ts';
import * as occurrences from '../../db/guardian/occurrences.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { Calls } from '../../domain/calls.ts';
import { exportAsCsv, exportAsSarif } from '../../domain/guardian/exports.ts';
import { recordFinding } from '../../domain/guardian/manual-findings.ts';
import { trendsOf } from '../../domain/guardian/trends.ts';
import { requireRows, requireVulnerability } from '../../domain/guardian/triage.ts';
import { periodOf } from '../../domain/times.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export function vulnerabilityHandlers(calls: Calls) {
  return {
    listVulnerabilities({ query }, { db, url }) {
      return guardianPage(query, url, (filter) => vulnerabilities.list(db, filter));
    },

    async getVulnerability({ path }, { db }) {
      return { status: 200, body: await requireVulnerability(db, path.id) };
    },

    async createVulnerability({ body }, { db }) {
      return {
        status: 201,
        body: await requireVulnerability(db, await recordFinding(db, calls(db), body)),
      };
    },

    async listOccurrences({ path, query }, { db, url }) {
      await requireRows(db, [path.id]);
      return guardianPage(query, url, (window) => occurrences.list(db, path.id, window));
    },

    exportVulnerabilities({ query: { format, from, to, ...chosen } }, { db }) {
      const filter = { ...chosen, period: (from ?? to) ? periodOf({ from, to }) : undefined };
      const headers = { 'Content-Disposition': `attachment; filename="vulnerabilities.${format}"` };
      return format === 'csv'
        ? { status: 200, headers, type: 'text/csv', body: exportAsCsv(db, filter) }
        : { status: 200, headers, type: 'application/sarif+json', body: exportAsSarif(db, filter) };
    },

    listFixes({ query }, { db, url }) {
      return guardianPage(query, url, (filter) => listFixes(db, filter));
    },

    async getTrends({ query }, { db }) {
      return { status: 200, body: await trendsOf(db, query.days, query.to) };
    },
  } satisfies Partial<Handlers>;
}
