import { createHmac } from 'node:crypto';
import * as executions from '../../db/tools/executions.ts';
import { SECOND } from '../../platform/clock.ts';
import { invalid, Throttled } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import { type Connection, OutsideError } from '../../plugins/outside.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { showExecution } from './executions.ts';
import { CALLBACK } from './job-types.ts';

export function callbackSecretOf(keyring: Keyring, teamId: string): string {
  return `whsec_${createHmac('sha256', keyring.keyFor('callbacks')).update(teamId).digest('base64')}`;
}

/** Every try has the execution's id as its `webhook-id`, so that a receiver can tell a repeat. */
export function callbackJob(
  keyring: Keyring,
  net: Connection['net'],
): JobDefinition<{ execution_id: string }> {
  return {
    ...CALLBACK,
    weight: 'light',

    async run({ execution_id: id }, { db, signal, step }) {
      const row = await executions.find(db, id);
      if (!row?.sealed_callback) return;
      const url = keyring.openJson<string>(
        'tools',
        `${db.teamId}/${id}/callback`,
        row.sealed_callback,
      );
      const credentials = { secret: callbackSecretOf(keyring, db.teamId) };
      const { sendSigned } = await import('../../plugins/connectors/webhook.ts');
      try {
        await sendSigned({ url, credentials, config: {}, net, signal }, id, showExecution(row));
      } catch (error) {
        if (!(error instanceof OutsideError)) throw error;
        await step((tx) => executions.update(tx, id, { callback_error: error.message }));
        const { isPassing, retryAfterMs = 0 } = error.outlook;
        throw isPassing
          ? new Throttled(error.message, retryAfterMs / SECOND)
          : invalid(error.message);
      }
      const delivered = {
        callback_status: 'delivered',
        callback_error: null,
        sealed_callback: null,
      } as const;
      await step((tx) => executions.update(tx, id, delivered));
    },

    onFailure: ({ execution_id: id }, tx, { message }) =>
      executions.update(tx, id, {
        callback_status: 'failed',
        callback_error: message,
        sealed_callback: null,
      }),
  };
}
