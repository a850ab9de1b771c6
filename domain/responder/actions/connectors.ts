// Actions that talk to a team's other services.
import { type IntegrationRow, integrations, inUse } from '../../../db/connections.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import type { Fields } from '../../../kernel/json.ts';
import { type ConnectorAction, connectorActions } from '../../../plugins/connectors/actions.ts';
import { connectors } from '../../../plugins/connectors/index.ts';
import { masked } from '../../../plugins/connectors/masking.ts';
import { hasStatus } from '../../../plugins/outside-request.ts';
import { OutsideError } from '../../../plugins/outside.ts';
import { type Connections, outcomeOf } from '../../connections.ts';
import { requireConnector } from '../connectors.ts';
import type { ActionContext, OutsideAction } from './action.ts';

export function connectorAction(
  connections: Connections,
  id: string,
  platform: string,
): OutsideAction {
  const act = connectorActions[id as keyof typeof connectorActions] as ConnectorAction<Fields>;
  const isUrlSecret = connectors.some((each) => each.platform === platform && each.isUrlSecret);
  // Once a try has been made, the later ones and the undo go to the same connector.
  const chosenFor = ({ db, step, record }: ActionContext) =>
    requireConnector(db, platform, record.handle ?? step.connector);
  return {
    prepare: async (context) => (await chosenFor(context)).id,

    async perform(parameters, context) {
      const { db, signal, key, record, run } = context;
      const row = await chosenFor(context);
      const connection = connections.connect(db, row, signal);
      const effect = {
        key,
        time: record.started_at,
        doubtSince: record.doubt_since,
        isInsisted: run.resumes > 0 && record.tries === 1 && record.interruptions === 0,
      };
      try {
        const result = await act(connection, parameters, effect);
        await noteState(db, row, null);
        return masked(result, connection, isUrlSecret);
      } catch (error) {
        if (!(error instanceof OutsideError)) throw error;
        const message = masked(error.message, connection, isUrlSecret);
        // One request's 404 says nothing about a general connector.
        const isBroken =
          platform !== 'http' || error.outlook.isPassing === true || hasStatus(error, 401);
        if (isBroken && !signal.aborted) await noteState(db, row, message);
        throw new OutsideError(message, error.outlook);
      }
    },
  };
}

async function noteState(db: TeamDb, row: IntegrationRow, error: string | null): Promise<void> {
  if (row.last_error !== error) await integrations.update(db, inUse(row.id), outcomeOf(error));
}
