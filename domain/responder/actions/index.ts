import type { Mailer } from '../../../platform/network/mailer.ts';
import type { Connections } from '../../connections.ts';
import { requireSpec } from '../catalog.ts';
import type { Action } from './action.ts';
import { connectorAction } from './connectors.ts';
import { flowActions } from './flow.ts';
import { mailAction } from './mail.ts';
import { analyze, operationAction, toolAction } from './merlon.ts';

/** Not for `group`, `loop` and `parallel`, which the engine walks itself. */
export type Actions = (id: string) => Action;

export function createActions(connections: Connections, mailer: Mailer): Actions {
  const own: Partial<Record<string, Action<never>>> = {
    ...flowActions,
    'agents.analyze': analyze,
    'mail.send': mailAction(mailer),
  };
  return (id) => {
    const spec = requireSpec(id);
    if (own[id]) return own[id];
    if (spec.operation) return operationAction(spec, spec.operation);
    if (spec.connector) return connectorAction(connections, id, spec.connector);
    return toolAction(id.replace('tools.', ''));
  };
}
