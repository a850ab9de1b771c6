import type { TeamDb } from '../../db/team-db.ts';
import { scanScope, toEntry } from '../../db/tools/scan-scope.ts';
import { approveTarget, checkTarget } from '../../domain/tools/scan-scope.ts';
import { notFound } from '../../platform/errors.ts';
import type { Handlers, Reach } from '../handler.ts';

export const scopeCheckHandlers = {
  listScanScope: (_, { db }) => list(db),

  async checkScanScope({ body }, { db }) {
    return { status: 200, body: await checkTarget(db, body.target) };
  },
} satisfies Partial<Handlers>;

export function scopeApprovalHandlers({ team }: Reach) {
  return {
    listTeamScanScope: async ({ path }, context) => list(await team(path.team_id, context)),

    async approveScanTarget({ path, body }, context) {
      return { status: 201, body: await approveTarget(await team(path.team_id, context), body) };
    },

    async withdrawScanTarget({ path }, context) {
      if (!(await scanScope.remove(await team(path.team_id, context), path.id)))
        throw notFound('scope entry');
      return { status: 204 };
    },
  } satisfies Partial<Handlers>;
}

async function list(db: TeamDb) {
  const results = (await scanScope.all(db)).map(toEntry);
  return { status: 200, body: { count: results.length, results } } as const;
}
