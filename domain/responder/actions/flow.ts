import { approvals } from '../../../db/responder/records.ts';
import type { ActionParameters } from '../../../generated/playbook-types.ts';
import { pick } from '../../../kernel/collections.ts';
import { fromNow, now, SECOND } from '../../../platform/clock.ts';
import { requireTime } from '../../times.ts';
import { closeApproval, requestApproval } from '../approvals.ts';
import type { InsideAction, Outcome } from './action.ts';

type Flow = { [Id in 'set' | 'fail' | 'wait' | 'approval']: InsideAction<ActionParameters[Id]> };

export const flowActions: Flow = {
  set: { isHarmless: true, start: (result) => ({ result }) },

  fail: { isHarmless: true, start: ({ message }) => ({ error: message }) },

  wait: {
    start: ({ seconds = 0, until }) => ({
      waitingFor: 'time',
      wakeAt: until ? requireTime(until, 'parameters', 'until') : fromNow(seconds * SECOND),
    }),
    check: () => ({ result: {} }),
  },

  approval: {
    async start(parameters, { db, run, record }) {
      const { id, expires_at } = await requestApproval(db, run, record.path, parameters);
      return { waitingFor: 'approval', wakeAt: expires_at, handle: id };
    },

    async check(id, { db }): Promise<Outcome> {
      const row = await approvals.find(db, id);
      if (!row) throw new Error('An approval is gone.');
      if (row.status === 'pending' && row.expires_at > now())
        return { waitingFor: 'approval', wakeAt: row.expires_at };
      const decision =
        row.status === 'pending' ? await closeApproval(db, row, 'expired') : row.status;
      const result = { decision, ...pick(row, 'decided_by', 'comment') };
      if (decision === 'approved') return { result };
      return {
        result,
        error:
          decision === 'rejected'
            ? `${String(row.decided_by)} rejected it.`
            : 'Nobody decided in time.',
      };
    },

    async stop(id, { db }) {
      const row = await approvals.find(db, id);
      if (row?.status === 'pending') await closeApproval(db, row, 'cancelled');
    },
  },
};
