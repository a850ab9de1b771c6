import * as occurrences from '../../db/guardian/occurrences.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import { notFound } from '../../platform/errors.ts';
import type { Handlers } from '../handler.ts';
import { guardianPage } from './paging.ts';

export const vulnerabilityHandlers = {
  listVulnerabilities({ query }, { db, url }) {
    return guardianPage(query, url, (filter) => vulnerabilities.list(db, filter));
  },

  async getVulnerability({ path }, { db }) {
    const vulnerability = await vulnerabilities.find(db, path.id);
    if (!vulnerability) throw notFound('vulnerability');
    return { status: 200, body: vulnerability };
  },

  async listOccurrences({ path, query }, { db, url }) {
    const reply = await guardianPage(query, url, (window) => occurrences.list(db, path.id, window));
    // Every vulnerability occurs somewhere.
    if (reply.body.count === 0) throw notFound('vulnerability');
    return reply;
  },
} satisfies Partial<Handlers>;
