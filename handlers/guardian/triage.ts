import * as history from '../../db/guardian/history.ts';
import { policyOf } from '../../db/guardian/numbers.ts';
import { acceptRisk } from '../../domain/guardian/acceptance.ts';
import { exportHistory } from '../../domain/guardian/exports.ts';
import {
  addComment,
  assign,
  requireRows,
  requireVulnerability,
  setPolicy,
  triage,
} from '../../domain/guardian/triage.ts';
import { periodOf } from '../../domain/times.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export const triageHandlers = {
  async updateVulnerability({ path, body }, { db }) {
    await triage(db, [path.id], body);
    return { status: 200, body: await requireVulnerability(db, path.id) };
  },

  async assignVulnerability({ path, body }, { db }) {
    await assign(db, path.id, body);
    return { status: 200, body: await requireVulnerability(db, path.id) };
  },

  async acceptRisk({ path, body }, { db }) {
    await acceptRisk(db, path.id, body);
    return { status: 200, body: await requireVulnerability(db, path.id) };
  },

  async updateVulnerabilities({ body: { ids, ...changes } }, { db }) {
    const each = [...new Set(ids)];
    await triage(db, each, changes);
    return { status: 200, body: { updated: each.length } };
  },

  async listHistory({ path, query }, { db, url }) {
    await requireRows(db, [path.id]);
    return guardianPage(query, url, (window) => history.list(db, path.id, window));
  },

  exportHistory({ query }, { db }) {
    const headers = { 'Content-Disposition': 'attachment; filename="decisions.csv"' };
    return { status: 200, headers, type: 'text/csv', body: exportHistory(db, periodOf(query)) };
  },

  async addComment({ path, body }, { db }) {
    return { status: 201, body: await addComment(db, path.id, body.text) };
  },

  async getPolicy(_, { db }) {
    return { status: 200, body: await policyOf(db) };
  },

  async setPolicy({ body }, { db }) {
    return { status: 200, body: await setPolicy(db, body) };
  },
} satisfies Partial<Handlers>;
