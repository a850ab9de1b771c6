import type { TeamDb } from '../../db/team-db.ts';
import * as executions from '../../db/tools/executions.ts';
import {
  type Address,
  cancelExecution,
  requireExecution,
  requireResults,
  showExecution,
} from '../../domain/tools/executions.ts';
import { reportOf } from '../../domain/tools/report.ts';
import { submit, type ToolParts } from '../../domain/tools/submit.ts';
import type { Handlers } from '../handler.ts';
import { pageReply } from '../paging.ts';

export const executionHandlers = {
  getExecution: ({ path }, { db }) => read(db, path),
  getTask: ({ path }, { db }) => read(db, path),
  cancelExecution: ({ path }, { db }) => cancel(db, path),
  cancelTask: ({ path }, { db }) => cancel(db, path),

  async getExecutionReport({ path }, { db }) {
    return { status: 200, type: 'text/markdown', body: reportOf(await requireExecution(db, path)) };
  },

  async getExecutionOutput({ path }, { db }) {
    return { status: 200, body: requireResults(await requireExecution(db, path)) };
  },

  listTasks({ query }, { db, url }) {
    return pageReply(query, url, async (filter) => {
      const { total, rows } = await executions.list(db, filter);
      return { total, results: rows.map(showExecution) };
    });
  },
} satisfies Partial<Handlers>;

export function toolRunHandlers(parts: ToolParts) {
  return {
    async executeTool({ path, body }, context) {
      const row = await submit(parts, path.tool_id, body, context);
      return { status: row.completed_at ? 200 : 202, body: showExecution(row) };
    },
  } satisfies Partial<Handlers>;
}

async function read(db: TeamDb, address: Address) {
  return { status: 200, body: showExecution(await requireExecution(db, address)) } as const;
}

async function cancel(db: TeamDb, address: Address) {
  return { status: 200, body: await cancelExecution(db, address) } as const;
}
