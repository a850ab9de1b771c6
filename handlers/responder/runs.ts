import { approvals } from '../../db/responder/records.ts';
import { decideApproval, showApproval } from '../../domain/responder/approvals.ts';
import type { ResponderParts } from '../../domain/responder/parts.ts';
import { principalOf } from '../../domain/responder/principal.ts';
import { describeRun, listRuns } from '../../domain/responder/run-view.ts';
import {
  cancelRun,
  dryRunPlaybook,
  executePlaybook,
  requireRun,
  resumeRun,
} from '../../domain/responder/runs.ts';
import { undoRun } from '../../domain/responder/undo.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export function playbookRunHandlers(parts: ResponderParts) {
  return {
    async executePlaybook({ path, body }, { db, ...sender }) {
      return {
        status: 202,
        body: await describeRun(db, await executePlaybook(db, path.playbook_id, body, sender)),
      };
    },

    async dryRunPlaybook({ path, body }, { db, ...sender }) {
      return { status: 200, body: await dryRunPlaybook(parts, db, path.playbook_id, body, sender) };
    },

    listRuns: ({ query }, { db, url }) => pageReply(query, url, (filter) => listRuns(db, filter)),

    async getRun({ path }, { db }) {
      return { status: 200, body: await describeRun(db, await requireRun(db, path.run_id)) };
    },

    async cancelRun({ path }, { db }) {
      return { status: 200, body: await cancelRun(parts, db, path.run_id) };
    },

    async resumeRun({ path }, { db, ...sender }) {
      return { status: 202, body: await describeRun(db, await resumeRun(db, path.run_id, sender)) };
    },

    async undoRun({ path, query }, { db, ...sender }) {
      return {
        status: 202,
        body: await describeRun(
          db,
          await undoRun(db, path.run_id, query.step, principalOf(sender)),
        ),
      };
    },

    listApprovals: ({ query }, { db, url }) =>
      pageReply(query, url, (filter) => approvals.page(db, filter, showApproval)),

    async decideApproval({ path, body }, { db, ...sender }) {
      return { status: 200, body: await decideApproval(db, path.id, body, sender) };
    },
  } satisfies Partial<Handlers>;
}
