import * as runs from '../../db/responder/runs.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { abandonRun } from './endings.ts';
import { RUN } from './job-types.ts';
import type { ResponderParts } from './parts.ts';

export function runJob(parts: ResponderParts): JobDefinition<{ run_id: string }> {
  let engine: Promise<typeof import('./engine/pass.ts')> | undefined;
  return {
    ...RUN,
    weight: 'playbook',

    async run({ run_id }, job) {
      const { takeTurn } = await (engine ??= import('./engine/pass.ts'));
      await takeTurn(parts, run_id, job);
    },

    async onFailure({ run_id }, tx, { message }) {
      const run = await runs.find(tx, run_id);
      if (run) await abandonRun(parts, tx, run, 'failed', run.error ?? message);
    },
  };
}
