import * as alerts from '../../db/responder/alerts.ts';
import type { Calls } from '../../domain/calls.ts';
import { changeAlert, raiseAlert, requireAlert, showAlert } from '../../domain/responder/alerts.ts';
import { checkedSubjects } from '../../domain/responder/subjects.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function alertHandlers(calls: Calls) {
  return {
    listAlerts: ({ query }, { db, url }) =>
      pageReply(query, url, async (filter) => {
        const { total, rows } = await alerts.list(db, filter);
        return { total, results: rows.map(showAlert) };
      }),

    async createAlert({ body }, { db }) {
      const occurrence = await checkedSubjects(calls(db), body);
      const { alert, isNew } = await db.transaction((tx) => raiseAlert(tx, 'api', occurrence));
      return { status: isNew ? 201 : 200, body: alert };
    },

    async getAlert({ path }, { db }) {
      return { status: 200, body: showAlert(await requireAlert(db, path.id)) };
    },

    async updateAlert({ path, body }, { db }) {
      return { status: 200, body: await changeAlert(db, path.id, body) };
    },
  } satisfies Partial<Handlers>;
}
