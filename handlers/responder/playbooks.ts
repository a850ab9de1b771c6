import { listActions } from '../../domain/responder/catalog.ts';
import type { Connectors } from '../../domain/responder/connectors.ts';
import { judge, listVersions, requireValid, textOf } from '../../domain/responder/playbook-text.ts';
import { describePlaybook, listPlaybooks } from '../../domain/responder/playbook-view.ts';
import {
  createPlaybook,
  deletePlaybook,
  replacePlaybook,
  switchPlaybook,
} from '../../domain/responder/playbooks.ts';
import { Program } from '../../domain/responder/program.ts';
import { playbookSchema } from '../../generated/playbook-catalog.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function playbookHandlers(connectors: Connectors) {
  return {
    listPlaybooks: ({ query }, { db, url }) =>
      pageReply(query, url, (filter) => listPlaybooks(db, connectors, filter)),

    async getPlaybook({ path }, { db }) {
      return { status: 200, body: await describePlaybook(db, connectors, path.playbook_id) };
    },

    async validatePlaybook({ body }, { db }) {
      const { playbook, faults } = await judge(body);
      const missing = playbook ? (await connectors.lacks(db))(new Program(playbook)) : [];
      return { status: 200, body: { valid: playbook !== undefined, faults, missing } };
    },

    async createPlaybook({ body }, { db, ...sender }) {
      const text = await requireValid(body);
      await createPlaybook(db, text, sender);
      return { status: 201, body: await describePlaybook(db, connectors, text.playbook.id) };
    },

    async replacePlaybook({ path, body }, { db, ...sender }) {
      await replacePlaybook(db, path.playbook_id, await requireValid(body), sender);
      return { status: 200, body: await describePlaybook(db, connectors, path.playbook_id) };
    },

    async switchPlaybook({ path, body }, { db, ...sender }) {
      await switchPlaybook(db, path.playbook_id, body, sender);
      return { status: 200, body: await describePlaybook(db, connectors, path.playbook_id) };
    },

    async deletePlaybook({ path }, { db }) {
      await deletePlaybook(db, path.playbook_id);
      return { status: 204 };
    },

    listPlaybookVersions: ({ path, query }, { db, url }) =>
      pageReply(query, url, (window) => listVersions(db, path.playbook_id, window)),

    async exportPlaybook({ path, query }, { db }) {
      const { source, playbook } = await textOf(db, path.playbook_id, query.version);
      return query.format === 'json'
        ? { status: 200, body: playbook }
        : { status: 200, type: 'application/yaml', body: source };
    },

    getPlaybookSchema: () => ({ status: 200, body: playbookSchema }),

    listActions: () => ({ status: 200, body: { actions: listActions() } }),
  } satisfies Partial<Handlers>;
}
