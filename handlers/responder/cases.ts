import { timeline } from '../../db/responder/cases.ts';
import type { Calls } from '../../domain/calls.ts';
import {
  changeCase,
  changeLinks,
  comment,
  describeCase,
  listCases,
  openCase,
  requireCase,
} from '../../domain/responder/cases.ts';
import { checkedSubjects } from '../../domain/responder/subjects.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function caseHandlers(calls: Calls) {
  return {
    listCases: ({ query }, { db, url }) => pageReply(query, url, (filter) => listCases(db, filter)),

    async createCase({ body }, { db }) {
      const { shown, isNew } = await openCase(db, await checkedSubjects(calls(db), body));
      return { status: isNew ? 201 : 200, body: shown };
    },

    async getCase({ path }, { db }) {
      return { status: 200, body: await describeCase(db, path.id) };
    },

    async updateCase({ path, body }, { db }) {
      return { status: 200, body: await changeCase(db, path.id, body) };
    },

    async linkCase({ path, body }, { db }) {
      const add = await checkedSubjects(calls(db), body.add ?? {}, 'add');
      return { status: 200, body: await changeLinks(db, path.id, { ...body, add }) };
    },

    async commentOnCase({ path, body }, { db }) {
      return { status: 201, body: await comment(db, path.id, body.text) };
    },

    async listCaseTimeline({ path, query }, { db, url }) {
      await requireCase(db, path.id);
      return pageReply(query, url, (window) => timeline(db, path.id, window));
    },
  } satisfies Partial<Handlers>;
}
